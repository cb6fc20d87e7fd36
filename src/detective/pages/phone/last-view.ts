import { deviceMemory, recall } from "../../../ui/memory.ts";
import type { MemberView } from "../../rules/views/phone.ts";
import type { Invitation } from "../../server/routes.ts";

const KEY = "storyhall last view";
/** The script's address changes with every release, and a page reads only what its own release kept. */
const RELEASE = import.meta.url;
const SAVE_MS = 15_000;
const AT_ONCE = { captain: ["materials", "draft", "team"], mate: ["materials"] } as const;

/** What lets a phone show its documents and its form when its page reopens with no network. */
export interface LastView extends Invitation {
  /** The game's code as it stands in the page's address. */
  code: string;
  view: MemberView;
  you: string;
  /** How far the server's clock is ahead of this phone's. */
  clockOffset: number;
}

/**
 * Storage is slow and the view is large, so only new materials and a captain's own form are written at once.
 * Any other change waits, at the latest until the page is hidden, which is the last that a page is sure to see.
 */
export function lastViewKeeper(): (last: LastView | null) => void {
  let latest: LastView | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    deviceMemory.setItem(KEY, JSON.stringify(latest && { ...latest, release: RELEASE }));
  };
  addEventListener("pagehide", () => timer && save());
  document.addEventListener("visibilitychange", () => timer && save());
  return (last) => {
    const atOnce = last?.view.team.captain === last?.you ? AT_ONCE.captain : AT_ONCE.mate;
    const canWait = last && atOnce.every((part) => last.view[part] === latest?.view[part]);
    latest = last;
    if (canWait) timer ??= setTimeout(save, SAVE_MS);
    else save();
  };
}

export function recallLastView(code: string): LastView | null {
  const kept = recall<LastView & { release: string }>(deviceMemory, KEY);
  return kept?.release === RELEASE && kept.code === code ? kept : null;
}
