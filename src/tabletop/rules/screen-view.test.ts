import fc from "fast-check";
import { expect, test } from "vitest";
import { BuiltPart } from "../../live/built-part.ts";
import { isInside, isNearLine } from "../campaign/geometry.ts";
import { tabletop } from "./tabletop.ts";
import { cast, change, cover, EAST, fighter, keep, paint, reveal, WEST } from "./testing/keep.ts";
import { Play, wait } from "./testing/play.ts";
import { evening } from "./testing/whims.ts";

/** Paints the strokes in order, as the stage does. */
function isDark({ ground, darkness }, at) {
  const reaches = ({ shape, rings, points, radius }) =>
    shape === "all" || (shape === "area" ? isInside(at, rings) : isNearLine(at, points, radius));
  return darkness.reduce((dark, stroke) => (reaches(stroke) ? !stroke.reveal : dark), ground.dark);
}

const idsOf = (items) => items.map(({ id }) => id);

test("at every step of any evening the TV is told of just what the players may see", () => {
  fc.assert(
    fc.property(evening, (commands) => {
      const play = new Play();
      for (const command of commands) {
        play.try(command);
        const { panel, tv } = play;
        const wire = JSON.stringify(tv);
        expect(wire).not.toMatch(/abbot|Fears mirrors|secret-roll|oak-door/);
        if (panel.show.setup.blackout) {
          expect(tv).toMatchObject({ ground: null, darkness: [], effects: [], seen: null, overlay: null });
          continue;
        }
        const { tokens, traps, markers } = panel.pieces;
        const visible = idsOf([
          ...tokens.filter(({ hidden, at }) => !hidden && !isDark(panel, at)),
          ...markers.filter(({ shown }) => shown),
          ...traps.filter(({ state, at }) => state !== "hidden" && !isDark(panel, at)),
        ]);
        expect(idsOf(Object.values(tv.seen.pieces).flat())).toEqual(visible);
        const creatures = tokens.filter(({ kind }) => kind !== "player");
        const unseen = idsOf([...creatures, ...markers, ...traps]).filter((id) => !visible.includes(id));
        const hiddenRows = idsOf(panel.show.initiative?.rows.filter(({ hidden }) => hidden) ?? []);
        const secrets = [...unseen.map((id) => `"${id}"`), ...[...unseen, ...hiddenRows].map((id) => `Name of ${id}`)];
        expect(secrets.filter((secret) => wire.includes(secret))).toEqual([]);
      }
    }),
    { seed: 16, numRuns: Number(process.env.FUZZ_RUNS ?? 80) },
  );
});

test("a hidden creature's name is not in the initiative, nor is one in the dark or in a hidden row", () => {
  const rows = [
    fighter("lurker", "Count Orlok", 20),
    fighter("hoard", "Mimic", 15),
    fighter("patrol", "Sentry", 10),
    { id: "lair", name: "The ceiling falls", value: 5, token: null, hidden: true },
  ];
  const play = new Play().do(reveal(WEST), { type: "combatants", rows }, { type: "turn", step: 1 });
  expect(play.tv.seen.order.rows).toMatchObject([{ name: "Sentry", acting: false }]);
  expect(JSON.stringify(play.tv)).not.toMatch(/Orlok|Mimic|ceiling/);
  expect(play.panel.listed).toEqual(["patrol"]);
  play.do(change("lurker", { hidden: false }));
  expect(play.tv.seen.order.rows).toMatchObject([
    { name: "Count Orlok", acting: true, token: "lurker" },
    { name: "Sentry" },
  ]);
});

test("a patrol vanishes at the edge of the dark and comes back, and its way beyond is never told", () => {
  const play = new Play().do(reveal(WEST), { type: "walk", id: "patrol", action: "go" });
  const seenAt = [];
  for (let second = 0; second < 40; second++) {
    const [patrol] = play.tv.seen.pieces.tokens;
    if (patrol) seenAt.push(second);
    for (const [x] of patrol?.stretch.points ?? []) expect(x).toBeLessThanOrEqual(600);
    play.do(wait(1000));
  }
  expect(seenAt).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 31, 32, 33, 34, 35, 36, 37, 38, 39]);
});

