import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Modal.tsx";

type ButtonProps = ComponentProps<typeof Button>;

export function DialogButton({ dialog, ...button }: ButtonProps & { dialog(close: () => void): ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

interface ConfirmButtonProps extends ButtonProps, Pick<ComponentProps<typeof Confirm>, "danger" | "onConfirm"> {
  label: string;
  /** The dialog's title and its button, where they do not repeat the label. */
  question?: string;
  yes?: string;
}

/** A button that asks before it acts. Its children are the body of the dialog. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, question = `${label}?`, yes = label, danger = false, onConfirm, children, ...button } = props;
  const dialog = (close: () => void): ReactNode => (
    <Confirm title={question} action={yes} danger={danger} onConfirm={onConfirm} onClose={close}>
      {children}
    </Confirm>
  );
  return (
    <DialogButton {...button} dialog={dialog}>
      {label}
    </DialogButton>
  );
}
