import type { Learning } from "../../../judge/judge.ts";

const TEAMS = 40;

/** How many answers to these fields 40 teams would leave to the host; null until every one is learnt. */
export function expectedQueue(fields: (Learning | undefined)[]): number | null {
  let queue = 0;
  for (const learning of fields) {
    if (learning?.state !== "learnt") return null;
    queue += TEAMS * (1 - learning.forecast.automatic);
  }
  return Math.round(queue);
}
