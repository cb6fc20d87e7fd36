import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../hosts/disk.ts";
import { ink } from "../../ink.ts";
import { type Rig, rig, throughJson, withoutRoute } from "../../testing/rig.ts";

type Files = Record<string, string>;

function edited(files: Files, ...changes: [string | RegExp, string][]): Files {
  const change = (text: string): string => changes.reduce((now, [old, fresh]) => now.replaceAll(old, fresh), text);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [change(path), change(text)]));
}

const startOf = (files: Files): string => Object.keys(files)[0] ?? "";

/** Takes each step as an option if a menu comes first, and otherwise reads on to the line that begins so. */
function go({ $, clock }: Rig, ...steps: string[]): void {
  for (const step of steps) {
    while ($.story.running() && !$.dialog.fullText().startsWith(step) && !$.story.waitingChoice()) {
      if (!$.story.advance()) clock.advance(100);
    }
    const option = $.dialog.choices().find(({ text }) => text.startsWith(step));
    if (option) $.story.choose(option.index);
    else expect($.dialog.fullText()).toContain(step);
  }
}

function playing(files: Files, ...steps: string[]): Rig {
  const reader = rig(files);
  reader.$.story.play(startOf(files));
  go(reader, ...steps);
  return reader;
}

const saveOf = ({ $ }: Rig): unknown => throughJson($.dialog.saveState());
const optionsIn = ({ $ }: Rig): string[] => $.dialog.choices().map(({ text }) => text);
const historyIn = ({ $ }: Rig): string[] => $.dialog.backlog().map(({ text }) => text);

function loaded(save: unknown, files: Files, reader = rig(files)): Rig {
  expect(reader.$.dialog.restore(save, { start: startOf(files) })).toBe(true);
  return reader;
}

const TRAM = Object.fromEntries(
  ["main.scene", "bridge.scene", "speakers.json"].map((file) => [
    file,
    readFileSync(packagePath(`content/stories/night-tram/${file}`), "utf8"),
  ]),
);

const SHOP = {
  "main.ink": `VAR coins = 5
-> gate
== gate
A guard bars the way.
* [Bribe him] He pockets the coin and looks away.
  He will not remember you.
  -> shop
== shop
What will you buy?
* [The lamp]
  ~ coins -= 2
  The lamp is heavier than it looks.
  -> chat ->
  -> shop
* [The rope]
  ~ coins -= 1
  The rope smells of tar.
  -> shop
+ [Leave] -> road
== chat
The shopkeeper talks of the weather.
It has been raining since May.
->->
== road
The road is empty, and you have {coins}.
-> END`,
};

