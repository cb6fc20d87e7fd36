import { createContext, use } from "react";
import type { LiveClient } from "../../../live/client/client.ts";
import { connectToRoom } from "../../../live/client/hooks.ts";
import { tabMemory } from "../../../ui/memory.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import type { HostCommand } from "../../rules/commands.ts";
import type { ConsoleView } from "../../rules/views/console.ts";

type Host = LiveClient<ConsoleView, HostCommand>;

/** These are sent from a form, which shows the refusal itself. */
const FROM_FORMS: HostCommand["type"][] = [
  "announce",
  "add-team",
  "rename-team",
  "merge-teams",
  "unlock",
  "enter-paper",
  "correct-points",
  "change-settings",
  "note-error",
];

export function connectHost(room: string): Host {
  return connectToRoom(room, "host", {
    kept: { keeper: tabMemory, key: `storyhall console ${room}` },
    onRefusal: (code, { type }) => FROM_FORMS.includes(type) || toast(explain(code), "bad"),
  });
}

/** All that the console's panels work from. */
export interface ConsoleState extends ConsoleView {
  id: string;
  host: Host;
  online: boolean;
  /** The host has asked to see the solution, and the marks that would give it away. */
  spoilers: boolean;
  showSpoilers(show: boolean): void;
  send(command: HostCommand): void;
  /** For forms: resolves to the refusal in words, or calls `done`. */
  submit(command: HostCommand, done?: () => void): Promise<string | undefined>;
  url(media: string): string;
  teamName(id: string): string;
}

export const ConsoleContext = createContext<ConsoleState | null>(null);

export function useConsole(): ConsoleState {
  const state = use(ConsoleContext);
  if (!state) throw new Error("No game is open");
  return state;
}
