import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { UndoButtons } from "../../../ui/autosave/UndoButtons.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useChords, useKeys } from "../../../ui/keys.ts";
import { common, explain } from "../../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { EndButton } from "./EndDialog.tsx";
import { usePanel } from "./panel-context.ts";

const t = translator("showBar");

/** A banner of its own would move the map under the brush each time that the Wi-Fi dips. */
function Status(): ReactNode {
  const { show, online, trouble } = usePanel();
  if (online && !trouble) return <p className="show-status muted small">{t(show.changed ? "unsaved" : "saved")}</p>;
  return (
    <p className="show-status banner bad small" role="alert">
      {trouble ? explain(trouble) : t("offline")}
    </p>
  );
}

/** The row above the preview. */
export function ShowBar({ onSave }: { onSave(): void }): ReactNode {
  const { show, send } = usePanel();
  const { blackout } = show.setup;
  const toggleBlackout = (): unknown => send({ type: "set-up", change: { blackout: !blackout } });
  useKeys({ KeyB: toggleBlackout });
  const travel = (type: "undo" | "redo"): unknown => send({ type });
  useChords({ travel, save: onSave, overTyping: false });

  return (
    <div className="row show-bar">
      <EndButton />
      <IconButton icon="floppy" label={common("save")} onClick={onSave} />
      <Status />
      <UndoButtons canUndo={show.canUndo} canRedo={show.canRedo} travel={travel} />
      <Button compact icon="moon" shortcut="B" aria-pressed={blackout} onClick={toggleBlackout}>
        <span className="wordy">{t("blackout")}</span>
      </Button>
    </div>
  );
}
