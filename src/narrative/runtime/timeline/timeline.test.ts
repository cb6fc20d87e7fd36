import { expect, test } from "vitest";
import type { TimelineDefinition } from "../../index.ts";
import { rig } from "../../testing/rig.ts";

const ROOF: TimelineDefinition = {
  locations: { roof: { bg: "roof.png", title: "Roof", music: "wind.ogg", volume: 0.4, sfx: "door.wav" } },
  cast: { kai: { name: "Kai", poses: { calm: "calm.png", shy: "shy.png" }, x: 320, mirror: true } },
  voice: "voice",
  script: [
    { location: "roof", marker: "arrived" },
    "Hello.",
    { label: "ask", marker: "asked", say: "Stay?", pose: "shy" },
    {
      choose: [
        { text: "Again", goto: "ask", add: { nags: 1 } },
        { text: "Yes", set: { stays: true } },
        { text: "No", if: "rude" },
      ],
    },
    { wait: 500, shake: 8, emit: "wind", data: 3 },
    { if: "stays", else: [{ narrate: "Alone." }, { ending: "alone" }] },
    { ending: { id: "together", title: "Together" } },
  ],
};

function onTheRoof() {
  const made = rig();
  made.$.timeline.define("roof", ROOF);
  made.$.timeline.play("roof");
  return made;
}

test("a timeline stages its location and cast, and speaks through the dialog in recorded voices", () => {
  const { $, played } = onTheRoof();
  const [first] = $.timeline.lines();
  expect($.scenery()).toMatchObject({
    image: "roof.png",
    title: "Roof",
    figures: [{ src: "calm.png", x: 0.25, mirror: true }],
  });
  expect([$.dialog.speakerName(), $.timeline.state().text, $.timeline.location()]).toEqual(["Kai", "Hello.", "roof"]);
  expect(played).toEqual(["wind.ogg", "door.wav", `voice/${first?.id}.ogg`]);
});

test("it branches, waits, fires a marker once, and stores its ending", () => {
  const { $, clock, readOn, said, sounding } = onTheRoof();
  const signals: unknown[] = [];
  for (const name of ["marker", "wind", "end"]) $.timeline.on(name, (data) => signals.push(data));
  readOn();
  expect([$.timeline.pose(), $.timeline.choices().length]).toEqual(["shy", 2]);
  $.timeline.choose(0);
  $.timeline.chooseByText("Yes");
  clock.advance(499);
  expect($.dialog.isOpen()).toBe(false);
  readOn();
  expect([said.at(-1), $.timeline.ended(), sounding.size]).toEqual(["Together", "together", 1]);
  expect($.story.flags).toMatchObject({ nags: 1, stays: true, "ending:together": true });
  expect(signals).toEqual([{ name: "asked", skipped: false }, 3, { id: "roof", reason: "end", ending: "together" }]);
});

test("skipAll reaches an end through menus that loop, keeps every change, and shows no effect", () => {
  const { $, heard } = onTheRoof();
  const effects = heard("effect");
  $.timeline.skipAll();
  expect([$.timeline.ended(), $.story.flags.nags, effects]).toEqual(["together", 1, []]);
  expect([$.timeline.markers(), $.timeline.skippedMarkers()]).toEqual([["arrived", "asked"], ["asked"]]);
});

test("it starts at a label, jumps from outside and from its own callback, and takes a .scene", () => {
  const { $, said } = rig();
  $.timeline.define("t", {
    script: ["A", { label: "b", do: () => $.timeline.goto("d") }, "C", { label: "d", say: "D" }],
  });
  $.timeline.play("t", { at: "b" });
  $.timeline.define("s", { script: "~ E\n:f\n~ F" });
  $.timeline.play("s");
  expect([$.timeline.goto("nowhere"), $.timeline.goto("f"), said]).toEqual([false, true, ["D", "E", "F"]]);
  expect([$.timeline.define("bad", { script: "what" }), $.timeline.list()]).toEqual([false, ["t", "s"]]);
});

test("a new hero takes over the stage and the unsigned lines, also after a load", () => {
  const { $ } = rig();
  const cast = { kai: { poses: { calm: "kai.png" } }, mio: { name: "Mio", poses: { calm: "mio.png" } } };
  $.timeline.define("t", { cast, script: [{ do: () => $.timeline.hero("mio") }, "Mine now."] });
  $.timeline.play("t");
  $.dialog.restore($.dialog.saveState());
  expect([$.dialog.speakerName(), $.scenery().figures.map(({ id }) => id)]).toEqual(["Mio", ["mio"]]);
});

test("a dialogTheme that is not a theme's name is refused", () => {
  const { $, problems } = rig();
  expect($.timeline.define("t", { script: ["Hi"], dialogTheme: { panel: "#000" } })).toBe(false);
  expect(problems()).toEqual(["TIMELINE_SCRIPT t:1"]);
});
