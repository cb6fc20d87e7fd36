import { deviceMemory, recall } from "../../../ui/memory.ts";
import type { MemberView } from "../../rules/views/phone.ts";
import type { Invitation } from "../../server/routes.ts";

const KEY = "storyhall last view";
/** The script's address changes with every release, and a page reads only what its own release kept. */
const RELEASE = import.meta.url;

/** What lets a phone show its documents and its form when its page reopens with no network. */
export interface LastView extends Invitation {
  /** The game's code as it stands in the page's address. */
  code: string;
  view: MemberView;
  you: string;
  /** How far the server's clock is ahead of this phone's. */
  clockOffset: number;
}

export function keepLastView(last: LastView | null): void {
  deviceMemory.setItem(KEY, JSON.stringify(last && { ...last, release: RELEASE }));
}

export function recallLastView(code: string): LastView | null {
  const kept = recall<LastView & { release: string }>(deviceMemory, KEY);
  return kept?.release === RELEASE && kept.code === code ? kept : null;
}
