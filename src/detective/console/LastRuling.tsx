import type { ReactNode } from "react";
import { isolate } from "../../text/isolate.ts";
import { Button } from "../../ui/Button.tsx";
import { translator } from "../../ui/translator.ts";
import { fieldName, words } from "../words/game.ts";
import { type Desk, useDesk } from "./seat.ts";

const t = translator({
  undo: { ru: "Отменить", en: "Undo" },
  right: { ru: "Вы зачли «{{answer}}»", en: "You accepted “{{answer}}”" },
  wrong: { ru: "Вы не зачли «{{answer}}»", en: "You refused “{{answer}}”" },
});

export function undoOf({ marking: { lastRuling }, send }: Desk): (() => void) | undefined {
  return lastRuling === null ? undefined : () => send({ type: "undo-ruling", number: lastRuling });
}

/** Undo, with the ruling that it would take back. */
export function LastRuling({ shortcut }: { shortcut?: string }): ReactNode {
  const desk = useDesk();
  const [undo, ruled] = [undoOf(desk), desk.marking.lastRuled];
  return (
    <div className="row last-ruling">
      <Button compact look="quiet" icon="undo" shortcut={shortcut} disabled={!undo} onClick={undo}>
        {t("undo")}
      </Button>
      {ruled && (ruled.mark.state === "right" || ruled.mark.state === "wrong") && (
        <span className="muted small grow">
          {words("teams", { count: ruled.teams.length })} · {t(ruled.mark.state, { answer: isolate(ruled.answer) })} ·{" "}
          {fieldName(desk.case, ruled.field)}
        </span>
      )}
    </div>
  );
}
