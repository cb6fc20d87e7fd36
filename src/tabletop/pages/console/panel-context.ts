import { createContext, use } from "react";
import type { LiveClient } from "../../../live/client/client.ts";
import { connectToRoom } from "../../../live/client/hooks.ts";
import type { Answer } from "../../../live/protocol.ts";
import { tabMemory } from "../../../ui/memory.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import type { HostCommand } from "../../rules/commands.ts";
import type { PanelView } from "../../rules/panel-view.ts";
import type { ToolState } from "./tool-state.ts";

type Sent = HostCommand & { on?: string | undefined };
export type PanelClient = LiveClient<PanelView, Sent>;

/** These mean the same on any card. */
const CARDLESS: HostCommand["type"][] = ["set-up", "set-timer", "run-timer", "end"];
/** These are answered with a question. */
const ASKED_ABOUT = ["unsaved", "in-combat"];

export interface PanelConnection extends PanelView {
  id: string;
  client: PanelClient;
  online: boolean;
  /** The code of the fault that keeps the server from storing what the GM does. */
  trouble: string | null;
  send(command: HostCommand): Promise<Answer>;
  /** A file that the show has pinned. */
  url(file: string): string;
  thumbnailUrl(file: string): string;
}

export type PanelState = PanelConnection & { tools: ToolState; notes: Map<string, string>; askToEnd(): void };

export const PanelContext = createContext<PanelState | null>(null);

export function usePanel(): PanelState {
  const panel = use(PanelContext);
  if (!panel) throw new Error("This belongs inside the control panel.");
  return panel;
}

export function connectPanel(show: string): PanelClient {
  return connectToRoom<PanelView, Sent>(show, "host", {
    kept: { keeper: tabMemory, key: `storyhall show ${show}` },
    onRefusal(code, { type }) {
      const isSecondClick = code === "card-changed" && type === "go";
      if (!isSecondClick && !ASKED_ABOUT.includes(code)) toast(explain(code), "bad");
    },
  });
}

export function aimed(command: HostCommand, { card }: PanelView): Sent {
  return CARDLESS.includes(command.type) ? command : { ...command, on: card?.key };
}

/** Resolves once the server has answered all that the GM has done, or with false if it cannot for now. */
export function delivered(client: PanelClient): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      const { pending, connection, trouble } = client.snapshot;
      if (pending.length > 0 && connection === "online" && trouble === null) return;
      stop();
      resolve(pending.length === 0);
    };
    const stop = client.subscribe(check);
    check();
  });
}
