import { describe, expect, test } from "vitest";
import { rig } from "../../testing/rig.ts";

describe("a dialog", () => {
  test("next finishes typing, then turns the page, then moves on, and waits at choices", () => {
    const { $, heard } = rig();
    const ends = heard("end");
    const choices = [{ text: "Hidden", if: "key" }, { text: "Stay", to: "a" }, { text: "Go" }];
    $.dialog.define("d", { nodes: { a: { text: ["One", "Two"], to: "b" }, b: { text: () => "Well?", choices } } });
    $.dialog.play("d");
    const steps = Array.from({ length: 6 }, () => `${$.dialog.next()} ${$.dialog.lineId()} ${$.dialog.text()}`);
    expect(steps).toEqual([
      "true d:a:0 One",
      "true d:a:1 ",
      "true d:a:1 Two",
      "true d:b:0 ",
      "true d:b:0 Well?",
      "false d:b:0 Well?",
    ]);
    expect($.dialog.visibleChoices().map(({ text }) => text)).toEqual(["Stay", "Go"]);
    expect([$.dialog.focusChoice(-1), $.dialog.focusChoice(1), $.dialog.choose(2)]).toEqual([1, 0, false]);
    $.dialog.chooseByText("Go");
    expect(ends).toEqual([{ definition: "d", reason: "end" }]);
  });

  test("the portrait is the node's, the expression's, the neutral one, then the definition's", () => {
    const { $ } = rig();
    $.dialog.speaker("w", { portraits: { neutral: "n.png", sad: "s.png" } });
    const nodes = {
      own: { expression: "sad", portrait: "o.png" },
      sad: { expression: "sad" },
      odd: { expression: "odd" },
      guest: { speaker: "Guest" },
    };
    $.dialog.define("d", { speaker: "w", portrait: "d.png", nodes });
    const portraits = Object.keys(nodes).map((node) => $.dialog.play("d", node) && $.dialog.portrait());
    expect(portraits).toEqual(["o.png", "s.png", "n.png", "d.png"]);
  });

  test("says why it ended", () => {
    const { $, heard } = rig();
    const ends = heard("end");
    const fail = (): never => {
      throw new Error("Broken");
    };
    const nodes = {
      start: { text: "Hi" },
      lost: { to: "nowhere" },
      round: { to: "spin" },
      spin: { if: false, to: "spin" },
      risky: { to: "bomb" },
      bomb: { do: fail },
    };
    $.dialog.define("d", { nodes });
    for (const node of ["start", "lost", "round", "risky"]) $.dialog.play("d", node) && $.dialog.skip();
    for (const end of [() => $.dialog.close(), () => $.dialog.play("d"), () => $.dialog.remove("d")])
      $.dialog.play("d") && end();
    expect(ends.map(({ reason }) => reason)).toEqual([
      "skipped",
      "missing",
      "loop",
      "error",
      "manual",
      "restart",
      "restart",
      "removed",
    ]);
    expect($.input.locked()).toBe(false);
  });

  test("goes on when a listener throws, or another dialog cannot start", () => {
    const { $, problems } = rig();
    $.dialog.on("line", () => JSON.parse("{"));
    $.dialog.show("Still here");
    expect([$.dialog.play("nothing"), $.dialog.define("empty", { nodes: {} })]).toEqual([false, false]);
    expect($.dialog.fullText()).toBe("Still here");
    expect(problems()).toEqual(['LISTENER on("line"):1', "DIALOG_MISSING nothing:1", "DIALOG_DEFINITION empty:1"]);
  });

  test.each([
    ["story.play", [null], "A story is a path"],
    ["story.play", [{ text: 5 }], "A story is a path"],
    ["dialog.define", ["d", { nodes: { a: "Hi" } }], "nodes.a must be an object."],
    ["dialog.define", ["d", { nodes: { a: { slot: "top" } } }], "nodes.a.slot must be far-left or"],
    ["dialog.themeDefine", ["t", { rml: 5 }], "theme.rml must be a string."],
    ["timeline.define", ["t"], "script is missing."],
    [
      "timeline.define",
      ["t", { script: ["Hi", { else: [{ choose: ["Go"] }] }] }],
      "script[1].else[0].choose[0] must be",
    ],
    ["cutscene.define", ["c", [{ say: "Hi", ms: "long" }]], "steps[0].ms must be a number."],
  ])("goes on when untyped code calls %s with %j, and says what is wrong", (call, values, message) => {
    const { $ } = rig();
    const [part = "", method = ""] = call.split(".");
    $.dialog.show("Still here");
    expect(Reflect.get($, part)[method](...values)).toBe(false);
    expect([$.dialog.fullText(), $.dialog.problems()[0]?.message]).toEqual([
      "Still here",
      expect.stringContaining(message),
    ]);
  });

  test("a listener may drive a long story without filling the stack, and the backlog keeps 500 lines", () => {
    const { $, said } = rig();
    $.dialog.speed(0);
    $.dialog.on("typed", () => $.dialog.next());
    $.story.play({ text: ":top\nset n += 1\n~ Line {n}\nif n < 20000 -> top" });
    expect([said.length, $.dialog.backlog().length, $.dialog.backlog()[0]?.text]).toEqual([20000, 500, "Line 19501"]);
  });

  test("a theme's buttons act, and unknown ones are left to the game", () => {
    const { $, heard } = rig();
    const [actions, saves, loads] = [heard("action"), heard("save"), heard("load")];
    $.dialog.show("Hi");
    for (const name of ["auto", "backlog", "save", "load", "map"]) $.dialog.action(name);
    expect([$.dialog.auto(), $.dialog.backlogOpen(), actions.length, loads.length]).toEqual([true, true, 5, 1]);
    expect(saves).toMatchObject([{ version: 2, open: true, auto: true }]);
  });

  test("two runtimes share nothing", () => {
    const [one, other] = [rig().$, rig().$];
    one.dialog.speaker("w", {});
    one.story.play({ text: "set x\n~ Hi" });
    expect([other.dialog.isOpen(), other.story.flags, other.dialog.speakerIds(), other.input.locked()]).toEqual([
      false,
      {},
      [],
      false,
    ]);
  });
});

