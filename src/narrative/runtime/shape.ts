import { putOwn } from "../script/own.ts";
import { type Phrase, phrase } from "../script/phrase.ts";

/** Checks one value of a user's JSON. A schema library would be a third of the browser build. */
export type Shape<Value> = (value: unknown, path: string) => Value;

export class ShapeFault extends Error {
  readonly path: string;
  /** What should have stood there, for the validator to say in the writer's language. */
  readonly expected: Phrase | undefined;

  constructor(path: string, problem: string, expected?: Phrase) {
    super(`${path} ${problem}.`);
    this.path = path;
    this.expected = expected;
  }
}

export function satisfying<Value>(what: Phrase, test: (value: unknown) => value is Value): Shape<Value> {
  return (value, path) => {
    if (test(value)) return value;
    throw new ShapeFault(path, value === undefined ? "is missing" : `must be ${what.en}`, what);
  };
}

export const text = satisfying(phrase("a string", "текст в кавычках"), (value) => typeof value === "string");
export const yesNo = satisfying(phrase("true or false", "true или false"), (value) => typeof value === "boolean");
export const amount = satisfying(phrase("a number", "число"), (value): value is number => Number.isFinite(value));
export const count = satisfying(
  phrase("a whole number from 0", "целое число от 0"),
  (value): value is number => Number.isInteger(value) && Number(value) >= 0,
);
const array = satisfying(phrase("a list", "список в […]"), (value): value is unknown[] => Array.isArray(value));
const table = satisfying(
  phrase("an object", "объект в {…}"),
  (value): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function oneOf<const Value>(...values: Value[]): Shape<Value> {
  return satisfying(phrase(values.join(" or "), values.join(" или ")), (value): value is Value =>
    values.some((allowed) => allowed === value),
  );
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
