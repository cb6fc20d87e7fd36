import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { showEvent, upcast } from "./events.ts";

test.each([1, 2])("the schema knows every field that version %i stored", (version) => {
  const log = readFileSync(new URL(`samples/show-${version}.jsonl`, import.meta.url), "utf8").trim();
  const events = log.split("\n").map((line) => upcast(version, JSON.stringify(JSON.parse(line).event)));
  expect(events.map((event) => showEvent.parse(event))).toEqual(events);
});

test("a stored event is read whole, past a command's limits and with a field that is no longer known", () => {
  const marker = { id: "a b", at: [2e6, 0], label: "long ".repeat(1000), shown: true, retired: true };
  const event = { type: "edited", edits: [{ type: "pin", marker }] };
  expect(upcast(2, JSON.stringify(event))).toEqual(event);
});

test("a spell stored before sight of it was recorded stays off the TV", () => {
  const cast = { id: "c", kind: "ray", at: [0, 0], radius: 1 };
  expect(upcast(1, JSON.stringify({ type: "cast", cast })).cast).toEqual({ ...cast, seen: false });
});
