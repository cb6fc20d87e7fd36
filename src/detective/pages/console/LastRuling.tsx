import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { Button } from "../../../ui/Button.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { translator } from "../../../ui/translator.ts";
import { fieldName, words } from "../../locales/game.ts";
import { useChange } from "../shared/changes.ts";
import { type Desk, useDesk } from "./seat.ts";

const t = translator({
  undo: { ru: "Отменить", en: "Undo" },
  twins: { ru: "Так же отмечено почти таких же ответов: {{count}}", en: "Near twins marked the same way: {{count}}" },
  right: { ru: "Вы зачли «{{answer}}»", en: "You accepted “{{answer}}”" },
  wrong: { ru: "Вы не зачли «{{answer}}»", en: "You refused “{{answer}}”" },
  "twin right": { ru: "Зачтён и почти такой же: «{{answer}}»", en: "Its near twin is accepted too: “{{answer}}”" },
  "twin wrong": { ru: "Не зачтён и почти такой же: «{{answer}}»", en: "Its near twin is refused too: “{{answer}}”" },
});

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
