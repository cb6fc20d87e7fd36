import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { fieldName, words } from "../../locales/game.ts";
import { isOwnWords } from "../../rules/answers.ts";
import { MAX_PICKS } from "../../rules/limits.ts";
import type { Sheets } from "../../rules/sheets.ts";
import { useConsole } from "./context.ts";

const t = translator("picks");

interface Theory {
  key: string;
  field: string;
  text: string;
  teams: string[];
  right: boolean;
}

/** Every distinct answer in a team's own words. The wrong ones come first, being the funnier. */
function theoriesIn(sheets: Record<string, Sheets>): Theory[] {
  const theories = new Map<string, Theory>();
  for (const [team, forms] of Object.entries(sheets)) {
    for (const { answers, marks } of Object.values(forms)) {
      for (const [field, { key, state }] of Object.entries(marks)) {
        const answer = answers[field];
        if (!answer || !("text" in answer) || !isOwnWords(key)) continue;
        const theory = theories.get(key) ?? { key, field, text: answer.text, teams: [], right: state === "right" };
        theories.set(key, { ...theory, teams: [...theory.teams, team] });
      }
    }
  }
  return [...theories.values()].sort((a, b) => Number(a.right) - Number(b.right) || b.text.length - a.text.length);
}

export function Picks(): ReactNode {
  const { marking, controls, case: played, teamName, send } = useConsole();
  const theories = theoriesIn(marking.sheets);
  if (theories.length === 0) return null;
  const picked = theories.filter(({ key }) => controls.picks.includes(key)).length;
  return (
    <details className="card fold">
      <summary>
        {words("picks")} · {t("picked", { picked, most: MAX_PICKS })}
      </summary>
      <p className="muted small">{t("help")}</p>
      <ul className="lines">
        {theories.map(({ key, field, text, teams }) => {
          const on = controls.picks.includes(key);
          return (
            <li key={key} className="row">
              <div className="grow">
                <p>{text}</p>
                <p className="muted small">
                  {fieldName(played, field)} · {teams.map(teamName).join(", ")}
                </p>
              </div>
              <Button
                compact
                icon="star"
                look={on ? "approve" : undefined}
                aria-pressed={on}
                onClick={() => send({ type: "pick-answer", key, on: !on })}
              >
                {t("show")}
              </Button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
