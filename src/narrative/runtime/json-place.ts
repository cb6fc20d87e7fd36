import { messageOf } from "../../text/errors.ts";
import { placeAt } from "../script/place.ts";
import { ShapeFault } from "./shape.ts";

/** Where a fault of `JSON.parse` or of a shape lies in the text. */
export function placeInJson(json: string, fault: unknown): { line: number; column: number } {
  let at = Number(/position (\d+)/.exec(messageOf(fault))?.[1] ?? 0);
  if (/end of JSON input/.test(messageOf(fault))) at = json.length;
  // A syntax error with no position quotes the text around it instead.
  const [, token = "", cut, quoted] =
    /'(.)', (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(messageOf(fault)) ?? [];
  if (quoted) at = json.indexOf(quoted) + quoted.indexOf(token, cut ? 10 : 0);
  if (fault instanceof ShapeFault) {
    for (const key of fault.path.split(/[.[]/).slice(1)) at = Math.max(at, json.indexOf(`"${key}`, at));
  }
  return placeAt(json, at);
}
