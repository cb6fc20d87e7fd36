import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import type { Reply } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { deviceMemory } from "../../../ui/memory.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { type EditableDraft, reviveUnsent, unsentOf } from "./editable-draft.ts";
import { studioWords } from "./words.ts";

const t = translator("studioEditor");

interface OfferProps {
  text: string;
  revive(): Promise<Reply<{ id: string }>>;
  onRevived(url: string): void;
}

function Offer({ text, revive, onRevived }: OfferProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const accept = async (): Promise<void> => {
    setBusy(true);
    const reply = await revive();
    setBusy(false);
    if (reply.ok) onRevived(`/studio/drafts/${reply.value.id}${location.hash}`);
    else toast(reply.message, "bad");
  };
  return (
    <>
      <p>{text}</p>
      <Button look="primary" disabled={busy} onClick={accept}>
        {t("revive")}
      </Button>
    </>
  );
}

/** For a draft that went while it was open. The page stays, so the edits need no room in the browser's storage. */
export function ReviveOffer({ draft }: { draft: EditableDraft }): ReactNode {
  return (
    <Offer
      text={t("stranded")}
      revive={() => draft.revive()}
      onRevived={(url) => history.replaceState(null, "", url)}
    />
  );
}

/** The page of a draft that does not exist, of which the browser may still hold edits. */
export function GoneDraft({ id }: { id: string }): ReactNode {
  const unsent = unsentOf(deviceMemory, id);
  const forget = (): void => {
    unsent.moveTo();
    location.replace("/studio");
  };
  return (
    <Notice icon="search" title={t("gone")} page>
      {unsent.find().length > 0 && (
        <>
          <Offer
            text={t("unsent")}
            revive={() => reviveUnsent(id, unsent)}
            onRevived={(url) => location.replace(url)}
          />
          <Button look="danger" onClick={forget}>
            {t("forget")}
          </Button>
        </>
      )}
      <a className="button" href="/studio">
        {studioWords("cases")}
      </a>
    </Notice>
  );
}
