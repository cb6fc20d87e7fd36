import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MARK } from "./files.ts";
import { openStore } from "./store.ts";
import { scratchFolder } from "./testing/folders.ts";

const DAY = 86_400_000;
const PICTURE = { name: "picture", version: 1 };

async function open(data, database) {
  const store = await openStore(data, { database: database && `sqlite:${join(data, database)}` });
  onTestFinished(store.close);
  return Object.assign(store, {
    name: async (text) => store.records.put(PICTURE, text, { hash: await store.files.put(Buffer.from(text)) }),
    forget: (text) => store.records.remove(PICTURE, text),
    async waitAMonth() {
      await store.files.reclaim(0);
      return store.files.reclaim(31 * DAY);
    },
  });
}

const count = (data) => readdirSync(join(data, "files")).filter((name) => name !== MARK).length;

test("a file goes thirty days after the last thing that named it, and putting it again starts them anew", async () => {
  const data = scratchFolder();
  const store = await open(data);
  for (const text of ["kept", "dropped", "put again"]) await store.name(text);
  for (const text of ["dropped", "put again"]) await store.forget(text);
  const left = [];
  for (const day of [100, 129, 130, 159]) {
    if (day === 129) await store.files.put(Buffer.from("put again"));
    await store.files.reclaim(day * DAY);
    left.push(count(data));
  }
  expect(left).toEqual([3, 3, 2, 1]);
});

test.each([
  ["marked", false],
  ["from before there were marks", true],
])("a wrong database erases nothing in a store that is %s, not even a file that both have", async (_, unmarked) => {
  const data = scratchFolder();
  const right = await open(data);
  for (const text of ["cover", "portrait"]) await right.name(text);
  if (unmarked) rmSync(join(data, "files", MARK));
  const wrong = await open(data, "other.db");
  expect(await wrong.waitAMonth()).toBe("not-ours");
  await wrong.name("cover");
  await wrong.forget("cover");
  expect([await wrong.waitAMonth(), count(data)]).toEqual(["not-ours", 2]);
});

test("a store that two databases have used is left alone by both, until its mark is deleted", async () => {
  const data = scratchFolder();
  const [first, second] = [await open(data), await open(data, "other.db")];
  for (const text of ["cover", "shared"]) await first.name(text);
  for (const text of ["shared", "the second's own"]) await second.name(text);
  await first.forget("shared");
  expect([await first.waitAMonth(), count(data)]).toEqual(["not-ours", 3]);
  rmSync(join(data, "files", MARK));
  expect([await first.waitAMonth(), count(data)]).toEqual(["done", 2]);
});
