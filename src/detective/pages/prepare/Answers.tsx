import type { ReactNode } from "react";
import { translator } from "../../../ui/translator.ts";
import type { Case, StageNumber } from "../../case/case.ts";
import { fieldName } from "../../locales/game.ts";
import { truthOf } from "../../rules/answers.ts";

const t = translator({
  field: { ru: "Поле", en: "Field" },
  answer: { ru: "Ответ", en: "Answer" },
  why: { ru: "Почему", en: "Why" },
});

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
