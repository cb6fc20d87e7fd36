import { useEffect, useState } from "react";

/** The team's code that came with a scanned QR, and a way to be done with it. */
export function useScannedCode(): [code: string, forget: () => void] {
  const [code, setCode] = useState(location.hash.slice(1));
  useEffect(() => {
    // Scanning may only change the address of a tab that is already open.
    const scanned = (): void => setCode(location.hash.slice(1));
    addEventListener("hashchange", scanned);
    return () => removeEventListener("hashchange", scanned);
  }, []);
  const forget = (): void => {
    forgetScannedCode();
    setCode("");
  };
  return [code, forget];
}

/** A code left in the address would be offered again, and would go to whoever is sent the link. */
export function forgetScannedCode(): void {
  history.replaceState(history.state, "", location.pathname);
}
