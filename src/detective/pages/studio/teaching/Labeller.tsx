import { type ReactNode, useState } from "react";
import { plainText } from "../../../../judge/examiner.ts";
import type { Example } from "../../../../judge/examples.ts";
import type { Forecast } from "../../../../judge/judge.ts";
import { Button } from "../../../../ui/Button.tsx";
import { digitKeys, useKeys } from "../../../../ui/keys.ts";
import type { Row } from "../examples.ts";
import { t } from "./words.ts";

/** An example whose labels the judge would give with a smaller chance than this is worth a second look. */
const DOUBTFUL = 0.8;

interface Props {
  rows: Row[];
  facts: string[];
  chances: Forecast["chances"];
  /** Null removes the example. */
  onChange(row: Row, example: Example | null): void;
}

function Card({
  row,
  facts,
  guess,
  onDone,
}: {
  row: Row;
  facts: string[];
  guess?: number[] | undefined;
  onDone(example: Example | null): void;
}): ReactNode {
  const [marks, setMarks] = useState(() => row.facts.map((found) => found ?? false));
  const flip = (at: number): void => setMarks((old) => old.with(at, !old[at]));
  const save = (): void => onDone({ answer: row.answer, facts: marks });
  useKeys({ KeyV: save, Delete: () => onDone(null), ...digitKeys(facts, (_, at) => flip(at)) });
  return (
    <>
      <p className="example-answer">{row.answer}</p>
      <fieldset className="stack example-facts">
        <legend className="muted small">{t("which")}</legend>
        {facts.map((fact, at) => (
          <div key={fact} className="row">
            <Button
              look={marks[at] ? "approve" : undefined}
              icon={marks[at] ? "check" : "cross"}
              aria-pressed={marks[at]}
              shortcut={at < 9 ? String(at + 1) : undefined}
              onClick={() => flip(at)}
            >
              {fact}
            </Button>
            {guess && (
              <span className="muted small">{t("guess", { percent: Math.round(100 * (guess[at] ?? 0)) })}</span>
            )}
          </div>
        ))}
      </fieldset>
      <div className="row">
        <Button look="primary" shortcut="V" onClick={save}>
          {t("save")}
        </Button>
        <Button look="quiet" icon="bin" shortcut="Del" onClick={() => onDone(null)}>
          {t("remove")}
        </Button>
      </div>
    </>
  );
}

/** One example at a time: first those with no labels, then those that the judge is least sure of. */
export function Labeller({ rows, facts, chances, onChange }: Props): ReactNode {
  const [seen, setSeen] = useState<string[]>([]);
  const [pinned, pin] = useState<string | null>(null);
  const guesses = new Map(chances);
  const guessOf = (row: Row): number[] | undefined => guesses.get(plainText(row.answer));
  const agreement = (row: Row): number =>
    Math.min(1, ...(guessOf(row) ?? []).map((chance, at) => (row.facts[at] ? chance : 1 - chance)));
  const unlabelled = rows.filter((row) => row.facts.includes(null));
  const doubted = rows
    .filter((row) => agreement(row) < DOUBTFUL && !seen.includes(row.answer))
    .sort((first, second) => agreement(first) - agreement(second));
  // The example on show stays while the judge learns on.
  const held = unlabelled.length === 0 ? rows.find(({ answer }) => answer === pinned) : undefined;
  const row = unlabelled[0] ?? held ?? doubted[0];
  if (!row) return null;
  if (unlabelled.length === 0 && row.answer !== pinned) pin(row.answer);
  const done = (example: Example | null): void => {
    if (unlabelled.length === 0) setSeen([...seen, row.answer]);
    pin(null);
    onChange(row, example);
  };
  return (
    <section className="card stack labeller">
      <h3>{unlabelled.length > 0 ? t("unlabelled", { count: unlabelled.length }) : t("doubted")}</h3>
      <Card key={`${row.answer} ${row.facts}`} row={row} facts={facts} guess={guessOf(row)} onDone={done} />
    </section>
  );
}
