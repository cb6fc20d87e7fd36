import { type ReactNode, useRef, useState } from "react";
import { useEscape } from "../controls/keys.ts";
import type { MapStage } from "../stage/stage.ts";
import { Choices } from "./Choices.tsx";
import { EndDialog, useEndRequests } from "./EndDialog.tsx";
import { Header } from "./Header.tsx";
import { useNotes } from "./notes.ts";
import { Preview } from "./Preview.tsx";
import { type PanelConnection, PanelContext } from "./panel-context.ts";
import { SaveDialog } from "./SaveDialog.tsx";
import { ShowBar } from "./ShowBar.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { Skipped } from "./Skipped.tsx";
import { useToolState } from "./tool-state.ts";

type Asking = "end" | "save" | "save-and-end" | null;

export function Panel(connection: PanelConnection): ReactNode {
  const tools = useToolState(connection);
  const notes = useNotes(connection);
  const stage = useRef<MapStage>(null);
  const [asking, setAsking] = useState<Asking>(null);
  const askToEnd = (): void => setAsking((now) => now ?? "end");
  const end = async (discard: boolean): Promise<void> => {
    setAsking(null);
    const answer = await connection.send({ type: "end", discard });
    if (!answer.ok && answer.code === "unsaved") askToEnd();
  };
  useEndRequests(connection, askToEnd);
  useEscape(() => tools.putAway() || askToEnd());

  return (
    <PanelContext value={{ ...connection, tools, notes, askToEnd }}>
      <div className="panel">
        <Header />
        <main className="panel-main">
          <ShowBar onSave={() => setAsking("save")} />
          <Skipped />
          <Preview stage={stage} />
          <Choices />
        </main>
        <Sidebar />
        {asking === "end" && (
          <EndDialog onEnd={end} onSave={() => setAsking("save-and-end")} onClose={() => setAsking(null)} />
        )}
        {(asking === "save" || asking === "save-and-end") && (
          <SaveDialog
            thumbnail={() => stage.current?.thumbnail() ?? null}
            onSaved={() => (asking === "save" ? setAsking(null) : end(false))}
            onClose={() => setAsking(null)}
          />
        )}
      </div>
    </PanelContext>
  );
}
