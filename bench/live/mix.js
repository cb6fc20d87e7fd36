const SECOND = 1000;
const MINUTE = 60 * SECOND;

/**
 * A night's traffic: who sends what, and how often. The rates come from the product, never from a result. A `steady`
 * sender keeps time; the other kinds fall at random, and their number in a run is rounded up, so that each occurs.
 */
export const MIX = {
  // A draft must reach the server within two seconds of a change, and these captains never stop typing.
  draft: { from: "captains", everyMs: 2 * SECOND, steady: true },
  // The rates of `src/detective/pages/phone/activity.ts`, for phones that are never put down.
  captainActive: { from: "captains", everyMs: 5 * SECOND, steady: true },
  mateActive: { from: "mates", everyMs: 30 * SECOND, steady: true },
  // In an hour's play a reader claims about fifteen documents, and flags as many passages.
  note: { from: "phones", everyMs: 2 * MINUTE },
  reconnect: { from: "phones", everyMs: 4 * MINUTE },
  // A stage lasts a quarter of an hour. In each, the host adds time once and announces something.
  handIn: { from: "captains", everyMs: 15 * MINUTE },
  addTime: { from: "hosts", everyMs: 15 * MINUTE },
  announce: { from: "hosts", everyMs: 15 * MINUTE },
  // Forty teams give about 120 answers in their own words.
  ruling: { from: "hosts", everyMs: 30 * SECOND },
};

/** A run begins with the Next that opens a stage. Within this time each phone reports that it has the materials. */
export const LOADING_MS = 2 * SECOND;
/** A phone that has lost its socket tries again after 300 to 800 ms. */
export const AWAY_MS = 550;
export const LENGTH = { draft: 200, announce: 60 };
