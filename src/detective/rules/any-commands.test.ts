import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PresenceTracker } from "../../live/presence.ts";
import { leaksIn, secretsOf } from "../server/testing/secrets.ts";
import { YES } from "./bet.ts";
import { detective } from "./detective.ts";
import { markOf } from "./marks.ts";
import { Listeners } from "./testing/listeners.ts";
import { fieldsOf, Night, picker, played, right, viewOf, wrong } from "./testing/night.ts";

const DEVICES = ["a", "b", "c", "d", "e"];
const secrets = secretsOf(played);

/** Each takes the night and a source of choices, and sends one command that may or may not be in turn. */
const MOVES = [
  ...Array(9).fill((night) => night.next({ confirmed: true })),
  ...Array(3).fill((night, pick) => night.wait(pick([1000, 11_000, 61_000, 1_800_000]))),
  ...Array(4).fill((night, pick) => night.edit(pick(DEVICES), answers(night, pick))),
  ...Array(4).fill((night, pick) => night.handIn(pick(DEVICES), answers(night, pick))),
  ...Array(4).fill((night, pick) =>
    night.host("rule", { key: night.console.marking.queue[0]?.key ?? "", correct: pick([true, false]) }),
  ),
  ...Array(2).fill((night) => night.host("set-paused", { stage: stageOf(night), paused: false })),
  (night, pick) =>
    night.jobs[0] &&
    night.judge(night.jobs[0], {
      ok: true,
      verdict: {
        correct: pick([true, false]),
        confidence: pick([0.6, 0.99]),
        calibrated: true,
        reason: played.canon.how,
      },
    }),
  (night, pick) => night.register(pick(DEVICES)),
  (night, pick) => night.phone(pick(DEVICES), "join-team", { code: pick(night.game.teams)?.code ?? "", nickname: "" }),
  (night, pick) => night.phone(pick(DEVICES), pick(["take-captaincy", "buy-hint"]), { term: pick([1, 1, 2]) }),
  (night, pick) => night.phone(pick(DEVICES), pick(["pass-captaincy", "remove-member"]), { device: pick(DEVICES) }),
  (night, pick) => night.phone(pick(DEVICES), "dispute", { field: pick(fieldsOf(pick([1, 2, 3, 4]))).id, note: "" }),
  (night, pick) => night.phone(pick(DEVICES), "next", { from: night.place }),
  (night, pick) =>
    night.do(
      { role: "screen", id: "s" },
      pick([
        { type: "next", from: night.place },
        { type: "line-heard", take: night.game.takes },
      ]),
    ),
  (night, pick) => night.host("play-line", { story: pick(["briefing", "interlude"]), line: pick([0, 1, 2]) }),
  (night) => night.host("back", { from: night.place }),
  (night) => night.host("undo-ruling", { number: night.game.marking.rulingCount }),
  (night, pick) => night.outage(pick([6000, 600_000])),
  (night, pick) => night.host(pick(["add-time", "close-forms"]), { stage: stageOf(night) }),
  (night, pick) => night.host("extend-team", { stage: stageOf(night), team: team(pick) }),
  (night, pick) => night.host("unlock", { stage: stageOf(night), team: team(pick), reason: "a slip" }),
  (night, pick) =>
    night.host("enter-paper", { stage: stageOf(night), team: team(pick), answers: answers(night, pick) }),
  (night, pick) => night.host("settle-late", { stage: stageOf(night), team: team(pick), accept: pick([true, false]) }),
  (night, pick) => night.host("set-void", { field: pick(fieldsOf(stageOf(night))).id, void: pick([true, false]) }),
  (night, pick) =>
    night.host("correct-points", {
      stage: pick([1, 2, 3, 4]),
      team: team(pick),
      points: pick([-7, 13]),
      comment: "noise",
    }),
];
const team = (pick) => pick(["t1", "t2", "t3"]);
const stageOf = (night) => night.game.position.stage ?? 4;

