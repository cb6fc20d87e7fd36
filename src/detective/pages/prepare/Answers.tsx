import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Case, StageNumber } from "../../case/case.ts";
import { fieldName } from "../../locales/game.ts";
import { truthOf } from "../../rules/answers.ts";

const t = translator("answers");

export function Answers({ played, stage }: { played: Case; stage: StageNumber }): ReactNode {
  return (
    <table className="ledger">
      <thead>
        <tr>
          <th>{t("field")}</th>
          <th>{t("answer")}</th>
          <th>{t("why")}</th>
        </tr>
      </thead>
      <tbody>
        {played.stages[stage].fields.map((field) => (
          <tr key={field.id}>
            <th scope="row">{fieldName(played, field.id)}</th>
            <td>
              <b>{truthOf(field)}</b>
            </td>
            <td>{field.clue.text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
