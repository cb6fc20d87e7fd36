import { type ComponentProps, type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { keepFields, restoreFields } from "./kept-fields.ts";

type Labelled<Tag extends "input" | "select" | "textarea"> = {
  label: string;
  help?: string | undefined;
} & ComponentProps<Tag>;
type Wiring = { id: string; className: string; "aria-describedby": string | undefined };

function Field({
  label,
  help,
  control,
}: {
  label: string;
  help: string | undefined;
  control(wiring: Wiring): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, className: "input", "aria-describedby": help ? `${id}-help` : undefined })}
      {help && (
        <p id={`${id}-help`} className="muted small">
          {help}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, help, ...rest }: Labelled<"input">): ReactNode {
  return <Field label={label} help={help} control={(wiring) => <input autoComplete="off" {...wiring} {...rest} />} />;
}

export function TextArea({ label, help, ...rest }: Labelled<"textarea">): ReactNode {
  return <Field label={label} help={help} control={(wiring) => <textarea rows={3} {...wiring} {...rest} />} />;
}

export function Select({ label, help, ...rest }: Labelled<"select">): ReactNode {
  return <Field label={label} help={help} control={(wiring) => <select {...wiring} {...rest} />} />;
}

export function Switch({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export type Entered = (name: string) => string;

interface FormProps {
  /** Returns what went wrong, in words, or nothing. */
  onSubmit(entered: Entered): Promise<string | undefined>;
  className?: string;
  /** The dialog around the form asks before it closes: once anything is typed, or while this is true. */
  unsaved?: boolean | "once typed";
  /** Called when the user agrees to lose what was typed. */
  onDiscard?(): void;
  /** The name under which the fields outlive a reload or Back, in this tab. */
  keep?: string;
  children: ReactNode;
}

/** A form that is sent once however often it is pressed, and keeps what was typed when it is refused. */
export function Form({ onSubmit, className = "", unsaved, onDiscard, keep, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(false);
  useEffect(() => {
    if (keep && form.current) restoreFields(keep, form.current);
  }, [keep]);
  const input = ({ currentTarget }: FormEvent<HTMLFormElement>): void => {
    if (keep) keepFields(keep, currentTarget);
  };
  const [state, setState] = useState<{ busy: boolean; problem?: string | undefined }>({ busy: false });
  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (state.busy) return;
    const data = new FormData(event.currentTarget);
    setState({ busy: true });
    setState({ busy: false, problem: await onSubmit((name) => String(data.get(name) ?? "")) });
  };
  return (
    <form
      ref={form}
      className={`stack ${className}`}
      aria-busy={state.busy}
      data-unsaved={unsaved === "once typed" ? typed : unsaved}
      onInput={input}
      onChange={() => setTyped(true)}
      onReset={onDiscard}
      onSubmit={submit}
    >
      {children}
      {state.problem && (
        <p className="banner bad" role="alert" ref={bringIntoView}>
          {state.problem}
        </p>
      )}
    </form>
  );
}

/** A link to copy. It selects itself, since a page on plain HTTP has no clipboard to write to. */
export function LinkField(props: { label: string; help: string; value: string }): ReactNode {
  return <TextField {...props} readOnly onFocus={({ target }) => target.select()} />;
}
