import { expect, test } from "vitest";
import { transcribe } from "./transcript.ts";

test("each line comes with its own voice, the standing image and its place in the source", () => {
  const source = ["image hall.svg", "voice 01.ogg", "wait 2", "Anna (calm): It was [b]me[/b].", "", "~ Silence."];
  expect(transcribe(source.join("\n"))).toEqual({
    lines: [
      { speaker: "Anna", expression: "calm", text: "It was me.", voice: "01.ogg", image: "hall.svg", line: 4 },
      { speaker: "", expression: "", text: "Silence.", voice: null, image: "hall.svg", line: 6 },
    ],
    errors: [],
  });
});

test.each([
  ["a menu", "~ Who?\n- Him\n- Her", 2, /menu/],
  ["a line that is no command", "~ Fine.\nnot a command at all", 2, /Not a command/],
  ["a missing label", "~ Fine.\ngoto nowhere", 2, /nowhere/],
  ["a jump to another file", "goto ../secret.scene", 1, /secret/],
  ["a loop of lines", ":a\n~ Again.\ngoto a", 2, /loop/],
  ["a loop of waits", ":a\nwait 1\ngoto a", 2, /loop/],
  [
    "a loop that counts for long between its lines",
    ":a\nset n = 0\n:b\nset n += 1\nif n < 99999 -> b\n~ Hm.\ngoto a",
    6,
    /loop/,
  ],
])("%s is an error with its line", (_, source, line, message) => {
  expect(transcribe(source).errors).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});

test("errors are also told in Russian", () => {
  const messages = ["- A", "what", "goto x", ":a\ngoto a"].map((source) => transcribe(source, "ru").errors[0]?.message);
  expect(messages).toEqual(Array(4).fill(expect.stringMatching(/^[А-Я]/)));
});
