import { type Rig, rig } from "./rig.ts";

/** The game that `samples/saves-v*.json` were saved in, with something of every kind that a save can stand in. */
export function everyKind(): Rig {
  const made = rig({
    "main.scene":
      "@theme night\nimage pier.png 0\nmusic sea.ogg\nshow M left\nset coins = 3\ncall ferry.scene#ask\n~ Ashore with {coins}.",
    "ferry.scene": ":ask\nM (wary): Evening.[page]Two coins?\n- Pay {coins -= 2}\n- Swim",
    "speakers.json": '{"speakers": {"M": {"name": "Marta", "portraits": {"neutral": "m.png"}}}}',
    "ui/dialog/night.rcss": "div { color: #00f; }",
    "tale.ink":
      "VAR coins = 3\n-> dock ->\nAshore with {coins}.\n-> END\n== dock\nTwo coins?\n* [Pay]\n~ coins -= 2\n->->",
  });
  const { $ } = made;
  $.story.actor("hero", { x: 0, y: 0 });
  $.dialog.define("door", {
    nodes: { start: { text: ["Halt.", "Who goes?"], choices: [{ text: "Me", to: "in" }] }, in: { text: "Pass." } },
  });
  $.timeline.define("roof", {
    cast: { kai: { poses: { calm: "kai.png" } } },
    script: [
      { marker: "up" },
      "Stay?",
      { choose: [{ text: "Yes", add: { trust: 1 } }] },
      { narrate: "Trust {trust}." },
    ],
  });
  $.cutscene.define("arrival", [{ take: "input", letterbox: 0.1, walk: "hero", to: 140 }, { say: "Here at last." }]);
  return made;
}
