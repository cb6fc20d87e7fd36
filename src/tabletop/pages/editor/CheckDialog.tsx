import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Modal } from "../../../ui/Modal.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { byId } from "../../campaign/cards.ts";
import type { CampaignFinding } from "../../server/check.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { SHELVES } from "./changes.ts";
import { useEditor } from "./context.ts";
import { named } from "./words.ts";

const t = translator("checkDialog");

export function describeProblem({ kind, detail }: CampaignFinding): string {
  return detail ? `${t(kind)}${kind === "cutscene" ? "" : ":"} ${detail}` : t(kind);
}

export function CheckDialog({ onClose }: { onClose(): void }): ReactNode {
  const { campaign, problems, turnTo } = useEditor();
  const visit = ({ id }: CampaignFinding): void => {
    const shelf = SHELVES.find((one) => byId<{ id: string }>(campaign[one], id));
    turnTo(
      shelf === "scenes"
        ? { scene: id, shelf, selected: null }
        : { scene: null, selected: id, ...(shelf && { shelf }) },
    );
    onClose();
  };
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return (
    <Modal title={t("title")} onClose={onClose}>
      {problems.length === 0 ? (
        <Notice icon="check" title={t("fine")}>
          <p className="muted">{t("fineHelp")}</p>
        </Notice>
      ) : (
        <ul className="picks">
          {[...distinct].map(([key, problem]) => (
            <li key={key}>
              <button type="button" className="pick" onClick={() => visit(problem)}>
                <span className="bad">
                  <Glyph name="warning" />
                </span>
                <span className="grow two-lines">
                  <b>{named(problem)}</b>
                  <span className="muted small">{describeProblem(problem)}</span>
                </span>
                <Glyph name="next" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </Modal>
  );
}
