import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { Button } from "./Button.tsx";
import { common } from "./words.ts";

interface ModalProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

function open(dialog: HTMLDialogElement | null): () => void {
  const opener = document.activeElement;
  if (dialog && !dialog.open) dialog.showModal();
  dialog?.querySelector<HTMLElement>("[data-focus]")?.focus();
  return () => {
    if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
  };
}

/** The browser's own dialog traps the focus. A child marked `data-focus` gets it first. */
export function Modal({ title, onClose, wide, children }: ModalProps): ReactNode {
  const id = useId();
  const [atStake, ask] = useState<HTMLFormElement | null>(null);
  const asksFirst = (event: SyntheticEvent): boolean => {
    const dialog = event.currentTarget.closest("dialog");
    const isOwn = event.target instanceof Element && event.target.closest("dialog") === dialog;
    const form = isOwn && dialog?.querySelector<HTMLFormElement>('form[data-unsaved="true"]');
    if (!form) return false;
    event.preventDefault();
    ask(form);
    return true;
  };
  return (
    <dialog
      ref={open}
      className={wide ? "modal wide" : "modal"}
      aria-labelledby={id}
      // A browser lets `cancel` be refused only once, so Escape is caught before it.
      onKeyDown={(event: KeyboardEvent) => event.key === "Escape" && asksFirst(event)}
      // `close` comes a frame later, and would undo a question that the next Escape has asked meanwhile.
      onCancel={(event) => event.target === event.currentTarget && (asksFirst(event) || onClose())}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="stack">
        <div className="modal-head">
          <h2 id={id}>{title}</h2>
          <Button
            look="quiet"
            icon="cross"
            aria-label={common("close")}
            onClick={(event) => asksFirst(event) || onClose()}
          />
        </div>
        {children}
      </div>
      {atStake && (
        <ConfirmDiscard
          onConfirm={() => {
            atStake.reset();
            onClose();
          }}
          onClose={() => ask(null)}
        />
      )}
    </dialog>
  );
}

export function ConfirmDiscard(props: Pick<ConfirmProps, "onConfirm" | "onClose">): ReactNode {
  return (
    <Confirm title={common("discard?")} action={common("discard")} danger {...props}>
      {common("discardHelp")}
    </Confirm>
  );
}

interface ConfirmProps extends Omit<ModalProps, "wide"> {
  action: string;
  danger?: boolean;
  onConfirm(): void;
}

export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Modal title={title} onClose={onClose}>
      <div className="stack">{children}</div>
      <div className="actions">
        <Button onClick={onClose}>{common("cancel")}</Button>
        <Button look={danger ? "danger" : "primary"} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Modal>
  );
}