function answers(night, pick) {
  const chosen = [1, 2, 3]
    .map(() => pick(fieldsOf(stageOf(night))))
    .map((field) => [field.id, pick([right, wrong])(field)]);
  return { ...Object.fromEntries(chosen), ...(stageOf(night) === 3 && pick([{}, { sure: YES }])) };
}

function expectTotalsToAddUp({ table, game: { forms, marking } }) {
  for (const row of table) {
    const entries = Object.values(forms[row.team] ?? {}).flatMap((handIn) => Object.entries(handIn.entries));
    const parts = [
      ...entries.map(([id, entry]) => markOf(marking, id, entry).points),
      ...marking.corrections.filter((made) => made.team === row.team).map(({ points }) => points),
      0 - (marking.hints[row.team] ?? 0),
    ];
    expect([row.total, row.total]).toEqual(
      [parts, row.stages].map((list) => list.reduce((sum, points) => sum + points, 0)),
    );
  }
}

function expectHandInsToStand(before, night) {
  const logged = night.game.protocol.slice(before.protocol.length).map(({ action }) => action);
  for (const [id, forms] of Object.entries(before.forms)) {
    for (const [stage, handIn] of Object.entries(forms)) {
      if (night.game.forms[id]?.[stage] === handIn) continue;
      const excuses = handIn.by === "captain" ? ["unlocked"] : ["unlocked", "paper-entered"];
      expect(logged.filter((action) => excuses.includes(action))).toHaveLength(1);
    }
  }
}

test("whatever anyone sends, no secret shows early, hand-ins stand, totals add up, and the log replays", () => {
  const reached = new Set();
  const moves = fc.array(fc.tuple(fc.nat(MOVES.length - 1), fc.nat()), { minLength: 150, maxLength: 250, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom("LOBBY", "STAGE_2/brief", "STAGE_4/brief"), fc.noBias(moves), (at, sequence) => {
      const night = new Night({ teams: 3, at });
      for (const [move, seed] of sequence) {
        const pick = picker(seed);
        const before = night.game;
        MOVES[move](night, pick);
        if (night.game === before) continue;
        expectHandInsToStand(before, night);
        expectTotalsToAddUp(night);
        for (const view of [night.sees(pick(DEVICES)), night.screen]) {
          const hint = view.team && view.team.id in night.game.marking.hints;
          expect(
            leaksIn(JSON.stringify(view), night.game.position, secrets).filter(
              (what) => !(hint && what === "the hint"),
            ),
          ).toEqual([]);
        }
      }
      reached.add(night.game.position.at);
      const replayed = night.events.reduce(
        (game, { json, stamp }) => detective.evolve(game, detective.upcast(detective.version, json), stamp),
        null,
      );
      expect(replayed).toEqual(night.game);
    }),
    { seed: 20_240_607, numRuns: 20 },
  );
  expect([...reached]).toContain("REVEAL");
});

const WORDS = ["a rope", "A rope!", "the candlestick", "for the money"];
const ownWords = (night, pick) =>
  Object.fromEntries(
    fieldsOf(stageOf(night)).flatMap(({ id, rubric }) => (rubric ? [[id, { text: pick(WORDS) }]] : [])),
  );