describe("typing", () => {
  /** The text after each 25 ms, the time of one letter. */
  function frames(line: string): string[] {
    const { $, clock } = rig();
    $.dialog.show(line);
    const seen: string[] = [];
    while ($.dialog.isTyping()) {
      clock.advance(25);
      seen.push($.dialog.text());
    }
    return seen;
  }

  test("an emoji is never split, nor a letter from its accent", () => {
    expect(frames("👩‍👩‍👧🇷🇸и\u0306")).toEqual(["👩‍👩‍👧", "👩‍👩‍👧🇷🇸", "👩‍👩‍👧🇷🇸и\u0306"]);
  });

  test("markup does not shift the rhythm", () => {
    expect(frames("[b]Ne[/b]v[i]er[/i] [em]again[/em]")).toEqual(frames("Never again"));
  });

  test("a line is typed at its own pace, however the one before it was cut short", () => {
    const { $, clock } = rig();
    $.dialog.define("a", {
      nodes: {
        start: { text: "A[pause=5000]B", to: "quick" },
        quick: { text: "Quick", speed: 100, to: "slow" },
        slow: { text: "Slow", speed: 10 },
      },
    });
    $.dialog.play("a");
    const typedAfter = (ms: number): string => {
      $.dialog.next();
      $.dialog.next();
      clock.advance(ms);
      return $.dialog.text();
    };
    clock.advance(100);
    expect([typedAfter(25), typedAfter(250)]).toEqual(["Qu", "Sl"]);
  });

  test("pauses and speeds do", () => {
    expect(frames("a[pause=50]b[speed=2]cd[/speed]e")).toEqual(["a", "a", "a", "ab", "abcd", "abcde"]);
  });

  test("escapes, unknown tags and a player's name stay as written", () => {
    const { $ } = rig();
    $.dialog.vars({ name: "[b]{name}" });
    $.dialog.show("\\[b\\] [sic] \\{name} {name} {nobody} ¯\\_(ツ)_/¯");
    expect($.dialog.fullText()).toBe("[b] [sic] {name} [b]{name} {nobody} ¯\\_(ツ)_/¯");
  });

  test("blips sound for letters, not for spaces", () => {
    const { $, clock, played } = rig();
    $.dialog.show("a b", { textBlip: "blip.wav", speed: 10 });
    clock.advance(1000);
    expect(played).toEqual(["blip.wav", "blip.wav"]);
  });
});

