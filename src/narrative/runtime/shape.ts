import { type Message, message, say } from "../../text/message.ts";
import { putOwn } from "../script/own.ts";

/** Checks one value of a user's JSON. A schema library would be a third of the browser build. */
export type JsonShape<Value> = (value: unknown, path: string) => Value;

export class ShapeFault extends Error {
  readonly path: string;
  /** What should have stood there, for the validator to say in the writer's language. */
  readonly expected: Message | undefined;

  constructor(path: string, problem: string, expected?: Message) {
    super(`${path} ${problem}.`);
    this.path = path;
    this.expected = expected;
  }
}

export function satisfying<Value>(what: Message, test: (value: unknown) => value is Value): JsonShape<Value> {
  return (value, path) => {
    if (test(value)) return value;
    throw new ShapeFault(path, value === undefined ? "is missing" : `must be ${say(what, "en")}`, what);
  };
}

export const anything: JsonShape<unknown> = (value) => value;
export const text = satisfying(message("storyShape.text"), (value) => typeof value === "string");
export const yesNo = satisfying(message("storyShape.yes-no"), (value) => typeof value === "boolean");
export const amount = satisfying(message("storyShape.number"), (value): value is number => Number.isFinite(value));
export const count = satisfying(
  message("storyShape.count"),
  (value): value is number => Number.isInteger(value) && Number(value) >= 0,
);
const array = satisfying(message("storyShape.list"), (value): value is unknown[] => Array.isArray(value));
const table = satisfying(
  message("storyShape.object"),
  (value): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function oneOf<const Value>(...values: Value[]): JsonShape<Value> {
  const what = values
    .map((value) => message("text.quoted", { text: String(value) }))
    .reduce((first, second) => message("storyShape.or", { first, second }));
  return satisfying(what, (value): value is Value => values.some((allowed) => allowed === value));
}

export function listOf<Item>(item: JsonShape<Item>): JsonShape<Item[]> {
  return (value, path) => array(value, path).map((entry, index) => item(entry, `${path}[${index}]`));
}

export function recordOf<Item>(item: JsonShape<Item>): JsonShape<Record<string, Item>> {
  return (value, path) => {
    const record: Record<string, Item> = {};
    for (const [key, entry] of Object.entries(table(value, path))) putOwn(record, key, item(entry, `${path}.${key}`));
    return record;
  };
}

export interface Fields {
  need<Value>(name: string, shape: JsonShape<Value>): Value;
  /** Undefined when the field is absent or null. */
  may<Value>(name: string, shape: JsonShape<Value>): Value | undefined;
}

export function object<Value>(build: (fields: Fields) => Value): JsonShape<Value> {
  return (value, path) => {
    const fields = table(value, path);
    const need = <Field>(name: string, shape: JsonShape<Field>): Field => shape(fields[name], `${path}.${name}`);
    return build({ need, may: (name, shape) => ((fields[name] ?? null) === null ? undefined : need(name, shape)) });
  };
}
