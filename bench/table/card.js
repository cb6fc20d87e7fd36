import sharp from "sharp";
import { blankCampaign, blankFigure, blankScene } from "../../dist/tabletop/campaign/blank.js";
import { FIELD_EFFECTS } from "../../dist/tabletop/campaign/kinds.js";

export const MAP = { width: 7680, height: 4320 };
const CELL = 80;
const STROKE_POINTS = 20;

/** The same numbers from 0 to 1 on every run. */
function chance(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

const somewhere = (random) => [Math.round(random() * MAP.width), Math.round(random() * MAP.height)];

export function mapPicture() {
  const random = chance(1);
  const raw = { width: MAP.width / 16, height: MAP.height / 16, channels: 3 };
  const dots = Buffer.alloc(raw.width * raw.height * 3).map(() => 60 + 90 * random());
  return sharp(dots, { raw }).resize(MAP).jpeg().toBuffer();
}

export function busyCampaign(tokens) {
  const random = chance(2);
  const npcs = Array.from({ length: 10 }, (_, kind) => blankFigure(`npc-${kind}`, `Creature ${kind}`, "#d9604f"));
  const placed = Array.from({ length: tokens }, (_, number) => ({
    id: `token-${number}`,
    figure: npcs[number % npcs.length].id,
    label: `Creature ${number}`,
    at: somewhere(random),
    hidden: false,
    path: null,
  }));
  const blank = blankScene("dungeon", "Dungeon", MAP);
  const grid = { ...blank.grid, cell: CELL, visible: true };
  const scene = { ...blank, grid, picture: "map", dark: true, tokens: placed };
  return { ...blankCampaign("Busy"), npcs, scenes: [scene] };
}

/** A wandering brush. One stroke in ten covers, so that about as much of the map is open however many there are. */
export function strokes(count, seed) {
  const random = chance(seed);
  return Array.from({ length: count }, (_, number) => {
    const points = [somewhere(random)];
    while (points.length < STROKE_POINTS)
      points.push(points.at(-1).map((along) => along + Math.round(120 * random() - 60)));
    return { type: "stroke", stroke: { shape: "brush", reveal: number % 10 !== 9, radius: 1.5 * CELL, points } };
  });
}

/** Moves every token, so that a save holds them all, and paints a band of each field effect across the map. */
export function evening(size) {
  const random = chance(3);
  const moves = Array.from({ length: size.tokens }, (_, number) => ({
    type: "token",
    id: `token-${number}`,
    change: { at: somewhere(random) },
  }));
  const effects = FIELD_EFFECTS.map((kind, row) => {
    const points = Array.from({ length: 50 }, (_, dab) => [900 + 120 * dab, ((row + 0.5) * MAP.height) / 4]);
    return { type: "paint", patch: { kind, radius: 4 * CELL, points } };
  });
  return [...strokes(size.strokes, 4), ...moves, ...effects];
}
