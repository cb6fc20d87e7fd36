import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { fieldName, words } from "../../locales/game.ts";
import { useChange } from "../shared/changes.ts";
import { type ConsoleState, useConsole } from "./context.ts";

const t = translator("lastRuling");

export function undoOf({ marking: { lastRuling }, send }: ConsoleState): (() => void) | undefined {
  return lastRuling === null ? undefined : () => send({ type: "undo-ruling", number: lastRuling });
}

/** Undo, with the rulings that it would take back. */
export function LastRuling({ shortcut }: { shortcut?: string }): ReactNode {
  const { marking, case: played } = useConsole();
  const undo = undoOf(useConsole());
  const twins = marking.lastRuled.filter(({ twin }) => twin).length;
  useChange(
    marking.lastRuling,
    (now, before) => (now ?? 0) > (before ?? 0) && twins > 0 && toast(t("twins", { count: twins })),
  );
  return (
    <div className="row last-ruling">
      <Button compact look="quiet" icon="undo" shortcut={shortcut} disabled={!undo} onClick={undo}>
        {t("undo")}
      </Button>
      <ul className="muted small grow">
        {marking.lastRuled.map(
          ({ key, teams, mark: { state }, answer, field, twin }, at, all) =>
            (state === "right" || state === "wrong") && (
              <li key={key}>
                {words("teams", { count: teams.length })} ·{" "}
                {t(twin ? `twin ${state}` : state, { answer: isolate(answer) })}
                {field !== all[at + 1]?.field && ` · ${fieldName(played, field)}`}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
