import { formatDate } from "../../../text/dates.ts";

export function dateAndTime(at: number): string {
  return formatDate(at, { dateStyle: "medium", timeStyle: "short" });
}
