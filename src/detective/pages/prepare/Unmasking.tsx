import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Case } from "../../case/case.ts";
import { eliminationsOf } from "../../rules/deduction.ts";
import type { Clue } from "../../rules/passages.ts";

const t = translator("unmaskingScript");

/** The slides that open the reveal, as the host tells them. */
export function Unmasking({ played }: { played: Case }): ReactNode {
  const nameOf = (suspect: string): string => played.suspects.find(({ id }) => id === suspect)?.name ?? "";
  const eliminations = eliminationsOf(played);
  const culprit = nameOf(played.canon.who);
  const drawClue = ({ document, lit }: Clue): ReactNode => (
    <li key={document}>
      <span className="muted">{played.documents.find(({ id }) => id === document)?.title}</span>{" "}
      {lit.map((passage) => t("passage", { passage })).join(" ")}
    </li>
  );
  return (
    <div className="unmasking-script">
      <p>{t("lineup")}</p>
      <ol>
        {eliminations.map(({ suspect, clues, reason }, index) => {
          const isLast = index === eliminations.length - 1;
          const pair = played.suspects.filter(({ id }) => id === suspect || id === played.canon.who);
          return (
            <li key={suspect}>
              <ul>{clues.map(drawClue)}</ul>
              <p>
                {!isLast && reason && `${reason} `}
                <b>
                  {isLast
                    ? t("pause", { names: pair.map(({ name }) => name).join(", ") })
                    : t("cleared", { name: nameOf(suspect) })}
                </b>
              </p>
            </li>
          );
        })}
      </ol>
      <p>
        <b>{t("culprit", { name: culprit })}</b> {t("solvers")}
      </p>
    </div>
  );
}
