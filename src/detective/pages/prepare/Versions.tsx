import { type ReactNode, useState } from "react";
import { request, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fold } from "../../../ui/form-parts.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { Fetched } from "../../../ui/Notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { CaseCard, CaseVersion } from "../../server/library/case-routes.ts";
import { caseWords, originOfVersion, versionWords as t, titleOfVersion } from "./words.ts";

/** The versions that a case has replaced, for whoever may bring one back. */
export function Versions({ card, onChange }: { card: CaseCard; onChange(): void }): ReactNode {
  const { id, identity, revision } = card;
  const fetched = useFetched("GET /api/cases/:id/versions", { id });
  const [chosen, choose] = useState<CaseVersion | null>(null);
  const bringBack = async (version: CaseVersion): Promise<void> => {
    const body = { revision: version.revision, replace: { identity, revision } };
    const reply = await request("POST /api/cases/:id/bring-back", { id, body });
    toast(reply.ok ? t("done") : reply.message, reply.ok ? "good" : "bad");
    if (!reply.ok && reply.code === "unreachable") return;
    fetched[1]();
    onChange();
  };
  const draw = (version: CaseVersion): ReactNode => (
    <li key={version.revision} className="row">
      <div className="grow">
        <b>{version.problem ? caseWords(version.problem) : titleOfVersion(version)}</b>
        <p className="muted small">{originOfVersion(version)}</p>
      </div>
      <Button compact disabled={version.problem !== null} onClick={() => choose(version)}>
        {t("bringBack")}
      </Button>
    </li>
  );
  return (
    <Fetched fetched={fetched}>
      {(versions) =>
        versions.length > 0 && (
          <Fold title={t("title")} count={versions.length}>
            <ul className="lines">{versions.map(draw)}</ul>
            {chosen && (
              <Confirm
                title={titleOfVersion(chosen)}
                action={t("bringBack")}
                onConfirm={() => bringBack(chosen)}
                onClose={() => choose(null)}
              >
                <p className="muted">{originOfVersion(chosen)}</p>
                <p>{t("help")}</p>
              </Confirm>
            )}
          </Fold>
        )
      }
    </Fetched>
  );
}
