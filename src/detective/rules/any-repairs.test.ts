import fc from "fast-check";
import { expect, test } from "vitest";
import { YES } from "./bet.ts";
import { detective } from "./detective.ts";
import { stagesOpened } from "./position.ts";
import { fieldsOf, Night, picker, right, wrong } from "./testing/night.ts";

/** Answers as `stage field answer`. */
function listed(stage, answers) {
  const given = Object.entries(answers).filter(([id]) => id !== "sure");
  return given.map(([id, answer]) => `${stage} ${id} ${JSON.stringify(answer)}`);
}

/** The answers of a team that somebody can see: in its forms, in its draft, or on offer to its captain or the host. */
function inSight(night, { id, members }) {
  const { team, draft, room } = night.sees(members[0].id);
  const stage = room.position.stage ?? 4;
  return [
    ...Object.entries(team.handIns).flatMap(([number, { answers }]) => listed(number, answers)),
    ...(team.handIns[stage] ? [] : listed(stage, draft)),
    ...team.offers.flatMap(({ answers }) => listed(stage, answers)),
    ...night.console.controls.offers.flatMap((offer) => (offer.team === id ? listed(offer.stage, offer.answers) : [])),
  ];
}

/** A night, with the answers that each device's team must still hold. A move lets go of those that it may drop. */
class Ledger extends Night {
  owed = [];
  seen = new Set();

  teamOf(device) {
    return this.game.teamOfDevice[device];
  }

  letGo(team, isDropped) {
    this.owed = this.owed.filter(({ device, answer }) => this.teamOf(device) !== team || !isDropped(answer, device));
  }

  repair(type, content, team) {
    const { shown, forms, refused } = this.preview(type, content);
    if (refused) return;
    const dropped = forms.flatMap(({ stage, dropped }) => listed(stage, dropped));
    if (dropped.length > 0) expect(this.host(type, { ...content, shown: "" })).toBe("drops-answers");
    this.letGo(team, (answer) => dropped.includes(answer));
    expect(this.host(type, { ...content, shown })).toBe("ok");
    this.seen.add(`${type} ${dropped.length > 0 ? "dropping" : "keeping"}`);
  }
}

const stageOf = (night) => night.game.position.stage ?? 4;
const anyStage = (night, pick) => pick([stageOf(night), Math.max(1, stagesOpened(night.game.position) - 1)]);

function answers(stage, pick) {
  const chosen = [1, 2]
    .map(() => pick(fieldsOf(stage).slice(0, 4)))
    .map((field) => [field.id, pick([right, wrong])(field)]);
  return { ...Object.fromEntries(chosen), ...(stage === 3 && pick([{}, { sure: YES }])) };
}

const sameField = (list) => (answer) =>
  list.some((other) => other.split(" ", 2).join() === answer.split(" ", 2).join());

