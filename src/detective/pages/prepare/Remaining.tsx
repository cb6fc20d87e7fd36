import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { STAGES, type Suspect } from "../../case/case.ts";

const t = translator("remaining");

interface Props {
  suspects: Suspect[];
  remaining: string[][];
  mediaUrl(file: string): string;
}

export function Remaining({ suspects, remaining, mediaUrl }: Props): ReactNode {
  return (
    <table className="remaining">
      <thead>
        <tr>
          <td />
          {suspects.map(({ id, name }) => (
            <th key={id} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {STAGES.map((stage) => {
          const left = remaining[stage - 1] ?? [];
          return (
            <tr key={stage}>
              <th scope="row">
                {t("after", { stage })} <span className="muted">{t("left", { left: left.length })}</span>
              </th>
              {suspects.map(({ id, portrait }) => (
                <td key={id} data-cleared={!left.includes(id)}>
                  <img src={mediaUrl(portrait)} alt={t(left.includes(id) ? "remains" : "cleared")} />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
