import pLimit from "p-limit";

/** Jobs that take hundreds of megabytes, in a worker or in the picture library, take turns: the process has 1 GB. */
export const heavyQueue = pLimit(1);