describe.each([2, 1])("a save of version %i", (version) => {
  const after = (files: Files, steps: string[], ...changes: [string | RegExp, string][]): Rig => {
    const save = saveOf(playing(files, ...steps));
    return loaded(version === 1 ? withoutRoute(save) : save, edited(files, ...changes));
  };

  test("made on the line after the fare stays on it when it is reworded, and has paid once", () => {
    const reader = after(TRAM, ["Pay two"], ["find that cheaper", "find that easier"]);
    expect([reader.$.dialog.text(), reader.problems()]).toEqual([
      "Most people find that easier. Sit anywhere dry.",
      [],
    ]);
    go(reader, "Wait for", "Get off", "You count");
    expect(reader.$.dialog.fullText()).toContain("in your pocket: 1.");
  });

  test("keeps the ending that its choice has earned, and gains no other", () => {
    const reader = after(TRAM, ["“I did not"], ["end of the line and back", "end of the line, and home again"]);
    expect(reader.$.story.flags).toEqual({ coins: 3, honest: 1, _last_choice: 1 });
    go(reader, "Wait for", "Not this time");
    expect(optionsIn(reader)).toEqual(["Stay on board with him", "Get off alone"]);
  });

  test("made in a translation is followed by the script's own words, and its history is translated", () => {
    const files = {
      ...TRAM,
      "i18n/ru.json": readFileSync(packagePath("content/stories/night-tram/i18n/ru.json"), "utf8"),
    };
    const before = rig(files, { lang: "ru" });
    before.$.story.play("main.scene");
    before.readOn();
    before.$.story.choose(0);
    const save = version === 1 ? withoutRoute(saveOf(before)) : saveOf(before);
    const reader = loaded(save, edited(files, ["set coins = 3", "sound a.wav\nset coins = 3"]));
    expect([historyIn(reader), reader.problems()]).toEqual([historyIn(before), []]);
    expect(reader.$.dialog.text()).toMatch(/^[А-Я]/);
  });

  test("pays the fare that the story now asks", () => {
    expect(after(TRAM, ["Pay two", "Umbrellas"], ["coins -= 2", "coins -= 1"]).$.story.flags.coins).toBe(2);
  });

  test("outlives the renaming of its scripts and labels", () => {
    const steps = ["Pay two", "Sit down", "Wait for", "The sky"];
    const reader = after(
      TRAM,
      steps,
      ["main.scene", "tram.scene"],
      ["bridge.scene", "linden.scene"],
      ["look round", "hub"],
    );
    expect([reader.$.story.position(), reader.problems()]).toEqual([{ file: "linden.scene", line: 5 }, []]);
    expect(reader.$.story.flags).toMatchObject({ coins: 1, met: 1 });
  });

  test("shows and plays renamed files, and never asks for the old ones", () => {
    const reader = after(TRAM, ["Pay two"], ["carriage.svg", "car.svg"], ["waltz", "tango"], ["ada.svg", "guard.svg"]);
    const { image, figures } = reader.$.scenery();
    expect([image, figures.at(-1)?.src, reader.played]).toEqual(["art/car.svg", "art/guard.svg", ["sfx/tango.wav"]]);
  });

  test("made at a hub offers what is left there, and a new option", () => {
    const reader = after(
      TRAM,
      ["Pay two", "Sit down", "I shall"],
      ["- Wait for", "- Stroke the cat -> look round\n- Wait for"],
    );
    expect([reader.$.dialog.page(), reader.problems()]).toEqual([1, []]);
    reader.readOn();
    expect(optionsIn(reader).map((text) => text.split(" ")[0])).toEqual(["Ask", "Look", "Stroke", "Wait"]);
  });

  const ELSEWHERE: [string, string] = ["road is empty", "road is dark"];

  test.each([
    ["after a once-only option", ["Bribe", "He pockets"], ["The lamp", "The rope", "Leave"], 5],
    ["after a purchase", ["Bribe", "The lamp", "The lamp is"], ["The rope", "Leave"], 3],
    ["in a tunnel", ["Bribe", "The lamp", "The shopkeeper"], ["The rope", "Leave"], 3],
  ])("made in ink %s is not disturbed by a word changed in another knot", (_, steps, options, coins) => {
    const reader = after(SHOP, steps, ELSEWHERE);
    expect(reader.$.dialog.text()).toContain(steps.at(-1));
    reader.readOn();
    expect(optionsIn(reader)).toEqual(options);
    go(reader, "Leave");
    reader.readOn();
    expect([reader.said.at(-1), reader.problems()]).toEqual([`The road is dark, and you have ${coins}.`, []]);
  });

  test("made at an ink hub offers a new option, and not the used one", () => {
    const reader = after(SHOP, ["Bribe", "The lamp", "What will"], ["* [The lamp]", "* [A map] -> shop\n* [The lamp]"]);
    expect([optionsIn(reader), reader.$.story.flags.coins, reader.problems()]).toEqual([
      ["A map", "The rope", "Leave"],
      3,
      [],
    ]);
  });

  test("whose line is cut goes on from the next, and says so", () => {
    const reader = after(SHOP, ["Bribe", "The lamp", "The shopkeeper"], ["The shopkeeper talks of the weather.\n", ""]);
    expect([reader.$.dialog.text(), reader.problems()]).toEqual([
      "It has been raining since May.",
      ["SAVE_MOVED main.ink:21"],
    ]);
  });

  test.each([
    ["with no line in it", ":spin\ngoto spin"],
    ["of lines", ":spin\n~ Round again\ngoto spin"],
    ["of commands", ":spin\nsound a.wav\ngoto spin"],
    ["of menus", ":spin\n- On {turns += 1} -> spin"],
  ])("stops short of a new endless loop %s", (_, loop) => {
    const reader = after(
      { "a.scene": "~ Ready?\n- Go\n~ Off we go\n~ Far away" },
      ["Go", "Far"],
      ["~ Far away", `${loop}\n~ Far away`],
    );
    expect([historyIn(reader).length <= 3, reader.problems()]).toEqual([true, [expect.stringContaining("SAVE_MOVED")]]);
  });

  test("of an unchanged story has the route for the next edit", () => {
    const first = after(SHOP, ["Bribe", "The rope", "The lamp", "It has been"]);
    go(first, "Leave");
    const reader = loaded(saveOf(first), edited(SHOP, ["VAR coins = 5", "VAR coins = 9"]));
    expect([reader.$.dialog.text(), reader.problems()]).toEqual(["The road is empty, and you have 6.", []]);
  });
});

