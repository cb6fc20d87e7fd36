import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { fieldName, words } from "../../locales/game.ts";
import { useChange } from "../shared/changes.ts";
import { type Desk, useDesk } from "./seat.ts";

const t = translator("lastRuling");

export function undoOf({ marking: { lastRuling }, send }: Desk): (() => void) | undefined {
  return lastRuling === null ? undefined : () => send({ type: "undo-ruling", number: lastRuling });
}

/** Undo, with the rulings that it would take back. */
export function LastRuling({ shortcut }: { shortcut?: string }): ReactNode {
  const desk = useDesk();
  const undo = undoOf(desk);
  const twins = desk.marking.lastRuled.filter(({ twin }) => twin).length;
  useChange(
    desk.marking.lastRuling,
    (now, before) => (now ?? 0) > (before ?? 0) && twins > 0 && toast(t("twins", { count: twins })),
  );
  return (
    <div className="row last-ruling">
      <Button compact look="quiet" icon="undo" shortcut={shortcut} disabled={!undo} onClick={undo}>
        {t("undo")}
      </Button>
      <ul className="muted small grow">
        {desk.marking.lastRuled.map(
          ({ key, teams, mark: { state }, answer, field, twin }, at, all) =>
            (state === "right" || state === "wrong") && (
              <li key={key}>
                {words("teams", { count: teams.length })} ·{" "}
                {t(twin ? `twin ${state}` : state, { answer: isolate(answer) })}
                {field !== all[at + 1]?.field && ` · ${fieldName(desk.case, field)}`}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
