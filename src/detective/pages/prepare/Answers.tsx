import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Case, Field } from "../../case/case.ts";
import { fieldName } from "../../locales/game.ts";
import { truthOf } from "../../rules/answers.ts";

const t = translator("answers");

interface Props {
  played: Case;
  fields: Field[];
  /** Leaves out the reasons that may not be told before the reveal. */
  safeOnly?: boolean;
}

export function Answers({ played, fields, safeOnly }: Props): ReactNode {
  const reasonOf = ({ safe, clue }: Field): string => (safe || !safeOnly ? clue.text : "");
  const hasReasons = fields.some(reasonOf);
  return (
    <table className="ledger">
      <thead>
        <tr>
          <th>{t("field")}</th>
          <th>{t("answer")}</th>
          {hasReasons && <th>{t("why")}</th>}
        </tr>
      </thead>
      <tbody>
        {fields.map((field) => (
          <tr key={field.id}>
            <th scope="row">{fieldName(played, field.id)}</th>
            <td>
              <b>{truthOf(field)}</b>
            </td>
            {hasReasons && <td>{reasonOf(field)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
