import fc from "fast-check";
import { expect, test } from "vitest";
import { framing } from "./board.ts";
import { coverage } from "./darkness.ts";
import { cardStateOf } from "./show.ts";
import { tabletop } from "./tabletop.ts";
import { AN_EVENING, cast, change, cover, EAST, fighter, go, paint, party, reveal, WEST } from "./testing/keep.ts";
import { Play, wait } from "./testing/play.ts";
import { SENT } from "./testing/whims.ts";

const UNDO = { type: "undo" };
const REDO = { type: "redo" };

function covered(play, ...points) {
  const { scene, layer } = cardStateOf(play.show);
  return points.map(coverage({ scene, layer }));
}

const mapOf = ({ panel: { darkness, effects, pieces, plan } }) => ({ darkness, effects, pieces, plan });
const kinds = ({ panel }) => panel.effects.map(({ kind }) => kind);

const ROWS = ["Wolf", "Bear"].map((name, value) => ({ id: name, name, value, token: null, hidden: false }));

test("undo and redo take the initiative and the map in the order of their changes", () => {
  const play = new Play();
  const now = () => [play.panel.show.initiative, play.panel.darkness];
  const states = [now()];
  const steps = [
    { type: "combatants", rows: ROWS },
    { type: "turn", step: 1 },
    cover(WEST),
    { type: "combatants", rows: [] },
  ];
  for (const step of steps) states.push(play.do(step) && now());
  expect(steps.map(() => play.do(UNDO) && now())).toEqual(states.slice(0, -1).reverse());
  expect(steps.map(() => play.do(REDO) && now())).toEqual(states.slice(1));
});

test("a fight that was left with its card is not brought back by undo", () => {
  const play = new Play().do({ type: "combatants", rows: ROWS });
  const here = play.show.table.card;
  const other = play.panel.library.cards.find(({ key }) => key !== here).key;
  play.do(...[other, here].map((card) => ({ type: "go", card, leaveCombat: true })));
  expect(play.panel.show).toMatchObject({ initiative: null, canUndo: false });
});

test("an undo stored by the first release still passes over the initiative", () => {
  const play = new Play().do(cover(WEST));
  const initiative = { round: 1, turn: null, rows: ROWS };
  play.record(
    [{ type: "initiative-set", initiative }, { type: "undone" }].map((event) =>
      tabletop.upcast(1, JSON.stringify(event)),
    ),
  );
  expect([play.panel.show.initiative, play.panel.darkness]).toEqual([initiative, new Play().panel.darkness]);
});

test("the last stroke over a point decides whether it is dark", () => {
  const play = new Play().do(reveal(WEST), cover({ x: 0, y: 0, width: 100, height: 100 }));
  expect(covered(play, [50, 50], [150, 50], [700, 50])).toEqual([true, false, true]);
});

test("one click reveals a room up to its walls and doors, open or shut", () => {
  const play = new Play().do(
    { type: "door", id: "oak-door", open: true },
    { type: "room", at: [900, 90], reveal: true },
  );
  expect(covered(play, [610, 325], [1190, 670], [590, 325], [590, 90])).toEqual([false, false, true, true]);
  expect(play.try({ type: "room", at: [600, 90], reveal: true })).toBe("no-room");
});

test("players reveal what they see: not through a wall, and through a door once it is open", () => {
  const play = new Play().do({ type: "set-up", change: { sight: true } }, party(true, ["ada"]));
  expect(covered(play, [300, 325], [800, 325], [800, 50])).toEqual([false, true, true]);
  play.do({ type: "door", id: "oak-door", open: true });
  expect(covered(play, [800, 325], [800, 50])).toEqual([false, true]);
  expect(covered(play.do(UNDO), [800, 325])).toEqual([true]);
});

test("two cards of one scene have separate state, and each gets its own back", () => {
  const play = new Play().do(...AN_EVENING, party(false));
  const { darkness, effects } = mapOf(play);
  expect(mapOf(play.do(go("lower")))).toMatchObject({ darkness: [], effects: [], plan: { doors: [{ open: false }] } });
  expect(play.token("lurker").hidden).toBe(true);
  expect(mapOf(play.do(go(null)))).toMatchObject({ darkness, effects });
});

test("a stroke that was meant for the card before does not land on this one", () => {
  expect(new Play().do(go("lower")).try({ ...reveal(WEST), on: "upper" })).toBe("card-changed");
});

test("leaving a card asks about a fight, clears what lay over it, and takes the players off for good", () => {
  const play = new Play().do(...AN_EVENING);
  expect(play.try({ type: "go", card: "lower", leaveCombat: false })).toBe("in-combat");
  play.do(go("lower"), go("upper"));
  expect(play.panel.show).toMatchObject({ camera: null, materials: [], avatars: [], initiative: null, casts: [] });
  expect(play.panel.show).toMatchObject({ npcScale: 1.5, timer: { totalMs: 600_000 }, players: ["ada", "bo"] });
  while (play.panel.show.canUndo) expect(play.do(UNDO).token("ada")).toBeUndefined();
});

test("the eraser and Clear effects take effects and traces from this card, and never its darkness", () => {
  const play = new Play().do(paint("fog", [9, 9]), go("lower"), reveal(WEST));
  play.do(paint("water", [100, 100]), cast("freeze", [100, 100]), cast("darkness", [900, 500]));
  expect(kinds(play.do({ type: "erase", radius: 20, points: [[110, 110]] }))).toEqual(["gloom"]);
  expect(play.do({ type: "clear-effects" }).panel).toMatchObject({ effects: [], darkness: [reveal(WEST).stroke] });
  expect(kinds(play.do(go("upper")))).toEqual(["fog"]);
});

