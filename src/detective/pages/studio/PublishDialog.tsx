import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { type Input, request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { common } from "../../../ui/words.ts";
import { originOfVersion, titleOfVersion } from "../prepare/words.ts";
import { useStudio } from "./context.ts";

const t = translator("toolbar");

/** Where the library has a case that the draft has not seen, the author chooses between replacing it and another id. */
export function PublishDialog({ onClose }: { onClose(): void }): ReactNode {
  const { draft } = useStudio();
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const { rival, replaces } = draft.check ?? {};
  const publish = async (body: Input<"POST /api/drafts/:id/publish">["body"]): Promise<void> => {
    setState({ busy: true });
    if (!(await draft.flush())) return onClose();
    const reply = await request("POST /api/drafts/:id/publish", { id: draft.id, body });
    if (reply.ok) return location.replace(`/studio/cases/${reply.value.id}`);
    if (reply.code !== "unreachable") await draft.recheck();
    // A rival that has only now come to light is the whole explanation.
    setState({ busy: false, problem: !rival && draft.check?.rival ? "" : reply.message });
  };
  return (
    <Modal title={t("question")} onClose={onClose}>
      <p>{t("publishHelp")}</p>
      {rival ? (
        <p className="banner" role="alert">
          {t("rival", { title: titleOfVersion(rival), origin: originOfVersion(rival), id: rival.id })}{" "}
          {t(rival.mayReplace ? "unseen" : "foreign")}
        </p>
      ) : (
        replaces && <p className="banner">{t("replaces", { title: replaces })}</p>
      )}
      {state.problem && (
        <p className="banner bad" role="alert">
          {state.problem}
        </p>
      )}
      <div className="actions">
        <Button onClick={onClose}>{common("cancel")}</Button>
        {rival?.mayReplace && (
          <Button look="danger" disabled={state.busy} onClick={() => publish({ replace: rival })}>
            {t("replace")}
          </Button>
        )}
        <Button look="primary" disabled={state.busy} onClick={() => publish({ id: rival?.freeId })}>
          {rival ? t("apart", { id: rival.freeId }) : t("confirm")}
        </Button>
      </div>
    </Modal>
  );
}
