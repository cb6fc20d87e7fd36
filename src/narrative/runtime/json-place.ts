import { placeAt } from "../script/place.ts";
import { ShapeFault } from "./shape.ts";

/** Finds a syntax error. Only Node is given one, since a page would have to download a second JSON parser. */
export type JsonErrorFinder = (json: string) => { offset: number } | undefined;

/** Where a fault of `JSON.parse` or of a shape lies in the text. */
export function placeInJson(
  json: string,
  fault: unknown,
  findError?: JsonErrorFinder,
): { line: number; column: number } {
  if (!(fault instanceof ShapeFault)) return placeAt(json, findError?.(json)?.offset ?? 0);
  let at = 0;
  for (const key of fault.path.split(/[.[]/).slice(1)) at = Math.max(at, json.indexOf(`"${key}`, at));
  return placeAt(json, at);
}