describe("a choice", () => {
  const DUEL = {
    "a.scene": "~ The duel is at dawn.\n~ Do you shoot him?\n- Yes {shot}\n- No\n~ The smoke clears over the field.",
  };
  const save = saveOf(playing(DUEL, "Yes"));

  test.each<[string, [string, string], string]>([
    [
      "is not given to a new question with the same answers",
      ["~ Do you", "~ Some tea first?\n- Yes {tea}\n- No\n~ Do you"],
      "Some tea first?",
    ],
    ["is not given to an option that has taken its place", ["- Yes {shot}", "- Run {fled}"], "Do you shoot him?"],
    ["that is gone is made anew", ["- Yes {shot}\n", ""], "Do you shoot him?"],
  ])("%s", (_, change, line) => {
    const { $, problems } = loaded(save, edited(DUEL, change));
    expect([$.dialog.text(), $.story.flags, problems()]).toEqual([line, {}, [expect.stringContaining("SAVE_MOVED")]]);
  });

  test.each<[string, [string, string], number | undefined]>([
    [
      "is known by what it does, in other words and another place",
      ["- Yes {shot}\n- No", "- No\n- Wait\n- Fire! {shot}"],
      1,
    ],
    ["is known under a question in other words", ["Do you shoot him?", "Well?"], 1],
    [
      "is known when the lines above it change places",
      [
        "~ The duel is at dawn.\n~ Do you shoot him?\n- Yes {shot}",
        ":duel\n~ Do you shoot him?\n~ The duel is at dawn.\n- Yes {shot, loud}",
      ],
      1,
    ],
    ["is found beyond a new menu of one option", ["~ Do you", "~ Ten paces.\n- Turn\n~ Do you"], 1],
    ["whose menu is cut leaves no trace", ["- Yes {shot}\n- No\n", ""], undefined],
  ])("%s", (_, change, shot) => {
    const { $, problems } = loaded(save, edited(DUEL, change));
    expect([$.dialog.text(), $.story.flags.shot, problems()]).toEqual(["The smoke clears over the field.", shot, []]);
  });

  test("follows its menu when two menus change places", () => {
    const [hat, coat] = ["~ Which hat?\n- Felt\n- Straw {straw}\n", "~ And a coat?\n- Wool {wool}\n- None\n"];
    const dressed = saveOf(playing({ "a.scene": `${hat}${coat}~ Out you go.` }, "Straw", "Wool"));
    const { $, problems } = loaded(dressed, { "a.scene": `${coat}${hat}~ Out you go.` });
    expect([$.dialog.text(), $.story.flags, problems()]).toMatchObject(["Out you go.", { straw: 1, wool: 1 }, []]);
  });
});

