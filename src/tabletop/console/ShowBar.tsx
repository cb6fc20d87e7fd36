import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/keys.ts";
import { translator } from "../../ui/translator.ts";
import { common } from "../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useChords } from "../controls/keys.ts";
import { UndoButtons } from "../controls/UndoButtons.tsx";
import { EndButton } from "./EndDialog.tsx";
import { useSeat } from "./seat.ts";

const t = translator({
  unsaved: { ru: "Не сохранено", en: "Not saved" },
  saved: { ru: "Всё сохранено", en: "All saved" },
  blackout: { ru: "Погасить экран", en: "Black out" },
});

/** The row above the preview. */
export function ShowBar({ onEnd, onSave }: { onEnd(): void; onSave(): void }): ReactNode {
  const { show, send } = useSeat();
  const { blackout } = show.setup;
  const toggleBlackout = (): unknown => send({ type: "set-up", change: { blackout: !blackout } });
  useKeys({ KeyB: toggleBlackout });
  const travel = (type: "undo" | "redo"): unknown => send({ type });
  useChords({ travel, save: onSave, overTyping: false });

  return (
    <div className="row">
      <EndButton onClick={onEnd} />
      <IconButton icon="floppy" label={common("save")} onClick={onSave} />
      <span className="muted small grow">{t(show.changed ? "unsaved" : "saved")}</span>
      <UndoButtons canUndo={show.canUndo} canRedo={show.canRedo} travel={travel} />
      <Button compact icon="moon" shortcut="B" aria-pressed={blackout} onClick={toggleBlackout}>
        {t("blackout")}
      </Button>
    </div>
  );
}
