import { useEffect, useState } from "react";
import { request } from "../../../ui/api.ts";
import type { PanelConnection } from "./panel-context.ts";

const RETRY_MS = 3000;

/** The notes on NPCs and players, by id. They never change in a show, so they are asked for only until they come. */
export function useNotes({ id: show }: PanelConnection): Map<string, string> {
  const [notes, setNotes] = useState(new Map<string, string>());
  useEffect(() => {
    let retry: number | undefined;
    const ask = async (): Promise<void> => {
      const reply = await request("GET /api/shows/:show/notes", { show });
      if (reply.ok) setNotes(new Map(reply.value.map(({ id, notes }) => [id, notes])));
      else retry = window.setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => clearTimeout(retry);
  }, [show]);
  return notes;
}
