import { useEffect, useEffectEvent, useRef } from "react";

/** Calls back when the value changes, but not for the value that the page started with. */
export function useChange<Value>(value: Value, onChange: (value: Value, before: Value) => void): void {
  const last = useRef(value);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) changed(value, before);
  }, [value]);
}
