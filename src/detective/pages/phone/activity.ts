import { useEffect } from "react";
import { usePhone } from "./context.ts";

const ACTIVITY = ["pointerdown", "scroll", "wheel", "keydown", "input"];
/** Only the captain's activity decides anything; the others' feeds the host's idle alarm. */
const SIGNAL_MS = { captain: 5000, mate: 30_000 };

/** Reports activity at once, and again at the end of a burst, so that the server never thinks it older than it is. */
export function useActivity(): void {
  const { phone, isCaptain } = usePhone();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let again = false;
    const active = (): void => {
      again = timer !== undefined;
      if (again) return;
      phone.signalActivity();
      timer = setTimeout(
        () => {
          timer = undefined;
          if (again) active();
        },
        SIGNAL_MS[isCaptain ? "captain" : "mate"],
      );
    };
    for (const type of ACTIVITY) addEventListener(type, active, { capture: true, passive: true });
    return () => {
      clearTimeout(timer);
      for (const type of ACTIVITY) removeEventListener(type, active, { capture: true });
    };
  }, [phone, isCaptain]);
}
