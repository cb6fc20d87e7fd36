import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { type CaseFinding, inFileOrder } from "../../case/findings.ts";

const t = translator("findings");

export function Findings({ findings }: { findings: CaseFinding[] }): ReactNode {
  return (
    <ul className="lines findings small">
      {inFileOrder(findings).map(({ severity, file, line, code, message }, number) => (
        <li key={number}>
          <p className={severity === "error" ? "bad" : "muted"}>
            <Icon name="warning" /> {t(severity)} · <b>{`${file}:${line}`}</b> <span className="muted">{code}</span>
          </p>
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}
