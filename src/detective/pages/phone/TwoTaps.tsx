import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../ui/Button.tsx";

const ARMED_MS = 6000;

interface Props extends ComponentProps<typeof Button> {
  /** The label between the two taps. */
  again: string;
  onConfirm(): void;
}

export function TwoTaps({ again, onConfirm, children, look, ...rest }: Props): ReactNode {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = armed ? setTimeout(() => setArmed(false), ARMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [armed]);
  const tap = (): void => {
    setArmed(!armed);
    if (armed) onConfirm();
  };
  return (
    <Button {...rest} look={armed ? "danger" : look} aria-live="polite" onClick={tap}>
      {armed ? again : children}
    </Button>
  );
}
