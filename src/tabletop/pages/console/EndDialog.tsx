import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { common } from "../../../ui/words.ts";
import { type PanelConnection, usePanel } from "./panel-context.ts";

/** A presentation that is only reloading is back within this time. */
const GONE_MS = 2500;

const t = translator("endDialog");

export function EndButton(): ReactNode {
  return (
    <Button compact onClick={usePanel().askToEnd}>
      {t("end")}
    </Button>
  );
}

/** The presentation's own ways out: its cross, its Escape, and its window closing. */
export function useEndRequests({ show, tv, online }: PanelConnection, onRequest: () => void): void {
  const ask = useEffectEvent(onRequest);
  const heard = useRef(show.endRequests);
  useEffect(() => {
    if (show.endRequests > heard.current) ask();
    heard.current = show.endRequests;
  }, [show.endRequests]);

  const isOpen = tv !== null;
  const wasOpen = useRef(false);
  useEffect(() => {
    const closed = wasOpen.current && !isOpen && online;
    wasOpen.current = isOpen && online;
    const timer = closed ? setTimeout(() => ask(), GONE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOpen, online]);
}

interface Props {
  onEnd(discard: boolean): void;
  onSave(): void;
  onClose(): void;
}

export function EndDialog({ onEnd, onSave, onClose }: Props): ReactNode {
  const { changed } = usePanel().show;
  const end = (): void => onEnd(changed);
  return (
    <Modal title={t("title")} onClose={onClose}>
      <p className="muted">{t(changed ? "changed" : "unchanged")}</p>
      {changed ? (
        <div className="stack ways-out">
          <Button look="primary" onClick={onSave} data-focus>
            {t("saveAndEnd")}
          </Button>
          <Button look="danger" onClick={end}>
            {t("discard")}
          </Button>
          <Button onClick={onClose}>{common("cancel")}</Button>
        </div>
      ) : (
        <div className="actions">
          <Button onClick={onClose} data-focus>
            {common("cancel")}
          </Button>
          <Button look="primary" onClick={end}>
            {t("end")}
          </Button>
        </div>
      )}
    </Modal>
  );
}
