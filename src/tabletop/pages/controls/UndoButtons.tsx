import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { IconButton } from "./IconButton.tsx";

const t = translator("undoButtons");

interface Props {
  canUndo: boolean;
  canRedo: boolean;
  travel(direction: "undo" | "redo"): unknown;
}

export function UndoButtons({ canUndo, canRedo, travel }: Props): ReactNode {
  return (["undo", "redo"] as const).map((direction) => (
    <IconButton
      key={direction}
      className="quiet"
      data-repeats
      icon={direction}
      label={t(direction)}
      shortcut={direction === "undo" ? "Ctrl+Z" : "Ctrl+Y"}
      disabled={!(direction === "undo" ? canUndo : canRedo)}
      onClick={() => travel(direction)}
    />
  ));
}
