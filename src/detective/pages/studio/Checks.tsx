import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { common } from "../../../ui/words.ts";
import { bareText } from "./controls.tsx";
import { type PlacedFinding, useDesk } from "./desk.ts";
import { ErrorCount } from "./lists.tsx";
import { whereabouts } from "./whereabouts.ts";

const t = translator("checks");

export function Checks(): ReactNode {
  const { sitting, manuscript, findings, goTo } = useDesk();
  const { checked, check, trouble } = sitting;
  const errors = findings.filter(({ severity }) => severity === "error");
  const solver = check?.verdicts.solver;
  const draw = (finding: PlacedFinding, index: number): ReactNode => (
    <li key={index}>
      <button type="button" data-severity={finding.severity} onClick={() => goTo(finding.place)}>
        <b>{whereabouts(manuscript, finding.place)}</b> {bareText(finding)}
      </button>
    </li>
  );
  return (
    <section className="card checks" aria-label={t("title")} aria-busy={!checked}>
      <div className="row spread" role="status">
        <h2>{t("title")}</h2>
        {checked && check?.verdicts.ok && (
          <span className="badge good">
            <Icon name="check" /> {t("ready")}
          </span>
        )}
        {checked ? <ErrorCount count={errors.length} /> : <span className="badge">{t("checking")}</span>}
      </div>
      {trouble.checking && (
        <p className="banner bad small">
          {trouble.checking.message}
          <Button compact onClick={() => sitting.recheck()}>
            {common("retry")}
          </Button>
        </p>
      )}
      {solver && (
        <p className="muted small">
          {solver.ran ? t("left", { counts: solver.suspectsLeft.join(" → ") }) : t("waiting")}
        </p>
      )}
      {findings.length > 0 && <ul className="lines small">{findings.map(draw)}</ul>}
    </section>
  );
}
