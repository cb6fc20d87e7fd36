import { BaseEdge, EdgeLabelRenderer, type EdgeProps, useInternalNode, type XYPosition } from "@xyflow/react";
import type { ReactNode } from "react";
import { byId } from "../../../campaign/cards.ts";
import type { Point } from "../../../campaign/geometry.ts";
import { useEditor } from "../context.ts";
import { CARD, curveBetween, loopOver } from "./layout.ts";

function centre({ x, y }: XYPosition): Point {
  return [x + CARD.width / 2, y + CARD.height / 2];
}

export function ChoiceEdge({ id, source, target, selected, markerEnd }: EdgeProps): ReactNode {
  const { campaign, turnTo } = useEditor();
  const [from, to] = [useInternalNode(source), useInternalNode(target)];
  const choice = byId(campaign.choices, id);
  if (!from || !to || !choice) return null;
  const siblings = campaign.choices.filter(
    (other) => (other.from === source && other.to === target) || (other.from === target && other.to === source),
  );
  const index = siblings.indexOf(choice);
  const lane = (index - (siblings.length - 1) / 2) * (source < target ? 1 : -1);
  const start = centre(from.position);
  const { path, label } = source === target ? loopOver(start, index) : curveBetween(start, centre(to.position), lane);
  return (
    <>
      <BaseEdge id={id} path={path} markerEnd={markerEnd} />
      {choice.label && (
        <EdgeLabelRenderer>
          <button
            type="button"
            className="choice-label nopan"
            tabIndex={-1}
            aria-pressed={selected}
            style={{ transform: `translate(${label[0]}px, ${label[1]}px) translate(-50%, -50%)` }}
            onClick={(event) => {
              event.stopPropagation();
              turnTo({ selected: id });
            }}
          >
            {choice.label}
          </button>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
