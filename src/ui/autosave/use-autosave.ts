import { useEffect, useSyncExternalStore } from "react";
import type { Autosave } from "./autosave.ts";

/** Follows an autosave, saves when the network returns, and warns before leaving with edits or files on their way. */
export function useAutosave<Doc, View>(autosave: Autosave<Doc, View>, uploading: boolean): typeof autosave.state {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const warn = (event: Event): void => {
      if (uploading || !autosave.state.saved) event.preventDefault();
      void autosave.flush();
    };
    addEventListener("beforeunload", warn, { signal });
    addEventListener("online", () => autosave.flush(), { signal });
    return () => listening.abort();
  }, [autosave, uploading]);
  return useSyncExternalStore(autosave.subscribe, () => autosave.state);
}
