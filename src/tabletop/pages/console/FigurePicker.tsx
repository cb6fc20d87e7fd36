import type { ReactNode } from "react";
import type { Figure } from "../../campaign/campaign.ts";
import { Portrait } from "../controls/Portrait.tsx";
import { usePanel } from "./panel-context.ts";

interface Props {
  figures: Figure[];
  picked: (string | null)[];
  onPick(id: string): void;
}

export function FigurePicker({ figures, picked, onPick }: Props): ReactNode {
  const { thumbnailUrl } = usePanel();
  return (
    <div className="figures">
      {figures.map((figure) => (
        <button
          key={figure.id}
          type="button"
          className="pick"
          title={`${figure.name}\n${figure.notes}`.trim()}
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
