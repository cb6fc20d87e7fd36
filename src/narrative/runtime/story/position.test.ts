import { expect, test } from "vitest";
import { rig } from "../../testing/rig.ts";

const FILES = {
  "a.scene": "~ One\n\n# A note\n~ Two\n- Stay\n~ Three",
  "a.ink": "INCLUDE more/b.ink\nOne\n-> dock",
  "more/b.ink": "== dock\n\n// A note\nTwo\n* Stay[.] here\n  Three\n-> END",
};

test.each([
  ["a.scene", "a.scene", 2, "Two", 4],
  ["a.scene", "a.scene", 6, "Three", 6],
  ["a.ink", "a.ink", 1, "One", 2],
  ["a.ink", "more/b.ink", 2, "Two", 4],
  ["a.ink", "more/b.ink", 6, "Three", 6],
])("%s, begun in %s at line %i, says %s and tells where that is written", (story, file, line, text, written) => {
  const { $, problems } = rig(FILES);
  $.story.play(story, { file, line });
  expect([$.dialog.fullText(), $.story.position(), problems()]).toEqual([text, { file, line: written }, []]);
});
