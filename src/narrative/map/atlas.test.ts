import { expect, test } from "vitest";
import { packagePath } from "../hosts/disk.ts";
import { createRuntime } from "../node.ts";
import { openProject } from "../site/project.ts";
import { readNovel } from "../site/site.ts";
import { CARD, layOut } from "../writer/layout.ts";
import { openAtlas } from "./atlas.ts";
import { placeText } from "./story-map.ts";

async function story(files: Record<string, string>, start = Object.keys(files)[0] ?? "") {
  const { map, jump, reopenMenu } = await openAtlas({ files, start });
  const $ = createRuntime({ lang: "en", fs: { readText: (path) => files[path] ?? null } });
  const playFrom = async (point: string) => {
    const answer = await jump(point, "en");
    if (answer.kind !== "route") return answer.kind;
    expect($.dialog.restore(JSON.stringify(answer.save), { start })).toBe(true);
    return answer.choices;
  };
  const ids = (passes: (node: (typeof map.nodes)[number]) => boolean) => map.nodes.filter(passes).map(({ id }) => id);
  return { $, map, playFrom, ids, reopenMenu };
}

const TRAM = readNovel(openProject(packagePath("content/stories/night-tram"))).files;

test("the map of the example has its three endings, and a route to every line and option", async () => {
  const { $, map, playFrom, ids } = await story(TRAM, "main.scene");
  expect(ids(({ ending }) => ending)).toEqual(
    ["claimed", "night shift", "morning"].map((name) => `bridge.scene#${name}`),
  );
  for (const { place, kind, text } of map.nodes.flatMap(({ lines }) => lines)) {
    await playFrom(place);
    if (kind === "text") expect(placeText($.story.position())).toBe(place);
    else expect($.dialog.choices().map((choice) => choice.text)).toContain(text);
  }
});

test("a jump has the flags and the stage of a reader who came that way", async () => {
  const { $, playFrom } = await story(TRAM, "main.scene");
  expect(await playFrom("bridge.scene#claimed")).toContain("Look in the lost property box");
  expect($.story.flags).toMatchObject({ coins: 1, letter: 1 });
  expect($.scenery()).toMatchObject({ image: "art/bridge.svg", figures: [{ id: "Ada" }, { id: "Osip" }] });
  expect($.devtools.narrative().step).toBe("bridge.scene:14");
});

test("a route goes round a loop as often as it must, and what the flags rule out has none", async () => {
  const { playFrom, ids } = await story({
    "a.scene": `set n = 0
      :mine
      - [if n < 5] Dig {n += 1} -> mine
      - [if n == 5] Buy -> shop
      - [if n > 5] Cheat -> cheat
      :shop
      goto counter
      :counter
      ~ Sold.
      end
      :cheat
      ~ Never.`,
  });
  expect(await playFrom("a.scene#shop")).toEqual([...Array(5).fill("Dig"), "Buy"]);
  expect(ids(({ reachable }) => !reachable)).toEqual(["a.scene#cheat"]);
  expect([await playFrom("a.scene:5"), await playFrom("a.scene#gone")]).toEqual(["unreachable", "not-found"]);
});

test("a part that is called from two places is followed back to each", async () => {
  const { playFrom, ids } = await story({
    "a.scene": "- Left\n- Right -> right\ncall ask\n~ Left.\nend\n:right\ncall ask\n~ Right.\nend\n:ask\n- Yes\nreturn",
  });
  expect(await playFrom("a.scene:8")).toEqual(["Right", "Yes"]);
  expect(ids(({ ending }) => ending)).toEqual(["a.scene", "a.scene#right"]);
});

const INK = {
  "a.ink": "INCLUDE in/b.ink\nVAR lamp = false\nLIST mood = calm, (wild)\n-> shop",
  "in/b.ink": `== shop
    A shop. {twice(2)}
    * [Lamp]
      ~ lamp = true
    * [Nothing]
    - -> walk -> cave
    == walk
    A walk.
    ->->
    == cave
    {lamp: -> lit}
    {mood ? calm: -> asleep}
    Dark.
    -> END
    = lit
    Gold.
    -> END
    = asleep
    Never.
    -> END
    == function twice(x)
    ~ return 2 * x`,
};

