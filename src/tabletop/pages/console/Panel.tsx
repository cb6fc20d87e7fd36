import { type ReactNode, useRef, useState } from "react";
import { useEscape } from "../controls/keys.ts";
import type { Stage } from "../stage/stage.ts";
import { Choices } from "./Choices.tsx";
import { EndDialog, useEndRequests } from "./EndDialog.tsx";
import { Header } from "./Header.tsx";
import { useKit } from "./kit.ts";
import { Preview } from "./Preview.tsx";
import { SaveDialog } from "./SaveDialog.tsx";
import { ShowBar } from "./ShowBar.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { Skipped } from "./Skipped.tsx";
import { useSeat } from "./seat.ts";

type Asking = "end" | "save" | "save-and-end" | null;

export function Panel(): ReactNode {
  const { send } = useSeat();
  const kit = useKit();
  const stage = useRef<Stage>(null);
  const [asking, setAsking] = useState<Asking>(null);
  const askToEnd = (): void => setAsking((now) => now ?? "end");
  const end = async (discard: boolean): Promise<void> => {
    setAsking(null);
    const answer = await send({ type: "end", discard });
    if (!answer.ok && answer.code === "unsaved") askToEnd();
  };
  useEndRequests(askToEnd);
  useEscape(() => kit.putAway() || askToEnd());

  return (
    <div className="panel">
      <Header tool={kit.tool} onEnd={askToEnd} />
      <main className="table">
        <ShowBar onEnd={askToEnd} onSave={() => setAsking("save")} />
        <Skipped />
        <Preview kit={kit} stage={stage} />
        <Choices onEnd={askToEnd} />
      </main>
      <Sidebar kit={kit} />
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
  );
}
