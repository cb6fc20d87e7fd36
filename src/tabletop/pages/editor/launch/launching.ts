import { useState } from "react";
import { refusal, requestNew } from "../../../../ui/api.ts";
import { toast } from "../../../../ui/toasts.tsx";
import type { Launch } from "../../../server/shows.ts";
import { useEditor } from "../context.ts";

interface Launching {
  busy: boolean;
  launch(how: Launch): Promise<void>;
}

/** The show takes the campaign from the server, so every edit goes there first. The panel opens in this tab. */
export function useLaunch(onRefused = (words: string): void => toast(words, "bad")): Launching {
  const { id, autosave } = useEditor();
  const [busy, setBusy] = useState(false);
  const launch = async (how: Launch): Promise<void> => {
    setBusy(true);
    const reply = (await autosave.flush())
      ? await requestNew("POST /api/campaigns/:campaign/shows", { campaign: id, body: how })
      : refusal("unsent");
    if (reply.ok) {
      // Back may restore this page as it was left, with the button still disabled.
      addEventListener("pageshow", () => location.reload(), { once: true });
      return location.assign(`/shows/${reply.value.id}`);
    }
    setBusy(false);
    onRefused(reply.message);
  };
  return { busy, launch };
}
