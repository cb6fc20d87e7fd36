import fc from "fast-check";
import { FIELD_EFFECTS, SPELLS, TRAP_STATES } from "../../campaign/kinds.ts";
import { area, fighter, MAP } from "./keep.ts";

export const CARDS = ["upper", "lower", "gate", "camp"];

const any = fc.constantFrom;
const yesOrNo = fc.boolean();
const point = fc.tuple(fc.integer({ min: 0, max: MAP.width }), fc.integer({ min: 0, max: MAP.height }));
const points = fc.array(point, { minLength: 1, maxLength: 4 });
const radius = fc.integer({ min: 10, max: 300 });
const rect = fc.tuple(point, radius).map(([[x, y], side]) => ({ x, y, width: 2 * side, height: side }));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const command = (type, fields = {}) => fc.record({ type: any(type), ...fields });
// The first ids that `Play` hands out, which go to summoned NPCs among others.
const tokenId = any("patrol", "lurker", "hoard", "runner", "ada", "bo", "00000001", "00000002");
const markerId = any("lever", "pin-1", "pin-2");
const stroke = fc.oneof(
  fc.record({ shape: any("brush"), reveal: yesOrNo, radius, points }),
  fc.tuple(rect, yesOrNo).map((drawn) => area(...drawn)),
  fc.record({ shape: any("all"), reveal: yesOrNo }),
);
const row = fc
  .tuple(tokenId, fc.integer({ min: 1, max: 20 }), yesOrNo)
  .map(([id, value, hidden]) => fighter(id, `Name of ${id}`, value, hidden));

/** What a panel may send in a show of `keep()`. Many are refused, as on a card that has no such token. */
export const SENT = {
  stroke: command("stroke", { stroke }),
  room: command("room", { at: point, reveal: yesOrNo }),
  door: command("door", { id: any("oak-door"), open: yesOrNo }),
  paint: command("paint", { patch: fc.record({ kind: any(...FIELD_EFFECTS), radius, points }) }),
  cast: command("cast", { spell: fc.record({ kind: any(...SPELLS), at: point, radius }) }),
  erase: command("erase", { radius, points }),
  "clear-effects": command("clear-effects"),
  token: command("token", {
    id: tokenId,
    change: fc.oneof(some({ at: point, hidden: yesOrNo }), any({ removed: true })),
  }),
  summon: command("summon", { npc: any("goblin", "vampire"), at: point, hidden: yesOrNo }),
  party: command("party", { players: fc.subarray(["ada", "bo"]), shown: yesOrNo }),
  walk: command("walk", { id: any("patrol", "runner"), action: any("go", "go", "pause", "rewind") }),
  pin: command("pin", { marker: fc.record({ id: markerId, at: point, label: any("", "Here"), shown: yesOrNo }) }),
  marker: command("marker", {
    id: markerId,
    change: fc.oneof(some({ at: point, shown: yesOrNo }), any({ removed: true })),
  }),
  trap: command("trap", { id: any("pit"), state: any(...TRAP_STATES) }),
  undo: command("undo"),
  redo: command("redo"),
  go: command("go", { card: any(...CARDS, null), leaveCombat: yesOrNo }),
  arrange: command("arrange", {
    change: some({
      camera: fc.option(rect),
      materials: fc.subarray(["letter", "will"]),
      avatars: fc.subarray(["goblin", "vampire"]),
      npcScale: any(0.5, 1, 2),
    }),
  }),
  "set-up": command("set-up", {
    change: some({ blackout: yesOrNo, sight: yesOrNo, muted: yesOrNo, inch: any(40, null) }),
  }),
  combatants: command("combatants", { rows: fc.array(row, { maxLength: 4 }) }),
  turn: command("turn", { step: any(1, 1, -1) }),
  "set-timer": command("set-timer", { ms: any(5000, 600_000, null) }),
  "run-timer": command("run-timer", { running: yesOrNo }),
  cutscene: command("cutscene", { line: any(0, 1, null) }),
};

const roll = yesOrNo.map((secret) => ({
  id: secret ? "secret-roll" : "open-roll",
  notation: "d6",
  dice: [{ sides: 6, value: 4, counted: true }],
  total: 4,
  secret,
}));

export const evening = fc.array(
  fc.oneof(
    ...Object.values(SENT),
    SENT.token,
    command("rolled", { roll }),
    command("wait", { ms: fc.integer({ min: 1, max: 15_000 }) }),
  ),
  { maxLength: 80, size: "max" },
);
