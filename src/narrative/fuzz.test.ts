// Real files, cut and spliced at random. Whatever comes out gets a verdict with a place, and nothing throws.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Finding } from "../text/findings.ts";
import { packagePath } from "./hosts/disk.ts";
import { expandChoiceSlots, prepareMarkup, type Runtime } from "./index.ts";
import { compileInk } from "./ink/compile.ts";
import frozen from "./samples/saves-v1.json" with { type: "json" };
import frozen2 from "./samples/saves-v2.json" with { type: "json" };
import { own } from "./script/own.ts";
import { everyKind } from "./testing/every-kind.ts";
import { rig } from "./testing/rig.ts";
import { compileTheme } from "./theme/compile.ts";
import { elementsOf } from "./theme/rml.ts";
import { withRole } from "./theme/roles.ts";
import { transcribe } from "./transcript.ts";
import { validateStory } from "./validate/story.ts";

const shipped = (path: string): string => readFileSync(packagePath(`content/${path}`), "utf8");
const MARKS = [
  ..."\n\\\"'<>/{}[]():;,-#@~=!&\0\ud83d",
  "->",
  "<!--",
  "/*",
  "url(",
  "[page]",
  "__proto__",
  "1e999",
  " onload=",
];

function mangled(text: string): fc.Arbitrary<string> {
  const offset = fc.noBias(fc.nat(text.length));
  const piece = fc.oneof(
    fc.constantFrom("", ...MARKS),
    offset.map((at) => text.slice(at, at + 30)),
  );
  return fc
    .array(fc.tuple(offset, fc.nat(12), piece), { minLength: 1, maxLength: 5 })
    .map((edits) => edits.reduce((so, [at, cut, added]) => so.slice(0, at) + added + so.slice(at + cut), text));
}

function expectPlaced(findings: Finding[], files: Record<string, string>): void {
  for (const { file, line, column, message } of findings) {
    const row = (own(files, file) ?? "").split("\n")[line - 1];
    expect(row !== undefined && column >= 1 && column <= row.length + 1, `${file}:${line}:${column} ${message}`).toBe(
      true,
    );
  }
}

function takeFirstOptions({ dialog }: Runtime, menus: number): void {
  for (let menu = 0; menu < menus; menu++) {
    dialog.skip();
    dialog.choose(0);
  }
}

const NOVEL = Object.fromEntries(
  ["main.scene", "bridge.scene", "speakers.json", "story.json", "i18n/ru.json"].map((path) => [
    path,
    shipped(`stories/night-tram/${path}`),
  ]),
);

test.each([
  ["main.scene", 150],
  ["speakers.json", 40],
  ["story.json", 40],
  ["i18n/ru.json", 40],
])("a mangled %s is validated and played", async (path, numRuns) => {
  const property = fc.asyncProperty(mangled(NOVEL[path] ?? ""), async (text) => {
    const files = { ...NOVEL, [path]: text };
    const folder = { paths: Object.keys(files), read: (name: string) => own(files, name) ?? null };
    const findings = await validateStory({ ...folder, assets: { ...folder, has: () => true } });
    expectPlaced(findings, files);
    const { $ } = rig(files);
    $.story.play("main.scene");
    takeFirstOptions($, 6);
    const failures = $.dialog.problems().filter(({ severity }) => severity === "error");
    expect(failures.filter(({ code }) => code === "STORY_CALLBACK")).toEqual([]);
    if (failures.length > 0) expect(findings).not.toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns });
});

const COMMANDS = `@free\n@theme bashnya\n:top\nbubble Ada (warm): Hm\nmove Ada -40 run\nface Ada left\nanim Ada nod 2
ai Ada off\ncamera Ada 0.2\nfade out 1\nvoice a.ogg\nobjective Go\nwait .5\ncall aside\nsay end\\: x: Hi\nend\n:aside\nreturn`;

