import fc from "fast-check";
import { freeze } from "immer";
import { expect, test } from "vitest";
import { hostCommand } from "./commands.ts";
import { tabletop } from "./tabletop.ts";
import { AN_EVENING, cast, change, EAST, fighter, go, keep, paint, party, reveal, WEST } from "./testing/keep.ts";
import { Play, WEEK, wait } from "./testing/play.ts";
import { CARDS, evening, SENT } from "./testing/whims.ts";

const SEED = { seed: 20_300_104, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

/** What the GM sees on the map. Where a walker is heading is left out, and where he stands is not. */
function mapOf({ panel: { ground, darkness, effects, pieces, plan } }) {
  const tokens = pieces.tokens.map(({ stretch: _, ...token }) => token);
  return { ground, darkness, effects, plan, ...pieces, tokens };
}

function played(commands, campaign = keep()) {
  const play = new Play(campaign);
  for (const command of commands) play.try(command);
  return play;
}

test("the random evenings hold every command that a panel can send, but the end", () => {
  const types = hostCommand.def.left.options.map(({ shape }) => shape.type.value);
  expect([...Object.keys(SENT), "end"].sort()).toEqual(types.sort());
});

test("after any evening, a save keeps all that it should, drops the rest, and leaves the campaign alone", () => {
  fc.assert(
    fc.property(evening, (commands) => {
      const before = played(commands, freeze(keep(), true));
      const after = before.nextWeek().do(wait(60_000));
      const { timer, npcScale, camera, materials, avatars, initiative, players, playersShown } = before.panel.show;
      const ranFor = timer && timer.since !== null ? before.now - timer.since : 0;

      expect(after.panel.show).toEqual({
        ...{ npcScale, camera, materials, avatars, initiative, players, playersShown },
        timer: timer && { totalMs: timer.totalMs, leftMs: Math.max(0, timer.leftMs - ranFor), since: null },
        // Everything else is as in a show that has just been launched.
        ...{ casts: [], rolls: [], line: null, skipped: [], endRequests: 0, ended: false, changed: true },
        ...{ canUndo: false, canRedo: false, canGoBack: false, setup: new Play().panel.show.setup },
      });
      expect(mapOf(after)).toEqual(mapOf(before));
      expect(after.save().table).toEqual(before.save().table);
      for (const card of [...CARDS, ...CARDS.slice(0, 1)]) {
        expect(mapOf(after.do(go(card)))).toEqual(mapOf(before.do(go(card))));
        expect(after.panel.pieces.tokens.filter(({ stretch }) => stretch)).toEqual([]);
      }
      expect(after.panel.pieces.tokens.filter(({ kind }) => kind === "player")).toEqual([]);
      expect(after.show.campaign).toEqual(keep());
    }),
    SEED,
  );
});

test("after any evening, the stored log gives back the very same show", () => {
  fc.assert(
    fc.property(evening, (commands) => {
      const play = played(commands);
      play.save();
      const replay = (show, { at, event }) =>
        tabletop.evolve(show, tabletop.upcast(tabletop.version, JSON.stringify(event)), { at });
      expect(play.log.reduce(replay, null)).toEqual(play.show);
    }),
    { ...SEED, numRuns: 40 },
  );
});

test("a save holds the card, its darkness, markers, traps, tokens, effects, and what lies over the scene", () => {
  const { table } = new Play().do(...AN_EVENING, wait(4000)).save();
  expect(table).toEqual({
    card: "upper",
    cards: {
      gate: expect.objectContaining({ scene: "yard", effects: [paint("rain", [300, 300]).patch] }),
      upper: {
        scene: "crypt",
        strokes: [reveal(WEST).stroke, expect.objectContaining({ shape: "brush", reveal: false })],
        effects: [paint("fire", [300, 450]).patch, paint("ice", [450, 550]).patch],
        tokens: { lurker: { hidden: false }, hoard: { at: [425, 225] } },
        summoned: [{ id: expect.any(String), figure: "goblin", number: 1, at: [175, 275], hidden: true }],
        markers: { lever: { shown: true } },
        pins: [{ id: "blood", at: [400, 100], label: "Blood", shown: false }],
        traps: { pit: "disarmed" },
        doors: { "oak-door": true },
        walks: { patrol: { travelled: 200, at: [325, 125] } },
      },
    },
    npcScale: 1.5,
    timer: { totalMs: 600_000, leftMs: 596_000 },
    party: { players: ["ada", "bo"], shown: true, at: { ada: [275, 225], bo: expect.any(Array) } },
    camera: WEST,
    materials: ["letter"],
    avatars: ["vampire"],
    initiative: { round: 1, turn: "ada", rows: [fighter("ada", "Ada", 17), fighter("lurker", "Count Orlok", 12)] },
  });
});

test("a timer and a patrol load paused, and go on from where they stopped", () => {
  const play = new Play().do(...AN_EVENING, wait(4000)).nextWeek();
  play.do(wait(WEEK), { type: "walk", id: "patrol", action: "go" }, { type: "run-timer", running: true }, wait(2000));
  expect([play.token("patrol").at, play.save().table.timer.leftMs]).toEqual([[425, 125], 594_000]);
});

test("players who were not shown have no places in a save, and nor have those on a card that was left", () => {
  const empty = { players: ["ada", "bo"], shown: false, at: {} };
  expect(new Play().do(party(true), party(false)).save().table.party).toEqual(empty);
  const { table } = new Play().do(party(true), change("ada", { at: [77, 88] }), go("gate")).save();
  expect([table.party, table.cards]).toEqual([empty, {}]);
});

test("of the action effects only ice and the dark spot are saved", () => {
  const spells = ["lightning", "ray", "poison", "explosion", "freeze", "darkness"];
  const { panel } = new Play().do(...spells.map((kind) => cast(kind, [100, 100]))).nextWeek();
  expect([panel.effects.map(({ kind }) => kind), panel.show.casts]).toEqual([["ice", "gloom"], []]);
});

const ROLL = { id: "roll", notation: "d4", dice: [], total: 3, secret: false };

test.each([
  ["time passing", false, [wait(700_000)]],
  ["a roll", false, [{ type: "rolled", roll: ROLL }]],
  ["a spell that leaves nothing", false, [cast("lightning", [1, 1])]],
  ["a blackout", false, [{ type: "set-up", change: { blackout: true } }]],
  ["a stroke that is undone", false, [reveal(EAST), { type: "undo" }]],
  ["a token that is put back", false, [change("hoard", { at: [1, 1] }), change("hoard", { at: [425, 225] })]],
  ["a stroke", true, [reveal(EAST)]],
  ["a spell that leaves ice", true, [cast("freeze", [1, 1])]],
  ["another card", true, [go("gate")]],
  ["the camera", true, [{ type: "arrange", change: { camera: EAST } }]],
  ["the next turn", true, [{ type: "turn", step: 1 }]],
  ["pausing the timer later", true, [wait(1000), { type: "run-timer", running: false }]],
])("the table has changed after %s: %s", (_, changed, commands) => {
  const play = new Play().do(...AN_EVENING, wait(10));
  play.save();
  expect(play.do(...commands).panel.show.changed).toBe(changed);
  expect(play.try({ type: "end", discard: false })).toBe(changed ? "unsaved" : null);
});

test("a show that is new or just loaded cannot end without the question", () => {
  for (const play of [new Play(), new Play().nextWeek()]) {
    expect(play.try({ type: "end", discard: false })).toBe("unsaved");
    expect(play.do({ type: "end", discard: true }).tv.show.ended).toBe(true);
  }
});

test("what is done while a save is being written stays unsaved", () => {
  const play = new Play().do({ type: "begin-save", press: "one" }, reveal(WEST), { type: "finish-save", press: "one" });
  expect([play.show.saved.table.cards, play.panel.show.changed]).toEqual([{}, true]);
});
