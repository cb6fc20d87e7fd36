/**
 * An object changes the keys or indices that it names. `[value]` replaces, as does a bare number, string, boolean or
 * null, and `[]` removes a key. Only compact clients are sent `[runs, patch]`, which rearranges an array before it is
 * patched: each run is the index of an old item and a count, and the index -1 leaves room for a new item.
 */
export type Patch = { [key: string]: Patch } | [unknown] | [] | [Run[], Patch] | number | string | boolean | null;

type Run = [start: number, count: number];

/** Asks for a patch that may move the items of arrays, and learns whether it does. */
export interface Moves {
  made: boolean;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function own(object: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** An item is known by its first member, which in most lists is an id. A wrong guess only makes a longer patch. */
function idOf(item: unknown): unknown {
  if (!isObject(item)) return item;
  for (const key in item) return item[key];
  return item;
}

/** For each item, its index in the old array, or -1. Null unless that saves resending some item. */
function originsOf(before: unknown[], after: unknown[]): number[] | null {
  const shorter = Math.min(before.length, after.length);
  let first = 0;
  while (first < shorter && (before[first] === after[first] || idOf(before[first]) === idOf(after[first]))) first++;
  if (first === before.length) return null;
  const places = new Map<unknown, number>();
  for (let index = before.length - 1; index >= first; index--) places.set(idOf(before[index]), index);
  // Values that repeat, such as coordinates and points, are no ids.
  const hasIds = places.size === before.length - first;
  const origins = after.map((item, index) => {
    if (index < first) return index;
    const id = idOf(item);
    return hasIds && typeof id === "string" ? (places.get(id) ?? -1) : -1;
  });
  const isShorter = after.length < before.length;
  return origins.some((from, index) => from >= 0 && (isShorter || from !== index)) ? origins : null;
}

function runsOf(origins: number[]): Run[] {
  const runs: Run[] = [];
  for (const from of origins) {
    const last = runs[runs.length - 1];
    if (last && last[0] + last[1] === from) last[1]++;
    else runs.push([from, 1]);
  }
  return runs;
}

function diffItems(before: unknown[], after: unknown[], moves?: Moves): string | null {
  const origins = moves && originsOf(before, after);
  if (!origins && after.length < before.length) return JSON.stringify([after]);
  let changes = "";
  for (let index = 0; index < after.length; index++) {
    const old = before[origins?.[index] ?? index];
    const patch = old === after[index] && old !== undefined ? null : diff(old, after[index] ?? null, moves);
    if (patch) changes += `,"${index}":${patch}`;
  }
  if (!origins) return changes ? `{${changes.slice(1)}}` : null;
  moves.made = true;
  return `[${JSON.stringify(runsOf(origins))},{${changes.slice(1)}}]`;
}

function diffMembers(before: Record<string, unknown>, after: Record<string, unknown>, moves?: Moves): string | null {
  const oldKeys = Object.keys(before);
  let changes = "";
  let inPlace = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const isInPlace = key === oldKeys[inPlace];
    if (isInPlace) inPlace++;
    const old = isInPlace ? before[key] : own(before, key);
    const patch = old === value ? null : diff(old, value, moves);
    if (patch) changes += `,${JSON.stringify(key)}:${patch}`;
  }
  for (const key of inPlace < oldKeys.length ? oldKeys.slice(inPlace) : []) {
    if (before[key] !== undefined && own(after, key) === undefined) changes += `,${JSON.stringify(key)}:[]`;
  }
  return changes ? `{${changes.slice(1)}}` : null;
}

/** The patch between two values, as JSON. Null if they are equal. */
export function diff(before: unknown, after: unknown, moves?: Moves): string | null {
  if (before === after) return null;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after, moves);
  if (isObject(before) && isObject(after)) return diffMembers(before, after, moves);
  return JSON.stringify(typeof after === "object" && after !== null ? [after] : (after ?? null));
}

/** A new value that shares everything unchanged with the old one. */
export function applyPatch(target: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    if (patch.length !== 2) return patch[0];
    const old: unknown[] = Array.isArray(target) ? target : [];
    const moved = patch[0].flatMap(([start, count]) => Array.from({ length: count }, (_, at) => old[start + at]));
    return applyPatch(moved, patch[1]);
  }
  if (typeof patch !== "object" || patch === null) return patch;
  if (Array.isArray(target)) {
    const items = [...target];
    for (const [index, inner] of Object.entries(patch)) items[Number(index)] = applyPatch(items[Number(index)], inner);
    return items;
  }
  const entries = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, inner] of Object.entries(patch)) {
    const value = applyPatch(entries.get(key), inner);
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
  }
  return Object.fromEntries(entries);
}
