import type { ReactNode } from "react";
import type { FigureLink } from "../../rules/panel-view.ts";
import { Portrait } from "../controls/Portrait.tsx";
import { usePanel } from "./panel-context.ts";

interface Props {
  figures: FigureLink[];
  picked: (string | null)[];
  onPick(id: string): void;
}

export function FigurePicker({ figures, picked, onPick }: Props): ReactNode {
  const { notes, thumbnailUrl } = usePanel();
  return (
    <div className="figures">
      {figures.map((figure) => (
        <button
          key={figure.id}
          type="button"
          className="pick"
          title={`${figure.name}\n${notes.get(figure.id) ?? ""}`.trim()}
          aria-pressed={picked.includes(figure.id)}
          onClick={() => onPick(figure.id)}
        >
          <Portrait face={figure} url={thumbnailUrl} />
          <span>{figure.name}</span>
        </button>
      ))}
    </div>
  );
}
