import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openProject } from "./project.ts";
import { writeStarter } from "./starter.ts";
import { idsOf, withLastingId, writtenId } from "./story-id.ts";

const scratch = mkdtempSync(join(tmpdir(), "story-id-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function story(name: string, manifest?: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "main.scene"), "~ Hi");
  if (manifest) writeFileSync(join(folder, "story.json"), manifest);
  return folder;
}

const served = (target: string): string => idsOf(openProject(target), true).id;
const built = (target: string): string => idsOf(withLastingId(openProject(target)), false).id;

test("two new stories of one name have different ids", () => {
  const folders = ["a", "b"].map((parent) => join(scratch, parent, "novel"));
  for (const folder of folders) writeStarter(folder, "en");
  expect(new Set(folders.map((folder) => writtenId(openProject(folder)))).size).toBe(2);
});

test("a served story with no id is the same under a new title, and is not its namesake", () => {
  const before = served(story("one/tale", '{"title": "Rain"}'));
  expect(served(story("two/tale", '{"title": "Rain"}'))).not.toBe(before);
  expect(served(story("one/tale", '{"title": "Snow"}'))).toBe(before);
  expect(readFileSync(join(scratch, "one/tale/story.json"), "utf8")).toBe('{"title": "Snow"}');
});

test("the first build writes an id that outlasts a new title and a move", () => {
  const folder = story("three/tale", '\uFEFF{\r\n  "title": "Rain",\r\n  "own": 1\r\n}\r\n');
  const id = built(folder);
  const written = readFileSync(join(folder, "story.json"), "utf8");
  expect(JSON.parse(written)).toEqual({ title: "Rain", own: 1, id });
  expect(built(story("four/tale", '{"title": "Rain"}'))).not.toBe(id);
  story("three/tale", written.replace('"Rain"', '"Snow"'));
  renameSync(folder, join(scratch, "moved"));
  expect([built(join(scratch, "moved")), served(join(scratch, "moved"))]).toEqual([id, id]);
});

test("a fresh checkout in the same place builds with the same id", () => {
  const id = built(story("checkout"));
  rmSync(join(scratch, "checkout"), { recursive: true });
  expect(built(story("checkout"))).toBe(id);
});

test("scripts built one by one from a folder are different stories, and the folder is left alone", () => {
  const folder = story("loose");
  writeFileSync(join(folder, "other.scene"), "~ Bye");
  for (const id of [built, served]) expect(id(join(folder, "main.scene"))).not.toBe(id(join(folder, "other.scene")));
  expect(existsSync(join(folder, "story.json"))).toBe(false);
});