test("summoned NPCs are numbered through the show, and only NPCs take the shared scale", () => {
  const summon = { type: "summon", npc: "goblin", at: [25, 25], hidden: false };
  const play = new Play().do(summon, go("lower"), summon, party(true, ["ada"]));
  play.do({ type: "arrange", change: { npcScale: 2 } });
  const sizes = Object.fromEntries(play.panel.pieces.tokens.map(({ name, size }) => [name, size]));
  expect(sizes).toEqual({ Sentry: 2, "Count Orlok": 2, Chest: 1, "Goblin 2": 2, Ada: 1 });
});

test("a path is walked once or in a loop, and pauses", () => {
  const walk = (id, action) => ({ type: "walk", id, action });
  const play = new Play().do(walk("patrol", "go"), wait(42_000), walk("patrol", "pause"), wait(9000));
  expect(play.token("patrol")).toMatchObject({ at: [225, 125], stretch: null });
  play.do(go("gate"), walk("runner", "go"), wait(60_000));
  expect(play.token("runner")).toMatchObject({ at: [625, 325], stretch: null });
  expect(tabletop.due(play.show).running).toBe(false);
});

test("undoing a deletion brings the token back with all that it had", () => {
  const play = new Play().do(...AN_EVENING, wait(3000), { type: "walk", id: "patrol", action: "pause" });
  const before = mapOf(play);
  const creatures = before.pieces.tokens.filter(({ kind }) => kind !== "player");
  for (const { id } of creatures) play.do(change(id, { removed: true }));
  expect(play.panel.pieces.tokens.map(({ id }) => id)).toEqual(["ada", "bo"]);
  expect(mapOf(play.do(...creatures.map(() => UNDO)))).toEqual(before);
});

test("any edits of a card can be undone to the start and redone, whatever was done on another since", () => {
  const undoable = [
    "stroke",
    "door",
    "paint",
    "cast",
    "erase",
    "clear-effects",
    "token",
    "summon",
    "pin",
    "marker",
    "trap",
  ];
  fc.assert(
    fc.property(fc.array(fc.oneof(...undoable.map((type) => SENT[type])), { maxLength: 25, size: "max" }), (edits) => {
      const play = new Play();
      for (const edit of edits) play.try(edit);
      const edited = mapOf(play);
      play.do(go("lower"), reveal(EAST), go("upper"), ...edits.map(() => UNDO));
      expect(mapOf(play)).toEqual(mapOf(new Play()));
      expect(mapOf(play.do(...edits.map(() => REDO)))).toEqual(edited);
      expect(play.do(go("lower")).panel.darkness).toHaveLength(1);
    }),
    { seed: 14, numRuns: Number(process.env.FUZZ_RUNS ?? 60) },
  );
});

test("turns go from the highest down, round after round, and pass on from one who leaves the fight", () => {
  const [ada, bo, patrol] = [fighter("ada", "Ada", 3), fighter("bo", "Bo", 18), fighter("patrol", "Sentry", 9)];
  const play = new Play().do({ type: "combatants", rows: [ada, bo, patrol] });
  const turns = [1, 1, 1, 1, -1, -1].map((step) => {
    const { round, turn } = play.do({ type: "turn", step }).panel.show.initiative;
    return `${round} ${turn}`;
  });
  expect(turns).toEqual(["1 bo", "1 patrol", "1 ada", "2 bo", "1 ada", "1 patrol"]);
  expect(play.do({ type: "combatants", rows: [ada, bo] }).panel.show.initiative.turn).toBe("ada");
});

test("a calibrated TV draws a cell one inch wide, wherever the camera is and whatever the window", () => {
  const { ground } = new Play().tv;
  for (const width of [1280, 3840]) {
    const frame = framing(ground, { width, height: 720 }, { camera: EAST, inch: 40, turns: true });
    expect([(width / frame.width) * ground.grid.cell, frame.x + frame.width / 2]).toEqual([40, 900]);
  }
});

test("the initiative covers none of the map, unless the GM has aimed the camera", () => {
  const { ground } = new Play().tv;
  const widthOf = (aim) => framing(ground, { width: 1920, height: 1080 }, { inch: null, ...aim }).width;
  expect(widthOf({ camera: null, turns: false })).toBe(1200);
  expect(widthOf({ camera: null, turns: true })).toBe(1500);
  expect(widthOf({ camera: EAST, turns: true })).toBe(1200);
});

test("rubbing where no effect lies is no step of undo", () => {
  const play = new Play().do(paint("fog", [100, 100]), { type: "erase", radius: 5, points: [[900, 600]] });
  expect(kinds(play.do({ type: "undo" }))).toEqual([]);
});

test("a long evening replays with every stroke and effect, in order", () => {
  const play = new Play();
  const before = play.panel.darkness;
  const spots = Array.from({ length: 1000 }, (_, x) => [x, 100]);
  for (const spot of spots) play.do(reveal(WEST), paint("fog", spot), cast("ray", spot));
  expect(play.panel.darkness).toHaveLength(before.length + spots.length);
  expect(play.panel.effects.flatMap(({ points }) => points)).toEqual(spots);
});
