import { expect, test } from "vitest";
import { Outbox } from "./outbox.ts";

function browser() {
  const stored = new Map();
  const keeper = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  return () => new Outbox({ keeper, key: "room" });
}

const joined = (earlier, later) => earlier + later;
const commandsOf = ({ entries }) => entries.map(({ command }) => command);

test("a second tab does not erase what the first has yet to send", () => {
  const openTab = browser();
  const [first, second] = [openTab(), openTab()];
  first.add("hand-in");
  second.remove(second.add("hint"));
  expect(commandsOf(openTab())).toEqual(["hand-in"]);
});

test("an edit is not folded into an entry that another tab may have sent", () => {
  const openTab = browser();
  const first = openTab();
  first.add("a", joined);
  first.add("b", joined);
  const second = openTab();
  second.remove(second.take(1)[0].id);
  first.add("c", joined);
  first.add("d", joined);
  expect(commandsOf(first)).toEqual(["ab", "cd"]);
});

test("where storage keeps nothing, edits still fold and go out", () => {
  const outbox = new Outbox({ keeper: { getItem: () => null, setItem: () => {} }, key: "room" });
  for (const edit of "abc") outbox.add(edit, joined);
  expect(outbox.take(1)[0].command).toBe("abc");
});
