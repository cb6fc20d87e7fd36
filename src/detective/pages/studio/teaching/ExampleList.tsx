import { type ReactNode, useState } from "react";
import { plainText } from "../../../../judge/examiner.ts";
import type { Example } from "../../../../judge/examples.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { Fold } from "../../../../ui/form-parts.tsx";
import type { Row } from "../examples.ts";
import { t } from "./words.ts";

const SHOWN = 30;

interface Props {
  rows: Row[];
  facts: string[];
  onChange(row: Row, example: Example | null): void;
}

/** The newest first. */
export function ExampleList({ rows, facts, onChange }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const matches = rows.filter(({ answer }) => plainText(answer).includes(plainText(search))).reverse();
  if (rows.length === 0) return null;
  return (
    <Fold title={t("all")} count={rows.length}>
      <TextField label={t("search")} type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
      <ul className="lines example-list">
        {matches.slice(0, SHOWN).map((row) => (
          <li key={row.line} className="row">
            {row.facts.map((found, at) => (
              <Button
                key={facts[at]}
                compact
                look={found ? "approve" : undefined}
                icon={found === null ? "minus" : found ? "check" : "cross"}
                aria-pressed={found ?? "mixed"}
                aria-label={t("found", { fact: facts[at] })}
                title={facts[at]}
                onClick={() => onChange(row, { ...row, facts: row.facts.with(at, !found) })}
              >
                {at + 1}
              </Button>
            ))}
            <span className="grow">{row.answer}</span>
            <Button
              look="quiet"
              compact
              icon="bin"
              aria-label={t("remove")}
              title={t("remove")}
              onClick={() => onChange(row, null)}
            />
          </li>
        ))}
      </ul>
      {matches.length > SHOWN && <p className="muted small">{t("more", { count: matches.length - SHOWN })}</p>}
    </Fold>
  );
}
