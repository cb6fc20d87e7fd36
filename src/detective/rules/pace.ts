export const PACES = ["instant", "quick", "real"] as const;
export type Pace = (typeof PACES)[number];

/** How long an average bot team takes over a stage of this length. */
export function stageMs(pace: Pace, minutes: number): number {
  return { instant: 0, quick: 20_000, real: minutes * 60_000 * 0.65 }[pace];
}
