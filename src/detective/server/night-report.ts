import { z } from "zod";
import { type Field, STAGE, STAGES, type StageNumber } from "../case/case.ts";
import { anyField, stageNumber } from "../case/compiled.ts";
import { formatTime, parseTime } from "../case/time.ts";
import { spell, truthOf } from "../rules/answers.ts";
import type { Entry, Game } from "../rules/game.ts";
import { markOf } from "../rules/marks.ts";

const MISTAKES_SHOWN = 3;

const [text, count] = [z.string(), z.number()];

const fieldReport = anyField.pick({ id: true, topic: true, label: true, suspect: true }).extend({
  stage: stageNumber,
  truth: text,
  right: count,
  wrong: count,
  blank: count,
  mistakes: z.array(z.object({ text, teams: count })).describe("The commonest wrong answers"),
});
export type FieldReport = z.output<typeof fieldReport>;

const part = z.enum(["culprit", "decoy", "bystander"]);

/** How a case played, with no team named. */
export const nightReport = z.object({
  title: text,
  date: text,
  venue: text,
  rehearsal: z.boolean(),
  teams: count,
  solved: count,
  hints: count,
  stars: z.array(count),
  fields: z.array(fieldReport),
  suspects: z.array(z.object({ name: text, part, bets: count, sure: count, accusations: count })),
});
export type NightReport = z.output<typeof nightReport>;

function commonest(field: Field, entries: Entry[]): FieldReport["mistakes"] {
  const byKey = new Map<string, { text: string; teams: number }>();
  for (const { key, answer } of entries) {
    const typed = spell(field, answer);
    const time = field.kind === "time" ? parseTime(typed) : null;
    const same = byKey.get(key) ?? { text: time === null ? typed : formatTime(time), teams: 0 };
    byKey.set(key, { ...same, teams: same.teams + 1 });
  }
  return [...byKey.values()].sort((a, b) => b.teams - a.teams).slice(0, MISTAKES_SHOWN);
}

export function reportOn({ case: played, settings, rehearsal, teams, forms, marking, ratings }: Game): NightReport {
  // A team that never answered anything was a test or a no-show, and says nothing about the case.
  const playing = teams.filter(({ id }) =>
    STAGES.some((stage) => Object.keys(forms[id]?.[stage]?.entries ?? {}).length),
  );
  const entriesOf = (stage: StageNumber, field: string): Entry[] =>
    playing.flatMap(({ id }) => forms[id]?.[stage]?.entries[field] ?? []);
  const naming = (entries: Entry[], suspect: string): Entry[] =>
    entries.filter(({ answer }) => "option" in answer && answer.option === suspect);

  const fields = STAGES.flatMap((stage) =>
    played.stages[stage].fields
      .filter(({ id }) => !marking.voided.includes(id))
      .map((field): FieldReport => {
        const entries = entriesOf(stage, field.id);
        const wrong = entries.filter((entry) => markOf(marking, field.id, entry).state !== "right");
        return {
          id: field.id,
          topic: field.topic,
          label: field.label,
          stage,
          suspect: played.suspects.find(({ id }) => id === field.suspect)?.name ?? null,
          truth: truthOf(field),
          right: entries.length - wrong.length,
          wrong: wrong.length,
          blank: playing.length - entries.length,
          mistakes: commonest(field, wrong),
        };
      }),
  );
  return {
    title: played.title,
    date: settings.date,
    venue: settings.venue,
    rehearsal,
    teams: playing.length,
    solved: naming(entriesOf(STAGE.reconstruction, "who"), played.canon.who).length,
    hints: playing.filter(({ id }) => id in marking.hints).length,
    stars: Object.values(ratings),
    fields,
    suspects: played.suspects.map(({ id, name }) => ({
      name,
      part: id === played.canon.who ? "culprit" : id === played.decoy ? "decoy" : "bystander",
      bets: naming(entriesOf(STAGE.bet, "bet"), id).length,
      sure: naming(entriesOf(STAGE.bet, "bet"), id).filter(({ sure }) => sure).length,
      accusations: naming(entriesOf(STAGE.reconstruction, "who"), id).length,
    })),
  };
}