test("a drag shows on the TV only while a visible token is carried in the light", () => {
  const play = new Play().do(reveal(WEST));
  const shows = (id, at) => {
    play.gesture = { type: "drag", id, at };
    return play.tv.gesture !== null;
  };
  expect(shows("patrol", [200, 200])).toBe(true);
  expect([shows("patrol", [900, 200]), shows("lurker", [200, 200]), shows("hoard", [200, 200])]).not.toContain(true);
  play.do(cover(WEST));
  expect(shows("patrol", [200, 200])).toBe(false);
});

test("a field effect is told dab by dab, as far as it reaches into what is revealed", () => {
  const dabs = [500, 640, 800, 1100].map((x) => [x, 300]);
  const play = new Play().do({ type: "paint", patch: { kind: "fire", radius: 60, points: dabs } });
  expect(play.do(paint("fog", [900, 600])).tv.effects).toEqual([]);
  expect(play.do(reveal(WEST)).tv.effects).toEqual([{ kind: "fire", radius: 60, points: dabs.slice(0, 2) }]);
  expect(play.do(reveal(EAST)).tv.effects).toEqual(play.panel.effects);
  expect(play.do(cover(WEST), cover(EAST)).tv.effects).toEqual([]);
  expect(play.panel.effects).toHaveLength(2);
});

test("a corridor one cell wide is enough to see the widest fog by", () => {
  for (let y = 0; y < 600; y += 25) {
    const play = new Play().do(paint("fog", [600, 340], 400), reveal({ x: 0, y, width: 1200, height: 50 }));
    expect(play.tv.effects).toHaveLength(1);
  }
});

test("a light is told only once it falls on something revealed", () => {
  const campaign = keep();
  const lamp = (id, at) => ({ id, at, range: 250, color: "#ffffff", power: 1 });
  campaign.scenes[0].lights = [lamp("hall", [100, 100]), lamp("cell", [700, 325]), lamp("far", [1100, 600])];
  const play = new Play(campaign);
  const lit = () => play.tv.ground.lights.map(({ at }) => at[0]);
  expect(lit()).toEqual([]);
  play.do(reveal(WEST));
  expect(lit()).toEqual([100]);
  play.do({ type: "door", id: "oak-door", open: true });
  expect(lit()).toEqual([100, 700]);
  expect(play.panel.ground.lights).toHaveLength(3);
});

test("a spell cast deep in the dark is never told, even when the place is revealed later", () => {
  const play = new Play().do(reveal(WEST), cast("explosion", [650, 300]), cast("freeze", [1000, 300]));
  expect([play.tv.overlay.casts.map(({ kind }) => kind), play.tv.effects]).toEqual([["explosion"], []]);
  play.do(reveal(EAST));
  expect([play.tv.overlay.casts.length, play.tv.effects[0].kind]).toEqual([1, "ice"]);
  expect(play.panel.show.casts).toHaveLength(2);
});

test("the presentation can only ask to end, and a phone sees and does nothing", () => {
  expect(tabletop.parse("screen", { type: "ask-to-end" })).toEqual({ type: "ask-to-end" });
  for (const role of ["screen", "player"]) expect(tabletop.parse(role, reveal(WEST))).toBeNull();
  expect(tabletop.view("player")).toEqual({});
});

test("asking again for the views of an unchanged show builds no part", () => {
  const { show } = new Play();
  const presence = { since: 0, people: new Map() };
  for (const select of ["host", "screen"].flatMap((name) => Object.values(tabletop.view(name)))) {
    expect(new BuiltPart(select(show, presence)).isFrom(select(show, presence))).toBe(true);
  }
});
