import { useEffect, useState } from "react";

/** True for a moment after the value changes: a press in that moment was aimed at what stood there before. */
export function useSettling(value: string, ms: number): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled !== value;
}