const anyTeam = (night, pick) => pick(night.game.teams)?.id ?? "";
const anyKey = (night, pick) => {
  const entries = Object.values(night.game.forms[anyTeam(night, pick)] ?? {}).flatMap((form) =>
    Object.values(form.entries),
  );
  return pick(entries)?.key ?? "";
};
const MORE_MOVES = [
  ...MOVES,
  ...Array(4).fill((night, pick) => night[pick(["edit", "handIn", "handIn"])](pick(DEVICES), ownWords(night, pick))),
  ...Array(4).fill((night, pick) => {
    const job = pick(night.jobs.filter(({ kind }) => kind === "judge"));
    const verdict = { correct: pick([true, false]), confidence: pick([0.6, 0.99]), calibrated: true, reason: "so" };
    if (job)
      night.judge(
        job,
        pick([
          { ok: true, verdict },
          { ok: true, verdict },
          { ok: false, cause: "timeout" },
        ]),
      );
  }),
  ...Array(2).fill((night, pick) =>
    night.host("rule", { key: anyKey(night, pick), correct: pick([true, false]), comment: pick(["", "so"]) }),
  ),
  ...Array(2).fill((night, pick) =>
    night.phone(pick(DEVICES), "dispute", { field: anyKey(night, pick).split("|")[0], note: "why" }),
  ),
  ...Array(3).fill((night, pick) =>
    night.tracker.note(
      pick([...DEVICES.map((id) => ({ role: "player", id })), { role: "screen", id: "s" }]),
      pick([{ online: true }, { online: false }, { activeAt: night.now }, { status: `loaded ${stageOf(night)}` }]),
    ),
  ),
  ...Array(3).fill((night, pick) => night.host("step-round", { stage: stageOf(night), beat: pick([0, 1, 2, 5, 10]) })),
  (night, pick) => night.host("set-break", { stage: stageOf(night), minutes: pick([0, 5]) }),
  (night, pick) => night.host("show-rules", { on: pick([true, false]) }),
  (night, pick) => night.host("pick-answer", { key: anyKey(night, pick), on: pick([true, true, false]) }),
  (night) => night.host("retry-judge"),
  ...Array(3).fill((night, pick) => night.phone(pick(DEVICES), "buy-hint", { term: 1 })),
  (night, pick) => night.host("rename-team", { team: anyTeam(night, pick), name: pick(WORDS) }),
  (night, pick) =>
    pick([
      () => night.host("merge-teams", { from: anyTeam(night, pick), into: anyTeam(night, pick) }),
      () => night.host("remove-team", { team: anyTeam(night, pick) }),
      () => night.host("add-team", { name: pick(WORDS), emoji: "🦉", players: 3 }),
    ])(),
];

test("whatever anyone sends, patches keep every view as it would be built afresh from the log", () => {
  const seen = new Set();
  const actors = [
    { role: "host", id: "host" },
    { role: "screen", id: "s" },
    ...[...DEVICES, "guest"].map((id) => ({ role: "player", id })),
  ];
  const moves = fc.array(fc.tuple(fc.nat(MORE_MOVES.length - 1), fc.nat()), { minLength: 200, maxLength: 200 });
  const starts = fc.constantFrom("STAGE_1/play", "STAGE_2/play", "STAGE_3/play", "STAGE_4/play");
  fc.assert(
    fc.property(fc.noBias(starts), fc.noBias(moves), (at, sequence) => {
      const night = Object.assign(new Night({ teams: 4, at }), { tracker: new PresenceTracker(0) });
      const listeners = new Listeners(night, actors);
      let replayed = null;
      for (const [move, seed] of sequence) {
        MORE_MOVES[move](night, picker(seed));
        if (night.events.length === 0 && night.presence === night.tracker.presence) continue;
        night.presence = night.tracker.presence;
        listeners.publish();
        for (const { json, stamp } of night.events.splice(0)) {
          const event = detective.upcast(detective.version, json);
          seen.add(event.type);
          replayed = detective.evolve(replayed, event, stamp);
        }
        // No memo knows any object of a copy.
        const game = structuredClone(replayed);
        const fresh = { ...game, published: { forms: game.forms, marking: game.marking } };
        deepStrictEqual(detective.due(night.game), detective.due(fresh));
        for (const actor of actors) {
          const view = JSON.parse(JSON.stringify(viewOf(fresh, night.presence, actor)));
          for (const held of listeners.of(actor)) deepStrictEqual(held.view, view);
        }
      }
    }),
    { seed: 15, numRuns: 9, endOnFailure: true },
  );
  const wanted = [
    "teams-merged",
    "team-removed",
    "judged",
    "ruled",
    "ruling-undone",
    "disputed",
    "hint-bought",
    "round-stepped",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
