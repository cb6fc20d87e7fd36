// Input whose cost could grow faster than its size. Each is large enough that it would then outlast the test's timeout.
import { expect, test } from "vitest";
import { say } from "../text/message.ts";
import { own } from "./script/own.ts";
import { rig } from "./testing/rig.ts";
import { compileTheme } from "./theme/compile.ts";
import { transcribe } from "./transcript.ts";
import { inkRoots } from "./validate/scripts.ts";
import { validateStory } from "./validate/story.ts";

async function codesOf(files: Record<string, string>): Promise<string[]> {
  const folder = { paths: Object.keys(files), read: (name: string) => own(files, name) ?? null };
  const findings = await validateStory({ ...folder, assets: { ...folder, has: () => true } });
  return [...new Set(findings.map(({ code }) => code))];
}

test.each([
  ["a selector", `${"[".repeat(190_000)} { top: 0 }`],
  ["a property", `p { decorator: image(${" ".repeat(190_000)}) }`],
])("%s of over 2,000 characters is refused", (_, rcss) => {
  const { theme, findings } = compileTheme("t", { rcss }, () => null);
  expect([theme, say(findings[0].message, "en")]).toEqual([null, expect.stringContaining("at most 2000")]);
});

test.each([
  ["unclosed URLs", `p { background: url(${" ".repeat(1900)}x( }`],
  ["transitions of many words", `p { transition: ${"a ".repeat(480)} 1s ${"b ".repeat(480)} }`],
])("a sheet of the largest size, full of %s, gives CSS of a like size", (_, rule) => {
  const { theme } = compileTheme("t", { rcss: rule.repeat(100) }, () => null);
  expect(theme?.sheets.rules.join("").length).toBeLessThan(400_000);
});

test("a sheet that is linked again and again is read once", () => {
  const reads: string[] = [];
  compileTheme("t", { rml: `<rml>${'<link href="./a.rcss"/>'.repeat(9)}<body/></rml>` }, (path) => {
    reads.push(path);
    return "";
  });
  expect(reads).toEqual(["a.rcss"]);
});

test("a huge menu with faults among its options is validated", async () => {
  const codes = await codesOf({ "a.scene": "- Go -> nowhere\n-\n".repeat(5000) });
  expect(codes).toEqual(["STORY_GOTO_UNKNOWN", "STORY_SYNTAX"]);
});

test("the search for endings gives up on a long loop with a counter in it", async () => {
  const script = `:a\nset n += 1\n${"~ Rain.\n".repeat(20_000)}if n < 0 -> b\ngoto a\n:b\nend`;
  expect(await codesOf({ "a.scene": script })).toEqual([]);
});

test("an ink file of blank lines is searched for includes", () => {
  expect(inkRoots({ paths: ["a.ink"], read: () => "\n".repeat(1_000_000) })).toEqual(["a.ink"]);
});

test("a transcript stops soon in a loop of long lines", () => {
  const { lines, errors } = transcribe(`:a\n~ ${"Rain. ".repeat(20_000)}\ngoto a`);
  expect([lines.length, errors[0]?.message]).toEqual([10, expect.stringContaining("loop")]);
});

test("a save nested too deep to copy is refused with nothing changed", () => {
  const { $, problems } = rig();
  $.dialog.show("Still here.");
  const flags = `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  expect($.dialog.restore(`{"version":1,"open":false,"flags":${flags}}`)).toBe(false);
  expect([$.dialog.fullText(), problems()]).toEqual(["Still here.", ["SAVE_INVALID save:1"]]);
});