const write = (how) => (night, pick) => {
  const team = pick(night.game.teams);
  const device = pick(team.members).id;
  const [stage, term] = [anyStage(night, pick), pick([team.term, team.term, 1])];
  const written = answers(stage, pick);
  const [events, draft] = [night.events.length, listed(stage, night.sees(device).draft)];
  if (night[how](device, written, { stage, term }) !== "ok") return;
  const entered = night.events.slice(events).some(({ json }) => /^\{"type":"(edited|handed-in)"/.test(json));
  const isOver = sameField(listed(stage, written));
  // A captain writes over the form that they see, and anyone over what they offered before.
  night.letGo(team.id, (answer, by) => isOver(answer) && (by === device || (entered && draft.includes(answer))));
  night.owed.push(...listed(stage, written).map((answer) => ({ device, answer })));
};

const MOVES = [
  ...Array(5).fill(write("edit")),
  write("handIn"),
  ...Array(3).fill((night) => night.place === "GRADING_4" || night.next({ confirmed: true })),
  ...Array(2).fill((night, pick) => night.wait(pick([11_000, 61_000, 1_800_000]))),
  (night, pick) => night.host("rule", { key: night.console.marking.queue[0]?.key ?? "", correct: pick([true, false]) }),
  (night) => night.host("undo-ruling", { number: night.game.marking.rulingCount }),
  (night, pick) => night.host("set-void", { field: pick(fieldsOf(1)).id, void: pick([true, false]) }),
  ...Array(3).fill((night, pick) => {
    const device = pick(pick(night.game.teams).members).id;
    const missed = night
      .sees(device)
      .results.flatMap(({ fields }) => fields.filter(({ mark }) => mark.state === "wrong"));
    night.phone(device, "dispute", { field: pick(missed)?.field ?? "q1", note: "" });
  }),
  (night, pick) => {
    const { id: team, members } = pick(night.game.teams);
    night.host("assign-captain", { team, device: pick(members).id });
  },
  (night, pick) =>
    night.host("extend-team", { stage: stageOf(night), team: pick(night.game.teams).id, minutes: pick([2, 2, -1]) }),
  (night, pick) => night.host("unlock", { stage: stageOf(night), team: pick(night.game.teams).id, reason: "a slip" }),
  (night, pick) => {
    const [from, into] = [pick(night.game.teams).id, pick(night.game.teams).id];
    if (night.game.teams.length > 2) night.repair("merge-teams", { from, into }, from);
  },
  ...Array(2).fill((night, pick) => {
    const [team, stage] = [pick(night.game.teams).id, anyStage(night, pick)];
    const cleared = pick([{}, {}, { [fieldsOf(stage)[0].id]: null }]);
    night.repair("enter-paper", { team, stage, answers: { ...answers(stage, pick), ...cleared } }, team);
  }),
  (night, pick) => {
    const offer = pick(night.console.controls.offers);
    if (!offer) return;
    const { id, team, stage } = offer;
    const accept = pick([true, false]);
    // The console shows each offered answer beside the one that it would replace.
    const offered = listed(stage, offer.answers);
    const counted = listed(stage, night.console.marking.sheets[team][stage]?.answers ?? {});
    night.letGo(team, (answer) => (accept ? counted.filter(sameField(offered)) : offered).includes(answer));
    expect(night.host("settle-late", { team, stage, offer: id, accept })).toBe("ok");
    night.seen.add("settle-late");
  },
  (night, pick) => {
    const { id: team, captain, term } = pick(night.game.teams);
    const [{ team: own, draft }, stage] = [night.sees(captain), stageOf(night)];
    const offer = pick(own.offers);
    const take = Object.keys(offer?.answers ?? {}).filter(() => pick([true, false]));
    if (night.phone(captain, "settle-offer", { stage, term, madeAt: night.now, offer: offer?.id ?? 0, take }) !== "ok")
      return;
    const offered = listed(stage, offer.answers);
    const shown = [...offered, ...listed(stage, draft).filter(sameField(offered))];
    night.letGo(team, (answer) => shown.includes(answer) && !listed(stage, night.sees(captain).draft).includes(answer));
    night.seen.add("settle-offer");
  },
];

function expectNothingLost(night) {
  const { queue } = night.console.marking;
  for (const team of night.game.teams) {
    const owed = night.owed.filter(({ device }) => night.teamOf(device) === team.id).map(({ answer }) => answer);
    const held = inSight(night, team);
    expect(owed.filter((answer) => !held.includes(answer))).toEqual([]);

    const results = night.sees(team.members[0].id).results.flatMap(({ fields }) => fields);
    const waiting = results.filter(({ dispute }) => dispute?.settled === false).map(({ field }) => field);
    const queued = queue
      .filter(({ disputes }) => disputes.some((made) => made.team === team.id))
      .map(({ field }) => field);
    expect(queued.sort()).toEqual(waiting.sort());
    if (results.some(({ dispute }) => dispute?.replaced)) night.seen.add("a disputed answer replaced");
  }
}

test("whatever the host repairs, no answer goes unshown, every dispute is queued or settled, and the log replays", () => {
  const seen = new Set();
  const moves = fc.array(fc.tuple(fc.nat(MOVES.length - 1), fc.nat()), { minLength: 120, maxLength: 160, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(1, 1, 2, 3), fc.noBias(moves), (stage, sequence) => {
      const night = Object.assign(new Ledger({ teams: 5, at: `STAGE_${stage}/play` }), { seen });
      for (const device of ["a", "b", "c"]) night.join(`${device}'s mate`, device);
      for (const [move, seed] of sequence) {
        const pick = picker(seed);
        const before = night.game;
        MOVES[move](night, pick);
        if (night.game !== before) expectNothingLost(night);
      }
      const replay = (game, { json, stamp }) =>
        detective.evolve(game, detective.upcast(detective.version, json), stamp);
      expect(night.events.reduce(replay, null)).toEqual(night.game);
    }),
    { seed: 20_261_229, numRuns: 20 },
  );
  expect([...seen].sort()).toEqual([
    "a disputed answer replaced",
    "enter-paper dropping",
    "enter-paper keeping",
    "merge-teams dropping",
    "merge-teams keeping",
    "settle-late",
    "settle-offer",
  ]);
});
