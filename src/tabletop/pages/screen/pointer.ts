import { useEffect, useState } from "react";

const AWAKE_MS = 2500;

/** Whether the pointer has moved in the last moments. */
export function useIsAwake(): boolean {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const stir = (): void => {
      setAwake(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setAwake(false), AWAKE_MS);
    };
    stir();
    for (const touch of ["pointermove", "pointerdown"]) addEventListener(touch, stir, { signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return awake;
}