test("a mangled script of every command is transcribed, with each fault on one of its lines", () => {
  const property = fc.property(mangled(COMMANDS), (text) => {
    for (const { line, message } of transcribe(text).errors) {
      expect([line <= text.split("\n").length, message]).toEqual([true, expect.not.stringMatching(/undefined/)]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

const INK = "VAR fare = 1.0\nPay {fare / 2}. # speaker: Ada\n* [Yes] -> paid\n== paid\n~ fare -= 1\nThanks.\n-> END";

test.each([
  ["a.ink", INK],
  ["a.json", compileInk("a.ink", INK, () => null).story?.ToJson() ?? ""],
])("a mangled %s is played, or refused with a reason", (name, source) => {
  const property = fc.property(mangled(source), (text) => {
    const { $, problems } = rig({ [name]: text });
    if (!$.story.play(name)) expect(problems()).not.toEqual([]);
    $.dialog.restore($.dialog.saveState());
    takeFirstOptions($, 2);
    $.story.stop();
    expect($.input.locked()).toBe(false);
  });
  fc.assert(property, { seed: 7, numRuns: 80 });
});

const CONDITION = "coins >= 2 and !paid or name == Old Marta";
const SETS = "coins -= 2, paid, name = Old Marta";

test("a mangled condition or list of sets is refused at its line, or leaves flags that a save can hold", () => {
  const property = fc.property(mangled(CONDITION), mangled(SETS), (condition, sets) => {
    const text = `- [if ${condition}] Pay {${sets}}\n- Go\nif ${condition} -> end\nset ${sets}\n~ Ashore\n- Stay`;
    const { $ } = rig();
    expectPlaced(
      $.story.parse(text).errors.map((fault) => ({ ...fault, code: "", severity: "error", file: "a" })),
      { a: text },
    );
    expect(typeof $.story.check(condition)).toBe("boolean");
    $.story.play({ text });
    $.dialog.choose(0);
    expect($.dialog.problems().filter(({ code }) => code === "STORY_CALLBACK")).toEqual([]);
    expect($.dialog.saveState().flags).toEqual($.story.flags);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

const MARKED =
  "[b]Two[/b] {coins},[pause=80] [speed=0.5][i]no 👩‍👩‍👧[/i][/speed][br]less.[page]\\[sic\\] {unset}[pause]";

test("a line with mangled tags types every page out in full, letter after letter", () => {
  const property = fc.property(mangled(MARKED), (text) => {
    const { $, clock, said, heard, problems } = rig();
    const typed = heard("typed");
    $.story.set("coins", "[page]{coins}");
    $.on("change", () => expect($.dialog.fullText().startsWith($.dialog.text())).toBe(true));
    $.dialog.show(text, { auto: 0.1 });
    const pages = $.dialog.pageCount();
    clock.advance(1e12);
    expect([$.dialog.isOpen(), typed.map((page) => page.text), problems()]).toEqual([false, said, []]);
    expect(pages).toBeLessThanOrEqual(text.split("[page]").length);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

const THEME = { "t.rml": shipped("themes/ui/dialog/bashnya.rml"), "t.rcss": shipped("themes/ui/dialog/bashnya.rcss") };

test.each(["t.rml", "t.rcss"] as const)("a mangled %s is refused with a place, or is safe to draw", (path) => {
  const property = fc.property(mangled(THEME[path]), (text) => {
    const files = { ...THEME, [path]: text };
    const { theme, findings } = compileTheme("t", { rml: "t.rml", rcss: "t.rcss" }, (name) => own(files, name) ?? null);
    expectPlaced(findings, files);
    expect(theme === null).toBe(findings.some(({ severity }) => severity === "error"));
    const attributes = elementsOf(theme?.body ?? "").flatMap((element) => Object.keys(element.attributes));
    expect(attributes.filter((name) => name.startsWith("on"))).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 120 });
});

const TEMPLATE = '<button data-dialog-role="choice" id="a"><b data-dialog-role="choice-text">{n}.&nbsp;</b></button>';

test("a mangled choice template is refused, or fills every slot", () => {
  const property = fc.property(mangled(TEMPLATE), (choiceTemplate) => {
    prepareMarkup(expandChoiceSlots(THEME["t.rml"], 3, choiceTemplate));
    const { theme } = compileTheme("t", { choiceSlots: 3, choiceTemplate }, () => null);
    if (theme) expect(withRole(theme.body, "choice")).toHaveLength(3);
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

const RICH_RCSS = `@spritesheet s { src: s.png; o: 0 0 30px 30px; i: 10px 5px 10px 20px; }
@font-face { font-family: "A"; src: url("a.ttf"); }
@media (theme: t) { p > b:focus { decorator: ninepatch(o, i), image(a.png cover), vertical-gradient(#000 red); } }
p { font-effect: glow(1dp 2dp red), outline(1px #000); transition: top left 1s bounce-out; background: url(b.png); }`;

test("a mangled sheet of sprites, decorators and effects is refused with a place, or names only the story's files", () => {
  const property = fc.property(mangled(RICH_RCSS), (rcss) => {
    const { theme, findings } = compileTheme("t", { rcss: "t.rcss" }, () => rcss);
    expectPlaced(findings, { "t.rcss": rcss });
    expect(theme === null).toBe(findings.some(({ severity }) => severity === "error"));
    expect(theme?.sheets.rules.join("\n") ?? "").not.toMatch(/url\("(\/|\.\.\/|\w+:)/);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

/** The last two are of an edited story, so that their routes are played. */
const SAVES = [
  ...Object.values(frozen),
  ...Object.values(frozen2).map((save) => ({
    ...save,
    story: { ...save.story, route: { ...save.story.route, edition: "" } },
  })),
];

test("a save whose text is mangled is loaded, or refused with nothing changed", () => {
  const texts = SAVES.map((save) => mangled(JSON.stringify(save)));
  const property = fc.property(fc.oneof(...texts), (text) => {
    const { $ } = everyKind();
    $.dialog.play("door");
    const before = $.dialog.saveState();
    if (!$.dialog.restore(text)) expect($.dialog.saveState()).toEqual(before);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

test("a save with any one value replaced is loaded, or refused with nothing changed", () => {
  const stray = fc.constantFrom<unknown>(null, -1, 0.5, 1e9, "", "__proto__", true, [], [null], {});
  const property = fc.property(fc.constantFrom(...SAVES), fc.noBias(fc.nat(80)), stray, (save, place, value) => {
    let seen = 0;
    const spoilt = JSON.stringify(save, (_, kept) => (seen++ === place ? value : kept));
    const { $ } = everyKind();
    $.dialog.play("door");
    const before = $.dialog.saveState();
    if (!$.dialog.restore(spoilt)) expect($.dialog.saveState()).toEqual(before);
    takeFirstOptions($, 3);
    expect($.input.locked()).toBe(false);
  });
  fc.assert(property, { seed: 7, numRuns: 250 });
});