test("ink's map has knots, stitches, tunnels and variables, and no functions", async () => {
  const { $, map, playFrom, ids } = await story(INK);
  expect(ids(() => true)).toEqual(["a.ink", "shop", "walk", "cave", "cave.lit", "cave.asleep"]);
  expect(ids(({ ending, reachable }) => ending && reachable)).toEqual(["cave", "cave.lit"]);
  expect(map.nodes[1]?.exits).toMatchObject([
    { to: "walk", returns: true },
    { to: "cave", returns: false },
  ]);
  expect([map.flags.sort(), map.readOnly]).toEqual([["lamp", "mood"], ["mood"]]);
  expect(await playFrom("cave.lit")).toEqual(["Lamp"]);
  expect([$.dialog.fullText(), $.story.flags.lamp, $.devtools.narrative().step]).toEqual([
    "Gold.",
    true,
    "in/b.ink:16",
  ]);
  expect(await playFrom("cave.asleep")).toBe("unreachable");
});

test("a route through ink's dice arrives, whichever way they must fall", async () => {
  const { $, playFrom } = await story({
    "a.ink": "* [Roll]\n- {RANDOM(1, 6) == 6: -> six | -> other}\n== six\nSix.\n-> END\n== other\nOther.\n-> END",
  });
  for (const [knot, text] of [
    ["six", "Six."],
    ["other", "Other."],
  ] as const) {
    expect([await playFrom(knot), $.dialog.fullText()]).toEqual([["Roll"], text]);
  }
});

test.each([
  ["a menu of its own", "~ coins--\n* {coins > 4} Rich[.]\n-> out\n* [Stay] -> out\n* {coins < 4} [Poor] -> out"],
  ["a block", "{coins > 4:\n* [Rich.] -> out\n}\n* [Stay] -> out\n* {coins < 4} [Poor] -> out"],
  ["a thread", "<- rich\n* [Stay] -> out\n* {coins < 4} [Poor] -> out\n= rich\n* {coins > 4} [Rich.] -> out"],
])("an ink menu follows a changed variable in %s, and still leads back out of its tunnel", async (_, menu) => {
  const { $, playFrom, reopenMenu } = await story({
    "a.ink": `VAR coins = 3\n-> hub ->\nOut with {coins}.\n-> END\n== hub\nHub.\n${menu}\n== out\n->->`,
  });
  await playFrom("hub");
  const offered = (coins: number): string[] => {
    $.story.set("coins", coins);
    const save = JSON.parse(JSON.stringify($.dialog.saveState()));
    save.story.bookmark.state = reopenMenu?.({ state: save.story.bookmark.state, flags: $.story.flags });
    $.dialog.restore(save);
    return $.dialog.choices().map(({ text }) => text);
  };
  expect([offered(5), offered(0), offered(9)]).toEqual([
    ["Rich.", "Stay"],
    ["Stay", "Poor"],
    ["Rich.", "Stay"],
  ]);
  $.story.choose(0);
  while ($.story.advance());
  expect($.dialog.backlog().at(-1)?.text).toBe("Out with 9.");
});

test("a story that never stops talking, or does not compile, still gets an answer", async () => {
  expect((await story({ "a.scene": ":a\n~ Again.\ngoto a" })).ids(() => true)).toEqual(["a.scene#a"]);
  expect((await story({ "a.ink": "-> nowhere" })).map.nodes).toEqual([]);
});

test("the map reads from the top down, and no card covers another", async () => {
  const { cards, links } = layOut((await story(TRAM, "main.scene")).map.nodes);
  expect(links.filter(({ back }) => back).map(({ to }) => to)).toEqual(Array(3).fill("main.scene#look round"));
  for (const one of cards.values()) {
    const near = [...cards.values()].filter(({ x, y }) => y === one.y && Math.abs(x - one.x) < CARD.width);
    expect(near).toEqual([one]);
  }
});
