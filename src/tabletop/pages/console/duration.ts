/** Reads "5" and "1,5" as minutes, and "1:30" and "1:00:00" as a clock shows them. Null unless 1 s to 24 h. */
export function readDuration(typed: string): number | null {
  const text = typed.trim().replace(",", ".");
  if (!/^(\d+(\.\d+)?|\d+(:[0-5]?\d){1,2})$/.test(text)) return null;
  const parts = text.split(":").map(Number);
  const seconds = Math.round(parts.reduce((sum, part) => sum * 60 + part, 0) * (parts.length === 1 ? 60 : 1));
  return seconds >= 1 && seconds <= 86_400 ? seconds * 1000 : null;
}
