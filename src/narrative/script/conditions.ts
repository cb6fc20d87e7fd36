import type { Commit, FlagValue } from "./ir.ts";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const KEY = String.raw`[^\s=!<>{},]+?`;
const COMMIT = new RegExp(String.raw`^(${KEY})(?:\s*([+-]?=)(?!=)\s*(.*))?$`);
const TEST = new RegExp(String.raw`^(?:(!?)\s*(${KEY})|(${KEY})\s*(==|!=|<=|>=|<|>)\s*([^\s=].*))$`);

export function parseValue(text: string): number | string {
  const number = NUMBER.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? number : text;
}

export function parseCommit(text: string): Commit | null {
  const [, key, mode, literal] = COMMIT.exec(text.trim()) ?? [];
  if (key === undefined) return null;
  if (literal === undefined) return { key, mode: "=", value: 1 };
  const value = parseValue(literal);
  if (mode === "+=" || mode === "-=") return typeof value === "number" ? { key, mode, value } : null;
  return { key, mode: "=", value };
}

export function committed(current: FlagValue, { mode, value }: Commit): FlagValue {
  if (mode === "=") return value;
  return (Number(current) || 0) + (mode === "+=" ? Number(value) : -Number(value));
}

interface Test {
  key: string;
  operator: string;
  value: number | string;
}

function parseTest(text: string): Test | null {
  const [, not, bare, key, operator, literal] = TEST.exec(text.trim()) ?? [];
  if (bare !== undefined) return { key: bare, operator: not ? "!" : "", value: 0 };
  return key && operator && literal ? { key, operator, value: parseValue(literal) } : null;
}

export interface Condition {
  /** Alternatives, each a list of tests that must all pass: `and` binds tighter than `or`. */
  any: Test[][];
  /** `dish == salt and pepper` compared with the whole phrase before `and` was a word of the language. */
  whole: Test | null;
}

export function parseCondition(text: string): Condition | null {
  const whole = parseTest(text);
  const any: Test[][] = [];
  for (const alternative of text.split(/\sor\s/)) {
    const tests = alternative.split(/\sand\s/).map(parseTest);
    if (!tests.every((test) => test !== null)) return whole && { any: [[whole]], whole: null };
    any.push(tests);
  }
  return { any, whole };
}

function passes({ operator, value }: Test, flag: FlagValue): boolean {
  if (operator === "") return Boolean(flag);
  if (operator === "!") return !flag;
  const left = typeof flag === "string" ? parseValue(flag) : Number(flag);
  const numeric = typeof left === "number" && typeof value === "number";
  if (operator === "==" || operator === "!=") {
    const equal = numeric ? Math.abs(left - value) <= 1e-6 : String(flag) === String(value);
    return equal === (operator === "==");
  }
  if (!numeric) return false;
  if (operator === "<") return left < value;
  if (operator === ">") return left > value;
  return operator === "<=" ? left <= value : left >= value;
}

export function holds({ any, whole }: Condition, read: (key: string) => FlagValue): boolean {
  if (whole?.operator.endsWith("=") && typeof whole.value === "string" && read(whole.key) === whole.value) {
    return whole.operator === "==";
  }
  return any.some((tests) => tests.every((test) => passes(test, read(test.key))));
}