describe("the host", () => {
  test("is not called again, and its answers, its flags and ink's dice hold", () => {
    const files = {
      "a.ink": `EXTERNAL roll()\nEXTERNAL ring()\nVAR name = ""\n~ ring()\nWho are you?\n~ temp luck = roll()
        {name} rolls {luck} and {RANDOM(1, 1000000)}.\nThe table is silent.`,
    };
    const calls: string[] = [];
    const hosted = (text: Files): Rig => {
      const made = rig(text, {
        ink: ink({
          functions: { roll: () => calls.push("roll"), ring: () => made.$.story.set("rung", calls.push("ring")) },
        }),
      });
      return made;
    };
    const before = hosted(files);
    before.$.story.play("a.ink");
    before.$.story.set("name", "Ann");
    go(before, "The table");
    const text = edited(files, ["Who are", "Good evening.\n~ ring()\nWho are"]);
    const reader = loaded(saveOf(before), text, hosted(text));
    expect([historyIn(reader), calls]).toEqual([
      ["Good evening.", ...historyIn(before)],
      ["ring", "roll"],
    ]);
    expect([reader.$.story.flags, reader.problems()]).toEqual([{ name: "Ann", rung: 1 }, []]);

    const asking = edited(files, ["The table", "~ luck = roll()\nThe table"]);
    const stopped = loaded(saveOf(before), asking, hosted(asking));
    expect([stopped.$.dialog.text(), calls.length, stopped.problems()]).toEqual([
      historyIn(before)[1],
      2,
      ["SAVE_MOVED a.ink:7"],
    ]);
  });

  test("has its flags set where it set them: before the story, in a listener, during a wait and directly", () => {
    const files = {
      "a.scene": `~ Hello, {name}.\nset door = 0\nobjective Open it\nif !door -> end\n:poll\nwait 1\nset waited += 1
        if !bell -> poll\n~ It rings.\nset gold += 1\n~ You have {gold}.`,
    };
    const before = rig(files);
    const bag = ["key"];
    Object.assign(before.$.story.flags, { name: "Ann", bag });
    before.$.on("story:objective", () => before.$.story.set("door"));
    before.$.story.play("a.scene");
    before.$.story.advance();
    before.clock.advance(2500);
    before.$.story.set("bell");
    before.clock.advance(1000);
    before.$.story.flags.gold = 7;
    bag.push("rope");
    before.$.story.advance();
    const reader = rig(edited(files, ["~ Hello", "~ Dusk.\n~ Hello"], ["gold += 1", "gold += 2"]));
    const objectives = reader.heard("story:objective");
    loaded(saveOf(before), reader.files, reader);
    expect([historyIn(reader), objectives]).toEqual([["Dusk.", "Hello, Ann.", "It rings.", "You have 9."], []]);
    expect(reader.$.story.flags).toEqual({ ...before.$.story.flags, gold: 9, waited: 3, bag: ["key", "rope"] });
  });

  test("hears once of each command around a save made during a wait", () => {
    const files = { "a.scene": "~ Go.\nobjective One\nimage a.png 1\nobjective Two\n~ There." };
    const before = playing(files);
    before.$.story.advance();
    const reader = rig(edited(files, ["a.png", "b.png"], ["~ Go.", "~ Ready.\n~ Go."]));
    const objectives = reader.heard("story:objective");
    loaded(saveOf(before), reader.files, reader).readOn();
    expect([objectives, reader.said, reader.problems()]).toEqual([[{ text: "Two" }], ["There."], []]);
  });

  test("keeps what it said and played before the story", () => {
    const before = rig({ "a.scene": "~ One\n~ Two" });
    before.$.story.play({ text: "music sea.ogg\n~ Earlier" });
    before.readOn();
    before.$.story.play("a.scene");
    const reader = loaded(saveOf(before), { "a.scene": "~ Zero\n~ One\n~ Two" });
    expect([historyIn(reader), reader.$.scenery().music]).toEqual([["Earlier", "Zero", "One"], "sea.ogg"]);
  });
});

