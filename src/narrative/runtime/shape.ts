import { putOwn } from "../script/own.ts";

/** Checks one value of a user's JSON. A schema library would be a third of the browser build. */
export type Shape<Value> = (value: unknown, path: string) => Value;

export class ShapeFault extends Error {
  readonly path: string;

  constructor(path: string, problem: string) {
    super(`${path} ${problem}.`);
    this.path = path;
  }
}

export function satisfying<Value>(what: string, test: (value: unknown) => value is Value): Shape<Value> {
  return (value, path) => {
    if (test(value)) return value;
    throw new ShapeFault(path, value === undefined ? "is missing" : `must be ${what}`);
  };
}

export const text = satisfying("a string", (value) => typeof value === "string");
export const yesNo = satisfying("true or false", (value) => typeof value === "boolean");
export const amount = satisfying("a number", (value): value is number => Number.isFinite(value));
export const count = satisfying(
  "a whole number from 0",
  (value): value is number => Number.isInteger(value) && Number(value) >= 0,
);
const array = satisfying("a list", (value): value is unknown[] => Array.isArray(value));
const table = satisfying(
  "an object",
  (value): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function oneOf<const Value>(...values: Value[]): Shape<Value> {
  return satisfying(values.join(" or "), (value): value is Value => values.some((allowed) => allowed === value));
}

export function listOf<Item>(item: Shape<Item>): Shape<Item[]> {
  return (value, path) => array(value, path).map((entry, index) => item(entry, `${path}[${index}]`));
}

export function recordOf<Item>(item: Shape<Item>): Shape<Record<string, Item>> {
  return (value, path) => {
    const record: Record<string, Item> = {};
    for (const [key, entry] of Object.entries(table(value, path))) putOwn(record, key, item(entry, `${path}.${key}`));
    return record;
  };
}

export interface Fields {
  need<Value>(name: string, shape: Shape<Value>): Value;
  /** Undefined when the field is absent or null. */
  may<Value>(name: string, shape: Shape<Value>): Value | undefined;
}

export function object<Value>(build: (fields: Fields) => Value): Shape<Value> {
  return (value, path) => {
    const fields = table(value, path);
    const need = <Field>(name: string, shape: Shape<Field>): Field => shape(fields[name], `${path}.${name}`);
    return build({ need, may: (name, shape) => ((fields[name] ?? null) === null ? undefined : need(name, shape)) });
  };
}
