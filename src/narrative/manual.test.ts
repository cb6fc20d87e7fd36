// The manual's examples, run as they are printed. `call; // → value` is a claim, and is checked.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "./hosts/disk.ts";
import { ink } from "./ink.ts";
import * as library from "./node.ts";
import { examplesIn } from "./testing/examples.ts";
import { rig } from "./testing/rig.ts";

const PAGES = readdirSync(packagePath("docs")).filter((name) => name.startsWith("narrative"));
const MODULES = { "storyhall/narrative": library, "storyhall/narrative/ink": { ink } };
const FILES = {
  "wide.rcss": ":root { --dialog-width: 50em; }",
  "other.rml":
    '<rml><body data-dialog-role="root"><p data-dialog-role="text"/><p data-dialog-role="choices"/></body></rml>',
  "ui/dialog/bashnya.rcss": "",
};

const examples = PAGES.flatMap((page) =>
  examplesIn(page, "js").map((code, index) => ({ page, number: index + 1, code })),
);

// The one that draws is run in a browser, by the tests of the view.
test.each(examples.filter(({ code }) => !code.includes("narrative/browser")))("$page, example $number", ({ code }) => {
  const always = (): boolean => true;
  const input = {
    down: always,
    pressed: always,
    released: always,
    mouseDown: always,
    mousePressed: always,
    mouseReleased: always,
  };
  const { $, problems } = rig(FILES, { input });
  const script = code
    .replace(/^import (.*) from (".*");$/gm, "const $1 = modules[$2];")
    .replace(/^(.*); +\/\/ → (.*)$/gm, "expect($1).toEqual($2);");
  new Function("$", "modules", "expect", `{ ${script}\n$.dispose(); }`)($, MODULES, expect);
  expect([script.includes("expect("), problems()]).toEqual([true, []]);
});

test("the example script plays with the example speakers", () => {
  const [[script = ""], [speakers = ""]] = [
    examplesIn("narrative-scripts.md", "scene"),
    examplesIn("narrative-scripts.md", "json"),
  ];
  const { $, said, problems, readOn } = rig({
    "a.scene": script,
    "river.scene": ":crossing\n~ Oars.",
    "speakers.json": speakers,
  });
  $.story.set("coins", 3);
  $.story.play("a.scene");
  readOn();
  expect($.dialog.portrait()).toBe("art/m1.png");
  $.dialog.chooseByText("Pay");
  readOn();
  expect([said, problems()]).toEqual([
    ["Two coins to cross. You have 3.", "Oars.", "The far bank comes out of the fog."],
    [],
  ]);
});

test("the example sheet restyles the default theme", () => {
  const [sheet = ""] = examplesIn("narrative-themes.md", "css");
  const { $, problems } = rig({ "ui/dialog/paper.rcss": sheet });
  expect([$.dialog.theme("paper"), problems()]).toEqual(["paper", []]);
});

// `sh` is run by the tests of the command line, and `html` in a browser.
test("the manual has no example that no test runs", () => {
  const marked = PAGES.flatMap((page) => {
    const text = readFileSync(packagePath(`docs/${page}`), "utf8");
    return [...text.matchAll(/^```(?!(?:js|sh)$)(\w+)/gm)].map(([, language]) => `${page} ${language}`);
  });
  expect(marked.sort()).toEqual([
    "narrative-scripts.md json",
    "narrative-scripts.md scene",
    "narrative-themes.md css",
    "narrative.md html",
  ]);
});