describe("a story that is edited while it plays", () => {
  const reload = (reader: Rig, ...changes: [string | RegExp, string][]): void => {
    Object.assign(reader.files, edited(reader.files, ...changes));
    loaded(reader.$.dialog.saveState(), reader.files, reader);
  };

  test("stays on the line being fixed, with the new figures and each line once in its history", () => {
    const reader = playing({ ...TRAM }, "Pay two", "Umbrellas");
    const history = historyIn(reader);
    reload(reader, ["Umbrellas hang", "Umbrelas hang"]);
    reload(reader, ["Umbrelas hang", "Parasols hang"], ["show Osip\n~ Para", "hide Cat\n~ Para"]);
    expect(historyIn(reader)).toEqual(history.map((text) => text.replace("Umbrellas", "Parasols")));
    expect([reader.$.scenery().figures.map(({ id }) => id), reader.problems()]).toEqual([["Ada"], []]);
  });

  test.each([
    ["a renamed label", TRAM, { label: "old man" }, "I said something"],
    ["a shifted line", TRAM, { line: 33 }, "I said something"],
    ["a renamed knot", SHOP, { label: "chat" }, "It has been"],
    ["a shifted line of ink", SHOP, { line: 21 }, "It has been"],
  ])("keeps a start at %s, and a flag set by hand", (_, files, from, line) => {
    const reader = rig({ ...files });
    reader.$.story.play(startOf(files), from);
    reader.$.story.set("coins", 40);
    go(reader, line);
    const history = historyIn(reader);
    reload(reader, [/^(VAR|# The example)/g, "\n\n\n\n\n$1"], [/(?<=[:>] ?)old man/g, "osip"], ["chat", "talk"]);
    expect([historyIn(reader), reader.$.story.flags.coins, reader.problems()]).toEqual([history, 40, []]);
  });

  test("keeps an option that a flag set by hand has opened", () => {
    const reader = playing({ ...TRAM }, "Pay two", "Wait for", "Not this time");
    reader.$.story.set("letter");
    reload(reader);
    go(reader, "Give him");
    reload(reader, ["Linden Bridge. We", "Lime Bridge. We"]);
    expect([reader.$.dialog.text(), reader.problems()]).toEqual([expect.stringContaining("He reads it twice"), []]);
  });

  test("does not hang on a new endless loop in ink", () => {
    const reader = playing({ ...SHOP }, "Bribe", "The lamp", "It has been");
    // inkjs times itself by the date, which here gains a hundredth of a second at every look.
    let looks = 0;
    const date = vi.spyOn(Date.prototype, "getTime").mockImplementation(() => 10 * looks++);
    onTestFinished(() => date.mockRestore());
    reload(reader, ["~ coins -= 2", "-- (spin)\n~ coins--\n-> spin"]);
    expect([optionsIn(reader)[0], reader.$.story.flags.coins, reader.problems()]).toEqual([
      "The lamp",
      5,
      ["SAVE_MOVED main.ink:9"],
    ]);
  });
});

test("a long route costs under a hundred bytes a choice, and is followed to its end", () => {
  const chapter = (at: number): string => `~ Stone ${at} stands by the road.\n- Left {left += 1}\n- Right`;
  const files = { "a.scene": `${Array.from({ length: 1000 }, (_, at) => chapter(at)).join("\n")}\n~ Home.` };
  const save = playing(files, ...Array<string>(1000).fill("Left")).$.dialog.saveState({ read: false, backlog: 0 });
  expect(JSON.stringify(save).length).toBeLessThan(100_000);
  const { $, problems } = loaded(save, edited(files, ["by the road", "by the lane"], ["+= 1", "+= 2"]));
  expect([$.dialog.text(), $.story.flags.left, problems()]).toEqual(["Home.", 2000, []]);
});

test("a game's save of version 1, whose flags no route explains, loads as it is while its line stands", () => {
  const reader = playing(TRAM, "Pay two");
  reader.$.story.set("coins", 50);
  const { $, problems } = rig(TRAM);
  $.dialog.restore(withoutRoute(saveOf(reader)));
  $.dialog.restore($.dialog.saveState());
  expect([$.dialog.lineId(), $.story.flags.coins, problems()]).toEqual([reader.$.dialog.lineId(), 50, []]);
});
