// Loaded into every measured server, so that all are asked the same way. The time is that of all threads.
import { isMainThread } from "node:worker_threads";

const BLOCK_BYTES = 512;

if (isMainThread) {
  process.on("message", (question) => {
    if (question === "collect") globalThis.gc();
    else if (question !== "usage") return;
    const { user, system } = process.cpuUsage();
    const diskBytes = process.resourceUsage().fsWrite * BLOCK_BYTES;
    const peakRssMb = (process.resourceUsage().maxRSS * 1024) / 1e6;
    process.send({ peakRssMb, cpuMs: (user + system) / 1000, rssMb: process.memoryUsage.rss() / 1e6, diskBytes });
  });
  // A generator that is killed leaves no server behind.
  process.on("disconnect", () => process.exit());
}
