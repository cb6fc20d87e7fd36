import { expect, test } from "vitest";
import frozen from "../../samples/saves-v1.json" with { type: "json" };
import frozen2 from "../../samples/saves-v2.json" with { type: "json" };
import { everyKind } from "../../testing/every-kind.ts";
import { rig, throughJson } from "../../testing/rig.ts";

const SCRIPT = ":hall\nset coins += 1\n~ One\nA: Two\n- Stay\n- Go -> yard\n~ Stayed\n:yard\n~ Yard";

/** Saves `script` after `steps` pages, and loads that in a new runtime whose file is `edited`. */
function reloaded(script: string, steps: number, edited = script) {
  const before = rig({ "a.scene": script });
  before.$.story.play("a.scene");
  for (let step = 0; step < steps; step++) before.$.story.advance();
  const after = rig({ "a.scene": edited });
  expect(after.$.dialog.restore(throughJson(before.$.dialog.saveState()))).toBe(true);
  return { ...after, savedId: before.$.dialog.lineId() };
}

test("adding a choice, and lines above it, does not break an old save", () => {
  const { $, problems, savedId } = reloaded(SCRIPT, 1, `~ New\n${SCRIPT.replace("- Stay", "- Hide\n- Stay")}`);
  expect([$.dialog.lineId(), $.dialog.choices().map(({ text }) => text), problems()]).toEqual([
    savedId,
    ["Hide", "Stay", "Go"],
    [],
  ]);
});

test("a save without read marks and backlog stays small however much has been read, and still loads", () => {
  const files = { "a.scene": Array.from({ length: 900 }, (_, line) => `~ Line ${line}`).join("\n") };
  const { $ } = rig(files);
  $.story.play("a.scene");
  for (let line = 0; line < 800; line++) $.story.advance();
  expect($.dialog.saveState({ backlog: 2 }).backlog.map(({ text }) => text)).toEqual(["Line 799", "Line 800"]);
  expect($.dialog.saveState({ backlog: 9000 })).toMatchObject({ backlog: { length: 500 }, read: { length: 800 } });
  const json = JSON.stringify($.dialog.saveState({ read: false, backlog: 0 }));
  const { dialog } = rig(files).$;
  expect([json.length < 1000, dialog.restore(json), dialog.text()]).toEqual([true, true, "Line 800"]);
});

test("a save finds its line under a renamed label", () => {
  const { $, problems } = reloaded(SCRIPT, 1, SCRIPT.replace(":hall", ":lobby"));
  expect([$.dialog.text(), problems()]).toEqual(["Two", []]);
});

test("a save tells twin lines apart", () => {
  const { $ } = reloaded("~ Knock\n~ A\n~ Knock\n~ B", 2, "~ New\n~ Knock\n~ A\n~ Knock\n~ B");
  $.story.advance();
  expect($.dialog.fullText()).toBe("B");
});

test("a save whose line is gone goes to the line in its place, says so, and sets nothing twice", () => {
  const { $, problems } = reloaded(SCRIPT, 1, SCRIPT.replace("A: Two", "A: Second"));
  expect([$.dialog.fullText(), $.story.flags, problems()]).toEqual(["Second", { coins: 1 }, ["SAVE_MOVED a.scene:4"]]);
});

test("a save of which nothing is left goes back to the top, with none of its flags", () => {
  const { $, problems } = reloaded(SCRIPT, 1, "~ Top\n:first\n~ A\n~ B\n~ C\n:second\n~ D");
  expect([$.dialog.fullText(), $.story.flags, problems()]).toEqual(["Top", {}, ["SAVE_MOVED a.scene:1"]]);
});

test("a line of several pages does not restart on load", () => {
  const { $ } = reloaded("~ One[page]Two[page]Three", 1);
  expect([$.dialog.page(), $.dialog.text(), $.dialog.backlog().length]).toEqual([1, "Two", 2]);
});

test("a load brings back the background, the portraits, the music and the script's theme", () => {
  const files = {
    "a.scene": "@theme night\nimage pier.png 0\nmusic sea.ogg 0.5\nshow M (sad) left\nM (glad): Hello",
    "speakers.json": '{"speakers":{"M":{"portraits":{"sad":"s.png","glad":"g.png"}}}}',
    "ui/dialog/night.rcss": "div { color: #00f; }",
  };
  const [before, { $, sounding }] = [rig(files), rig(files)];
  before.$.story.play("a.scene");
  $.dialog.restore(JSON.stringify(before.$.dialog.saveState()));
  expect($.scenery()).toMatchObject({ image: "pier.png", figures: [{ id: "M", src: "g.png" }] });
  expect([$.dialog.portrait(), $.dialog.theme(), [...sounding]]).toMatchObject([
    "g.png",
    "night",
    [{ src: "sea.ogg", volume: 0.5, loop: true }],
  ]);
});

test("a load does not hang at instant text speed", () => {
  const { $, clock, said } = rig();
  $.dialog.speed(0);
  $.dialog.auto(true);
  $.story.play({ text: "~ One\n~ Two" });
  $.dialog.restore($.dialog.saveState());
  clock.advance(2400);
  expect([said, $.story.running()]).toEqual([["One", "One", "Two"], false]);
});

