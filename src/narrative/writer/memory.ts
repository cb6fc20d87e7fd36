import type { JsonShape } from "../runtime/shape.ts";

type Area = "localStorage" | "sessionStorage";

/** Undefined where storage is forbidden or holds something else. */
export function recall<Value>(area: Area, key: string, shape: JsonShape<Value>): Value | undefined {
  try {
    return shape(JSON.parse(window[area].getItem(`storyhall-writer:${key}`) ?? ""), key);
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`storyhall-writer:${key}`, JSON.stringify(value));
  } catch {
    // The tools work as well with no memory.
  }
}
