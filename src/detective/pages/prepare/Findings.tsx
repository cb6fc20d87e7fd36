import type { ReactNode } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { type CaseFinding, inFileOrder } from "../../case/findings.ts";

const t = translator("findings");

export function findingText({ message, russian }: CaseFinding): string {
  return currentLanguage() === "ru" ? russian : message;
}

export function Findings({ findings }: { findings: CaseFinding[] }): ReactNode {
  const rows = inFileOrder(findings).map((finding, number) => ({
    finding,
    number,
    place: `${finding.file}:${finding.line}`,
  }));
  return (
    <ul className="lines findings small">
      {rows.map(({ finding, number, place }) => (
        <li key={number}>
          <p className={finding.severity === "error" ? "bad" : "muted"}>
            <Icon name="warning" /> {t(finding.severity)} · <b>{place}</b> <span className="muted">{finding.code}</span>
          </p>
          <p>{findingText(finding)}</p>
        </li>
      ))}
    </ul>
  );
}
