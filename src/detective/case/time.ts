export const DAY = 24 * 60;

/** Minutes after midnight, from `23:40`, `23.40`, `23 40`, `2340` or `11:40 pm`. */
export function parseTime(typed: string): number | null {
  const match = /^(\d{1,2})(?:\s?[:.,\-\s]?\s?(\d{2}))?\s?(?:([ap])\.?\s?m\.?)?$/.exec(
    typed.normalize("NFKC").trim().toLowerCase(),
  );
  if (!match) return null;
  const [, hoursTyped, minutesTyped, half] = match;
  // A bare "23" is more likely a time half typed than eleven o'clock.
  if (minutesTyped === undefined && half === undefined) return null;
  const hours = Number(hoursTyped);
  const minutes = Number(minutesTyped ?? 0);
  if (minutes > 59 || hours > 24) return null;
  if (half === undefined || (hours > 12 && half === "p")) return (hours * 60 + minutes) % DAY;
  if (hours > 12) return null;
  return ((hours % 12) + (half === "p" ? 12 : 0)) * 60 + minutes;
}

/** The shorter way round the clock, so 23:58 is four minutes from 00:02. */
export function minutesApart(a: number, b: number): number {
  const gap = Math.abs(a - b) % DAY;
  return Math.min(gap, DAY - gap);
}

export function formatTime(minutes: number): string {
  const ofDay = ((minutes % DAY) + DAY) % DAY;
  return [Math.floor(ofDay / 60), ofDay % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
