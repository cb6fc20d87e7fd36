import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diskFiles, packagePath } from "../../hosts/disk.ts";
import { createRuntime, ManualClock, type Runtime } from "../../node.ts";

const SCENE = `set n = 1
Marta: coin
set n = 5
Marta: coin
set name = Ivo
~ Evening, {name}.[page]Mind the [b]step[/b].
set name = Nobody
~ Evening, stranger.
~ Yes.
~ Yeah.
~ The end.`;

const ENGLISH = ["Marta: 1 coin", "Marta: 5 coins", ": Evening, Ivo.", ": Mind the step."];
const RUSSIAN = ["Марта: 1 монета", "Марта: 5 монет", ": Добрый вечер, Ivo.", ": Осторожно, ступенька."];
const IN_ENGLISH = [...ENGLISH, ": Evening, stranger.", ": Yes.", ": Yeah.", ": The end."];
const IN_RUSSIAN = [...RUSSIAN, ": Evening, stranger.", ": Да.", ": Да.", ": Конец."];

function runtimeIn(lang: string): Runtime {
  const fs = { readText: (path: string) => (path === "main.scene" ? SCENE : null) };
  const $ = createRuntime({ lang, fs, clock: new ManualClock() });
  $.i18n.source("en");
  $.i18n.add("en", { coin: ["{n} coin", "{n} coins"] });
  $.i18n.add("ru", {
    Marta: "Марта",
    coin: ["{n} монета", "{n} монеты", "{n} монет"],
    "Evening, {name}.[page]Mind the [b]step[/b].": "Добрый вечер, {name}.[page]Осторожно, [b]ступенька[/b].",
    "Yes.": "Да.",
    "Yeah.": "Да.",
    "The end.": "Конец.",
  });
  return $;
}

function readThrough(lang: string): Runtime {
  const $ = runtimeIn(lang);
  $.story.play("main.scene");
  for (let page = 1; page < IN_ENGLISH.length; page++) $.story.advance();
  return $;
}

const history = ($: Runtime): string[] => $.dialog.backlog().map(({ speaker, text }) => `${speaker}: ${text}`);

test("the history follows the language there and back, with the values that each line had", () => {
  const $ = readThrough("ru");
  expect(history($)).toEqual(IN_RUSSIAN);
  $.i18n.lang("en");
  expect(history($)).toEqual(IN_ENGLISH);
  $.i18n.lang("ru");
  expect(history($)).toEqual(IN_RUSSIAN);
});

test("a save made in one language loads with its history in another", () => {
  const $ = runtimeIn("ru");
  $.dialog.restore(JSON.stringify(readThrough("en").dialog.saveState()));
  expect(history($)).toEqual(IN_RUSSIAN);
});

test("so does a save of version 1", () => {
  const stored = JSON.parse(readFileSync(new URL("../../samples/player-v1.json", import.meta.url), "utf8"));
  const fs = diskFiles(packagePath("content/stories/night-tram"));
  const $ = createRuntime({ lang: "en", fs, clock: new ManualClock() });
  $.dialog.restore(JSON.parse(stored["storyhall:The Night Tram:slot:1"]).value.state);
  expect(history($).slice(1, 3)).toEqual([
    ": So it is odd to hear a bell. Odder still, the number on the tram is zero.",
    "Ada: Lost property line. Mind the step, and mind the cat: he is staff.",
  ]);
});

test("an ink story's history follows too", () => {
  const fs = { readText: (path: string) => (path === "main.ink" ? "Yes. # speaker: Marta\nThe end." : null) };
  const $ = Object.assign(runtimeIn("en"), { fs });
  $.story.play("main.ink");
  $.story.advance();
  $.i18n.lang("ru");
  expect(history($)).toEqual(["Марта: Да.", ": Конец."]);
});
