import "./autosave.css";
import type { ReactNode } from "react";
import { translator } from "../../text/translator.ts";
import { Button } from "../Button.tsx";
import type { Direction } from "./history.ts";

const t = translator("undo");

interface Props {
  canUndo: boolean;
  canRedo: boolean;
  travel(direction: Direction): unknown;
}

export function UndoButtons({ canUndo, canRedo, travel }: Props): ReactNode {
  return (["undo", "redo"] as const).map((direction) => (
    <Button
      key={direction}
      look="quiet"
      compact
      className={direction}
      data-repeats
      icon="undo"
      aria-label={t(direction)}
      title={`${t(direction)} (Ctrl+${direction === "undo" ? "Z" : "Y"})`}
      disabled={!(direction === "undo" ? canUndo : canRedo)}
      onClick={() => travel(direction)}
    />
  ));
}
