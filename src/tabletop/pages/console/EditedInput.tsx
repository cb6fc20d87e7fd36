import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";

interface Props extends Omit<ComponentProps<"input">, "value"> {
  value: string;
  onDone(typed: string): void;
}

/** Sends what was typed once, on Enter or on leaving it. Escape takes the typing back. */
export function EditedInput({ value, onDone, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);
  const type = (text: string | null): void => {
    unsent.current = text;
    setTyped(text);
  };
  const finish = (): void => {
    if (unsent.current !== null && unsent.current !== value) onDone(unsent.current);
    type(null);
  };
  // A click on the map takes the field away before it can lose the focus.
  const onGone = useEffectEvent(finish);
  useEffect(() => () => onGone(), []);
  return (
    <input
      className="input compact"
      autoComplete="off"
      value={typed ?? value}
      onChange={({ target }) => type(target.value)}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        if (event.key === "Escape") type(null);
        event.currentTarget.blur();
      }}
      {...rest}
    />
  );
}
