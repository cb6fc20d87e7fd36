import { expect, onTestFinished, test } from "vitest";
import { Journal } from "../../live/journal.ts";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "../../store/testing/folders.ts";
import { detective } from "./detective.ts";
import { Night } from "./testing/night.ts";

test.each([
  [2, '{"type":"edited","team":"t1","stage":1,"changes":{"q1":7}}', "Event 2 of the room r1 is damaged (changes.q1)"],
  [2, '{"type":"edi', "Event 2 of the room r1 is damaged (JSON)"],
  [3, "{}", "The room r1 was written by a newer Storyhall"],
])("an event of version %i stored as %s is refused by name", async (version, data, words) => {
  const store = await openStore(scratchFolder());
  onTestFinished(store.close);
  const record = {
    id: "r1",
    kind: "detective",
    owner: "o",
    code: "C",
    created_at: 0,
    summary: "{}",
    busy: 0,
    alive_at: 0,
  };
  const row = { room: "r1", at: 0, actor: '{"role":"host","id":"o"}', command: null };
  await store.log.create(record, [
    { ...row, sequence: 1, version: 2, data: new Night().events[0].json },
    { ...row, sequence: 2, version, data },
  ]);
  await expect(Journal.open({ rules: detective, log: store.log }, record)).rejects.toThrow(words);
});