describe("voice and auto mode", () => {
  const VOICED = "voice 1.ogg\nA: One\nvoice 2.ogg\nB: Two\nvoice 3.ogg\nA: Three\n- Go";

  test("a voice neither overlaps another nor outlives a skip", () => {
    const { $, played, sounding } = rig();
    $.story.play({ text: VOICED });
    $.story.advance();
    expect([...sounding].map(({ src }) => src)).toEqual(["2.ogg"]);
    $.dialog.skip();
    expect([played, sounding.size]).toEqual([["1.ogg", "2.ogg"], 0]);
  });

  test("auto mode waits for the voice, for its delay and for the backlog, and never chooses", () => {
    const { $, clock, sounding, said } = rig();
    $.dialog.auto(true);
    $.story.play({ text: VOICED });
    clock.advance(60_000);
    [...sounding][0]?.onEnd?.();
    clock.advance(1199);
    $.dialog.backlogOpen(true);
    clock.advance(60_000);
    expect(said).toEqual(["One"]);
    $.dialog.voice(false);
    $.dialog.backlogOpen(false);
    clock.advance(60_000);
    expect([said.length, $.story.waitingChoice()]).toEqual([3, true]);
  });
});

describe("translation", () => {
  test("a change of language applies in the middle of a line", () => {
    const { $, clock } = rig();
    $.i18n.add("ru", { "dock.hi": "Привет, {name}", "cast.m": "Марта" });
    $.i18n.add("en", { "dock.hi": "Good evening to you, {name}" });
    $.dialog.vars({ name: "Ян" });
    $.dialog.show("dock.hi", { speaker: "cast.m", choices: [{ text: "dock.bye" }] });
    clock.advance(125);
    $.i18n.lang("en");
    expect([$.dialog.text(), $.dialog.speakerName()]).toEqual(["Good evenin", "Марта"]);
    expect($.dialog.i18nStats()).toEqual({ lang: "en", translated: ["dock.hi", "cast.m"], missing: ["dock.bye"] });
  });

  test.each([
    ["pl", "one few many", [1, 22, 12, 21, 0, 1.5], "one few many many many few"],
    ["pl", "one few many other", [5, 1.5], "many other"],
    ["cs", "one few other", [1, 3, 5, 22, 1.5], "one few other other few"],
    ["cs", "one few many other", [5, 1.5], "other many"],
    ["ar", "zero one two few many other", [0, 1, 2, 3, 11, 100], "zero one two few many other"],
    ["ar", "one other", [0, 1, 2], "other one other"],
    ["ru", "one few many", [-1, 1.5, 111], "one few many"],
    ["fr", "one other", [0, 2, 1_000_000], "one other other"],
    ["old elvish", "one other", [1, 21], "one other"],
  ])("in %s, the forms %j are chosen by the language's own rule", (lang, forms, counts, chosen) => {
    const { $ } = rig();
    $.i18n.add(lang, { coin: forms.split(" ") });
    expect(counts.map((n) => $.dialog.localize("coin", { n })).join(" ")).toBe(chosen);
  });

  test("plural forms follow the language that has the text", () => {
    const { $ } = rig();
    $.i18n.add("ru", { coin: ["{n} монета", "{n} монеты", "{n} монет"] });
    $.i18n.add("en", { key: ["{n} key", "{n} keys"] });
    expect([21, 3, 12].map((n) => $.dialog.localize("coin", { n }))).toEqual(["21 монета", "3 монеты", "12 монет"]);
    expect([1, 21].map((n) => $.dialog.localize("key", { n }))).toEqual(["1 key", "21 keys"]);
  });

  test("a line whose translation is left empty is shown as written, while a dotted key may stand for nothing", () => {
    const { $ } = rig();
    $.i18n.add("ru", { Halt: "", "cast.narrator": "" });
    $.dialog.show("Halt", { speaker: "cast.narrator" });
    expect([$.dialog.speakerName(), $.dialog.fullText()]).toEqual(["", "Halt"]);
  });

  test("a script in its own language is not swapped for a translation", () => {
    const files = { "a.scene": "~ Hello", "story.json": '{"lang":"en"}', "i18n/ru.json": '{"Hello":"Привет"}' };
    const { $ } = rig(files, { lang: "en" });
    $.story.play("a.scene");
    expect([$.dialog.fullText(), $.i18n.lang("ru") && $.dialog.fullText()]).toEqual(["Hello", "Привет"]);
  });
});

test.each([
  [{ when: false }, 'when is not read: write "if".'],
  [{ next: "b" }, 'next is not read: write "to".'],
  [{ onEnter() {} }, 'onEnter is not read: write "do".'],
  [{ choices: [{ text: "Secret", when: "key" }] }, 'choices[0].when is not read: write "if".'],
])("a node with %j is refused, and the error gives the right key", (node, advice) => {
  const { $, heard } = rig();
  const errors = heard("error");
  expect([$.dialog.define("d", { nodes: { a: node } }), $.dialog.show("Hi", node)]).toEqual([false, false]);
  expect(errors.map(({ message }) => message)).toEqual([`nodes.a.${advice}`, `options.${advice}`]);
});
