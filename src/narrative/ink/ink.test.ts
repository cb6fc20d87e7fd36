import { expect, onTestFinished, test, vi } from "vitest";
import { rig, throughJson } from "../testing/rig.ts";
import { compileInk } from "./compile.ts";

const FILES = {
  "tale/main.ink": "INCLUDE dock.ink\nVAR coins = 3\nNote: fog [b]ahead\\{x\\}.\n-> dock",
  "tale/dock.ink": `== dock
~ coins -= 1
The ferry waits. # image: pier.png
Two coins. # speaker: Marta # voice: m.ogg
* [Pay]
  ~ coins -= 2
  You have {coins}.
* [Leave] You leave.
- -> END`,
};

function atTheMenu(files = FILES) {
  const made = rig(files);
  made.$.story.play("tale/main.ink");
  made.readOn();
  return made;
}

test("an ink story with includes plays through the dialog, its text whole and its speakers from tags", () => {
  const { $, played, readOn } = atTheMenu();
  expect([$.scenery().image, played, $.story.flags]).toEqual(["pier.png", ["m.ogg"], { coins: 2 }]);
  $.story.set("coins", 10);
  $.dialog.chooseByText("Pay");
  readOn();
  const lines = $.dialog.backlog().map(({ speaker, text }) => `${speaker}|${text}`);
  expect(lines).toEqual(["|Note: fog [b]ahead{x}.", "|The ferry waits.", "Marta|Two coins.", "|You have 8."]);
});

test("so does its compiled JSON", () => {
  const json = compileInk("a.ink", "Hello.\n* One\n- Bye.", () => null).story?.ToJson() ?? "";
  const { $, said } = rig({ "a.ink.json": `\uFEFF${json}` });
  $.story.play("a.ink.json");
  $.dialog.choose(0);
  $.dialog.skip();
  expect(said).toEqual(["Hello.", "One", "Bye."]);
});

test("in compiled JSON a float stays a float, and a line may hold one", () => {
  const steps = '"^Mind, 2.0, and ", "ev", 5, 2.0, "/", "out", "/ev", "\\n", "done", null';
  const { $ } = rig({ "a.json": `{"inkVersion": 21, "root": [${steps}], "listDefs": {}}` });
  $.story.play("a.json");
  expect($.dialog.fullText()).toBe("Mind, 2.0, and 2.5");
});

test("skip-read stops at the first new line", () => {
  const { $ } = atTheMenu();
  $.story.stop();
  $.story.play("tale/main.ink");
  $.dialog.skipRead();
  expect([$.dialog.fullText(), $.dialog.isTyping()]).toEqual(["Two coins.", true]);
});

test("a save survives new lines and a new choice, and pays nothing twice", () => {
  const save = throughJson(atTheMenu().$.dialog.saveState());
  const edited = FILES["tale/dock.ink"]
    .replace("The ferry", "Gulls cry.\nThe ferry")
    .replace("* [Pay]", "* [Swim]\n* [Pay]");
  const { $, problems } = rig({ ...FILES, "tale/dock.ink": edited });
  $.dialog.restore(save);
  expect([$.dialog.text(), $.dialog.choices().length, problems()]).toEqual(["Two coins.", 3, []]);
  $.dialog.chooseByText("Pay");
  expect($.dialog.fullText()).toBe("You have 0.");
});

test("a save whose line is gone goes to the nearest one, and says so", () => {
  const save = throughJson(atTheMenu().$.dialog.saveState());
  const { $ } = rig({ ...FILES, "tale/dock.ink": FILES["tale/dock.ink"].replace(/Two coins.*\n/, "") });
  $.dialog.restore(save);
  expect([$.dialog.fullText(), $.story.flags.coins]).toEqual(["The ferry waits.", 2]);
  expect($.dialog.problems()).toMatchObject([{ code: "SAVE_MOVED", file: "tale/dock.ink", line: 3 }]);
});

test("a broken story is refused with its file and line", () => {
  const { $, problems } = rig({ ...FILES, "tale/dock.ink": "== dock\nFine.\n-> nowhere", "bad.json": "{}" });
  expect([$.story.play("tale/main.ink"), $.story.play("bad.json")]).toEqual([false, false]);
  expect(problems()).toEqual(["STORY_INK tale/dock.ink:3", "STORY_INK bad.json:1"]);
});

test("a loop with no line in it ends in an error", () => {
  const { $, problems } = rig({ "a.ink": "VAR n = 0\n-> spin\n== spin\n~ n++\n-> spin" });
  // inkjs times itself by the date, which here gains a second at every look.
  let seconds = 0;
  const date = vi.spyOn(Date.prototype, "getTime").mockImplementation(() => 1000 * seconds++);
  onTestFinished(() => date.mockRestore());
  $.story.play("a.ink");
  expect([$.story.running(), problems()]).toEqual([false, ["STORY_GOTO_LOOP a.ink:1"]]);
});

test("a story starts with the flags that the game has set, and a replay with its own declared values", () => {
  const { $, said } = rig({ "a.ink": 'VAR name = "nobody"\nVAR coins = 3\n~ coins -= 1\n{name} has {coins}.' });
  $.story.set("name", "Ann");
  for (let run = 0; run < 2; run++) $.story.play("a.ink") && $.dialog.skip();
  expect(said).toEqual(["Ann has 2.", "Ann has 2."]);
});

test("a story that runs out of content still says its last line, then ends in an error", () => {
  const { $, said, heard, problems } = rig({ "a.ink": "-> dock\n== dock\nLast words." });
  const ends = heard("story:end");
  $.story.play("a.ink");
  $.story.advance();
  expect([said, ends, problems().at(-1)]).toEqual([
    ["Last words."],
    [{ name: "a.ink", reason: "error" }],
    "STORY_INK a.ink:3",
  ]);
});
