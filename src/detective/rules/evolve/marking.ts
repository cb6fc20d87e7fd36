import { fieldOfKey } from "../answers.ts";
import type { MarkingEvent } from "../events.ts";
import type { Game, Marking } from "../game.ts";

type Judged = Extract<MarkingEvent, { type: "judged" }>;

export function withJudgement(game: Game, { key, judgement }: Judged): Game {
  return { ...game, marking: { ...game.marking, judgements: { ...game.marking.judgements, [key]: judgement } } };
}

function teach(marking: Marking, key: string): void {
  const revision = Math.max(0, ...Object.values(marking.taught)) + 1;
  marking.taught[fieldOfKey(key)] = revision;
  marking.unfiled[key] = revision;
}

export function applyMarkingEvent(marking: Marking, event: Exclude<MarkingEvent, Judged>): void {
  switch (event.type) {
    case "judge-retried":
      for (const [key, judgement] of Object.entries(marking.judgements)) {
        if (judgement.kind === "failure" || !judgement.calibrated) delete marking.judgements[key];
      }
      break;
    case "reconsidered":
      Object.assign(marking.judgements, event.judgements);
      break;
    case "ruling-filed":
      delete marking.unfiled[event.key];
      break;
    case "ruled": {
      const { type: _, ruling, ...origin } = event;
      const number = ++marking.rulingCount;
      marking.history.push({ ...origin, number, previous: marking.rulings[event.key] ?? null });
      marking.rulings[event.key] = ruling;
      if (event.teaches) teach(marking, event.key);
      for (const dispute of marking.disputes) if (dispute.key === event.key) dispute.settledBy ??= number;
      break;
    }
    case "ruling-undone": {
      const undone = marking.history.pop();
      marking.lastUndone = event.key;
      if (undone?.teaches) teach(marking, event.key);
      if (undone?.previous) marking.rulings[event.key] = undone.previous;
      else delete marking.rulings[event.key];
      for (const dispute of marking.disputes) if (dispute.settledBy === undone?.number) dispute.settledBy = null;
      break;
    }
    case "disputed":
      marking.disputes.push({
        team: event.team,
        field: event.field,
        key: event.key,
        note: event.note,
        settledBy: null,
      });
      break;
    case "void-set":
      marking.voided = [...marking.voided.filter((id) => id !== event.field), ...(event.void ? [event.field] : [])];
      break;
    case "points-corrected":
      marking.corrections.push(event.correction);
      break;
    default:
      event satisfies never;
  }
}
