import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openBucket } from "./bucket.ts";
import { FileLedger } from "./file-ledger.ts";
import { Files } from "./files.ts";
import { openStore } from "./store.ts";
import * as bucket from "./testing/bucket.ts";
import { scratchFolder } from "./testing/folders.ts";

async function standInS3() {
  const [{ objects, env }, { db, close }] = [await bucket.standInS3(), await openStore(scratchFolder())];
  onTestFinished(close);
  const node = (key = "known") =>
    new Files(scratchFolder(), new FileLedger(db), openBucket("s3://quiz/friday/", { ...env, AWS_ACCESS_KEY_ID: key }));
  return { objects, node };
}

test("a file that one node reclaimed goes to the bucket again when another puts it", async () => {
  const { objects, node } = await standInS3();
  const [near, far] = [node(), node()];
  const key = `/quiz/friday/${await near.put(Buffer.from("portrait"))}`;
  for (const now of [0, 30 * 86_400_000]) await far.reclaim(now);
  expect(objects.has(key)).toBe(false);
  await near.put(Buffer.from("portrait"));
  expect(objects.has(key)).toBe(true);
});

test("a file put on one node is read on another", async () => {
  const { objects, node } = await standInS3();
  const hash = await node().put(Buffer.from("portrait"));
  expect([...objects.keys()]).toEqual(["/quiz/friday/databases.txt", `/quiz/friday/${hash}`]);
  expect(String(await node().read(hash))).toBe("portrait");
});

test("a file put by its path is streamed to the bucket, under the hash that its bytes have", async () => {
  const { objects, node } = await standInS3();
  const [path, bytes] = [join(scratchFolder(), "map"), Buffer.alloc(300_000, "map")];
  writeFileSync(path, bytes);
  const hash = await node().putFile(path);
  expect(objects.get(`/quiz/friday/${hash}`).equals(bytes)).toBe(true);
  expect((await node().read(hash)).equals(bytes)).toBe(true);
  expect(await node().put(bytes)).toBe(hash);
});

test("a file that is missing or damaged in the bucket is not served", async () => {
  const { objects, node } = await standInS3();
  const hash = await node().put(Buffer.from("portrait"));
  objects.set(`/quiz/friday/${hash}`, Buffer.from("portra"));
  expect([await node().has(hash), await node().has("0".repeat(64))]).toEqual([false, false]);
});

test("a wrong key names the bucket and the cause", async () => {
  const { node } = await standInS3();
  await expect(node("unknown").put(Buffer.from("portrait"))).rejects.toThrow(
    "The bucket s3://quiz/friday/ refused a GET (InvalidAccessKeyId).",
  );
});
