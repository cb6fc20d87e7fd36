import { useEffect, useState } from "react";
import type { Focus } from "./context.ts";

function sceneInAddress(): string | null {
  return location.hash.slice(1) || null;
}

function turned(focus: Focus, change: Partial<Focus>): Focus {
  const leaves = change.scene !== undefined && change.scene !== focus.scene;
  return { ...focus, ...(leaves && { selected: null, tool: "select" }), ...change };
}

/** The open scene is in the address, so a reload returns to it and Back leaves it. */
export function useFocus(): [Focus, (change: Partial<Focus>) => void] {
  const [focus, setFocus] = useState<Focus>(() => ({
    scene: sceneInAddress(),
    selected: null,
    shelf: "scenes",
    tool: "select",
    figure: null,
    wide: false,
    unveiled: false,
  }));
  useEffect(() => {
    const follow = (): void => setFocus((last) => turned(last, { scene: sceneInAddress() }));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const turnTo = (change: Partial<Focus>): void => {
    const { scene } = change;
    if (scene !== undefined && scene !== sceneInAddress())
      history.pushState(null, "", scene ? `#${scene}` : location.pathname);
    setFocus((last) => turned(last, change));
  };
  return [focus, turnTo];
}
