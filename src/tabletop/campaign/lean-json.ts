import { newId } from "./blank.ts";

/** A member whose value holds nothing but numbers and lists. A quote that follows a letter ends a string. */
const NUMBERS = /(\w"\s*:\s*)(\[[-+.\deE,\s[\]]*\])(?=\s*(?:,\s*"|}))/g;
const LEAST_LENGTH = 100;

/**
 * Like `JSON.parse`, for a task that mostly passes points on. Parsed, they take fifteen times their length, so each
 * long list of them stays as text behind a read-only array, and only the one read last is held parsed.
 */
export function parseLean(text: string): unknown {
  let last: { of: object; list: unknown[] } | undefined;
  function lazyList(json: string): unknown[] {
    const parsed = (): unknown[] => {
      if (last?.of !== parsed) last = { of: parsed, list: JSON.parse(json) };
      return last.list;
    };
    parsed();
    return new Proxy([], {
      has: (_, key) => key in parsed(),
      get(_, key) {
        if (key === "toJSON") return () => parsed();
        const value: unknown = Reflect.get(parsed(), key);
        return typeof value === "function" && key !== "constructor" ? value.bind(parsed()) : value;
      },
    });
  }

  const mark = newId();
  const lists = new Map<unknown, unknown[]>();
  const rest = text.replace(NUMBERS, (whole, name: string, json: string) => {
    if (json.length < LEAST_LENGTH) return whole;
    const key = mark + lists.size;
    try {
      lists.set(key, lazyList(json));
    } catch {
      // The list goes on with something else, or the text is no JSON.
      return whole;
    }
    return `${name}"${key}"`;
  });
  return lists.size > 0 ? JSON.parse(rest, (_, value) => lists.get(value) ?? value) : JSON.parse(text);
}