test("a save of a script or a line given as text needs nothing else, even where another is playing", () => {
  const [story, line, { $ }] = [rig().$, rig().$, rig()];
  story.story.play({ text: SCRIPT });
  line.dialog.show(["A", "B"], { speaker: "Ann", portrait: "a.png", choices: [{ text: "Yes" }] });
  $.story.play({ text: ":hall\n~ Quite another story" });
  $.dialog.restore(throughJson(story.dialog.saveState()));
  expect($.dialog.text()).toBe("One");
  $.dialog.restore(throughJson(line.dialog.saveState()));
  expect([$.dialog.pageCount(), $.dialog.portrait(), $.story.running()]).toEqual([2, "a.png", false]);
  $.dialog.next();
  expect($.dialog.chooseByText("Yes")).toBe(true);
});

test("a save with only the documented fields loads", () => {
  const { $ } = rig();
  $.dialog.define("d", { nodes: { a: { text: ["One", "Two"], do: () => $.story.set("again") } } });
  $.dialog.restore({
    version: 1,
    open: true,
    definition: "d",
    node: "a",
    page: 1,
    flags: { door: true },
    read: ["d:a:0"],
  });
  expect([$.dialog.text(), $.story.flags, $.dialog.isRead("d:a:0")]).toEqual(["Two", { door: true }, true]);
});

test.each([
  [{ version: 0 }, "save.version must be 1 or 2."],
  [{ page: -1 }, "save.page must be a whole number from 0."],
  [{ flags: [] }, "save.flags must be an object."],
  [{ backlog: [{ id: "x" }] }, "save.backlog[0].text is missing."],
  [{ story: { name: "gone.scene", free: false } }, '"gone.scene", which cannot be played'],
  [{ dialog: { id: "gone", entered: true } }, '"gone", which is not defined'],
])("a save spoilt with %j is refused with its place, and the dialog goes on", (spoilt, message) => {
  const { $ } = rig({ "a.scene": SCRIPT });
  $.story.play("a.scene");
  const save = $.dialog.saveState();
  $.story.advance();
  const before = $.dialog.saveState();
  expect($.dialog.restore({ ...save, ...spoilt })).toBe(false);
  expect([$.dialog.saveState(), $.dialog.problems()[0]?.message]).toEqual([before, expect.stringContaining(message)]);
});

test.each([
  ["scene", ["Two coins?", "Ashore with 1."], { image: "pier.png", music: "sea.ogg", theme: "night" }],
  ["ink", ["Two coins?", "Ashore with 1."], {}],
  ["dialog", ["Who goes?", "Pass."], {}],
  ["timeline", ["Stay?", "Trust 1."], { figures: [{ src: "kai.png" }] }],
  ["cutscene", ["Here at last."], { letterbox: 0.1 }],
] as const)("a version 1 save made in a %s opens, and plays on", (kind, lines, scenery) => {
  const { $, said, problems, readOn } = everyKind();
  expect($.dialog.restore(frozen[kind])).toBe(true);
  expect($.scenery()).toMatchObject(scenery);
  expect($.dialog.lineId()).toBe(frozen[kind].backlog.at(-1)?.id ?? $.dialog.backlog()[0]?.id);
  $.dialog.choose(0);
  readOn();
  expect([said, problems(), $.input.locked()]).toEqual([lines, [], false]);
});

test.each([
  ["scene", "ferry.scene"],
  ["ink", "tale.ink"],
] as const)("a version 2 save made in %s opens, and follows an edit", (kind, file) => {
  for (const fare of [2, 1]) {
    const { $, files, said, problems, readOn } = everyKind();
    files[file] = files[file]?.replace("-= 2", `-= ${fare}`) ?? "";
    expect($.dialog.restore(frozen2[kind])).toBe(true);
    readOn();
    expect([said, problems(), $.story.flags.name]).toEqual([[`Ashore with ${3 - fare}.`], [], "Ann"]);
  }
});

test("a save from a newer release is refused as such, and nothing changes", () => {
  const { $, problems } = everyKind();
  $.dialog.play("door");
  const before = $.dialog.saveState();
  expect($.dialog.restore({ ...frozen.scene, version: 3, open: "unheard of" })).toBe(false);
  expect([$.dialog.saveState(), problems()]).toEqual([before, ["SAVE_NEWER save:1"]]);
});

test("a save's text may start with a byte-order mark, and one that is broken is refused with its line", () => {
  const { $, problems } = everyKind();
  const text = JSON.stringify(frozen.dialog, null, 2);
  expect([$.dialog.restore(`\uFEFF${text}`), $.dialog.restore(text.replace("true,", "true"))]).toEqual([true, false]);
  expect(problems()).toEqual(["SAVE_INVALID save:4"]);
});

test("a game's own lists in the flags are saved as they were, and no flag makes a save unloadable", () => {
  const { $ } = rig();
  const bag = ["key"];
  Object.assign($.story.flags, { bag, nothing: null, ratio: Number.NaN });
  const save = $.dialog.saveState();
  bag.push("rope");
  expect([$.dialog.restore(save), $.story.flags]).toEqual([true, { bag: ["key"] }]);
});

test("a load brings back a theme that is only a file", () => {
  const [before, { $ }] = [everyKind().$, everyKind()];
  before.dialog.theme("night");
  $.dialog.restore(before.dialog.saveState());
  expect($.dialog.theme()).toBe("night");
});
