import type { Topic } from "./case.ts";

const points: Record<Topic, number> = {
  question: 20,
  motive: 10,
  alibi: 10,
  place: 10,
  time: 10,
  bet: 100,
  who: 100,
  weapon: 50,
  where: 50,
  when: 50,
  why: 75,
  how: 75,
};

/** The numbers of a case that names none of its own. */
export const USUAL = { points, surePoints: 200, surePenalty: 100, hintPrice: 50, tolerance: 5 };
