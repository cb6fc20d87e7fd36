import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Novel } from "../player/novel.ts";
import { openProject } from "./project.ts";
import { serveStory } from "./serve.ts";
import { playerPage, readNovel, siteFiles } from "./site.ts";

async function served(files: Record<string, string>) {
  const above = mkdtempSync(join(tmpdir(), "served-"));
  const at = (path: string): string => join(above, "story", path);
  const write = (texts: Record<string, string>): void => {
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(at(path), text);
    }
  };
  write(files);
  const server = await serveStory(at("."), { port: 0, host: "127.0.0.1", lang: "en", onChecked() {} });
  onTestFinished(async () => {
    await server.close();
    rmSync(above, { recursive: true });
  });
  const get = async (path: string): Promise<string> => (await fetch(server.url + path)).text();
  const novel = async (): Promise<Novel> => JSON.parse(/id="novel">(.*?)<\/script>/.exec(await get(""))?.[1] ?? "");
  const soon = <Value>(read: (novel: Novel) => Value) =>
    expect.poll(async () => read(await novel()), { timeout: 10_000 });
  return { at, write, get, novel, soon };
}

const errors = ({ live }: Novel) =>
  live?.findings.filter(({ severity }) => severity === "error").map(({ code }) => code);

test("files are followed in a new folder, in a replaced one, and beside the story", async () => {
  const { at, write, soon } = await served({ "main.scene": "~ One." });
  for (const text of ["~ New.", "~ Edited since."]) {
    write({ "parts/deep/two.scene": text });
    await soon(({ files }) => files["parts/deep/two.scene"]).toBe(text);
  }
  renameSync(at("parts"), at("../old"));
  for (const text of ["~ Checked out.", "~ Edited once more."]) {
    write({ "parts/deep/two.scene": text });
    await soon(({ files }) => files["parts/deep/two.scene"]).toBe(text);
  }
  write({ "../speakers.json": '{"speakers": {}}' });
  await soon(({ files }) => files["speakers.json"]).toBe('{"speakers": {}}');
});

test("a burst of saves by renaming ends on the last, with no new page", async () => {
  const { at, write, novel, soon } = await served({ "main.scene": "~ One." });
  const { live } = await novel();
  for (let save = 1; save <= 20; save++) {
    write({ ".main.scene.tmp": `~ Save ${save}.` });
    renameSync(at(".main.scene.tmp"), at("main.scene"));
  }
  await soon((now) => [now.files["main.scene"], now.live?.media]).toEqual(["~ Save 20.", live?.media]);
});

test("a changed picture, an added or removed theme and a removed translation each ask for a new page", async () => {
  const { at, write, novel, soon } = await served({ "main.scene": "~ One.", "a.svg": "<svg/>", "i18n/ru.json": "{}" });
  const edits = [
    () => write({ "a.svg": "<svg></svg>" }),
    () => write({ "ui/dialog/own.rml": "<rml><body/></rml>" }),
    () => rmSync(at("ui"), { recursive: true }),
    () => rmSync(at("i18n/ru.json")),
  ];
  for (const edit of edits) {
    const { live } = await novel();
    edit();
    await soon((now) => now.live?.media).not.toBe(live?.media);
  }
});

test("a broken or missing file keeps its last good text until it is mended", async () => {
  const good = { "story.json": '{"title": "Good"}', "main.scene": "goto two.scene", "two.scene": "~ Two." };
  const { at, write, novel, soon } = await served(good);
  const faults: [() => void, string][] = [
    [() => write({ "two.scene": "wait a while" }), "STORY_SYNTAX"],
    [() => write({ "story.json": '{"title": ' }), "STORY_MANIFEST"],
    [() => rmSync(at("two.scene")), "STORY_GOTO_UNKNOWN"],
    [() => rmSync(at("."), { recursive: true }), "STORY_READ"],
  ];
  for (const [spoil, code] of faults) {
    spoil();
    await soon(errors).toEqual([code]);
    expect(await novel()).toMatchObject({ title: "Good", files: good });
    write(good);
    await soon(errors).toEqual([]);
  }
});

test("the writer's tools are in a served page, and in no built site", async () => {
  const { at, write, get } = await served({ "main.scene": "~ One." });
  expect(await get("")).toContain("/storyhall/writer.js");
  expect(playerPage(readNovel(openProject(at("."))))).not.toContain("writer");
  for (const page of [{}, { "index.html": "<h1>Mine</h1>" }]) {
    write(page);
    expect([...siteFiles(openProject(at("."))).keys()].join()).not.toContain("writer");
  }
});
