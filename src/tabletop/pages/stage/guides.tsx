import { memo, type ReactNode } from "react";
import { currentLanguage } from "../../../text/language.ts";
import type { Scene } from "../../campaign/campaign.ts";
import {
  between,
  centreOf,
  cornersOf,
  distance,
  type Point,
  type Rect,
  rectAround,
  type Segment,
} from "../../campaign/geometry.ts";
import type { MasterToken, Plan } from "../../rules/board.ts";
import { terms } from "../controls/terms.ts";

export function Ping({ at: [x, y], radius }: { at: Point; radius: number }): ReactNode {
  return (
    <g className="ping">
      {[0, 1, 2].map((wave) => (
        <circle key={wave} cx={x} cy={y} r={radius} style={{ animationDelay: `${wave * 0.3}s` }} />
      ))}
    </g>
  );
}

export function Crosshair({ at: [x, y], reach }: { at: Point; reach: number }): ReactNode {
  const cross = `M${x - reach} ${y}h${2 * reach}M${x} ${y - reach}v${2 * reach}`;
  return (
    <g className="crosshair">
      <path d={cross} />
      <path d={cross} />
    </g>
  );
}

type RulerProps = { from: Point; to: Point; grid: Scene["grid"]; letters: number };

export function Ruler({ from, to, grid, letters }: RulerProps): ReactNode {
  const length = Math.round((distance(from, to) / grid.cell) * grid.step * 10) / 10;
  const [x, y] = between(from, to, 0.5);
  return (
    <g className="ruler">
      <path d={`M${from}L${to}`} />
      <path className="ends" d={`M${from}h0M${to}h0`} />
      <text x={x} y={y - letters / 2} fontSize={letters} strokeWidth={letters / 4}>
        {length.toLocaleString(currentLanguage())} {grid.unit || terms("feet")}
      </text>
    </g>
  );
}

const Walls = memo(({ walls }: { walls: Segment[] }) => (
  <path className="walls" d={walls.map(([from, to]) => `M${from}L${to}`).join("")} />
));

type GuidesProps = { plan: Plan; tokens: MasterToken[]; selected: { at: Point; radius: number } | null };

/** What only the GM sees: walls, doors, paths, and the ring round what is selected. */
export function MasterGuides({ plan, tokens, selected }: GuidesProps): ReactNode {
  return (
    <>
      <Walls walls={plan.walls} />
      {plan.doors.map(({ id, from, to, open }) => (
        <path key={id} className={open ? "door open" : "door"} d={`M${from}L${to}`} />
      ))}
      {tokens.map(({ id, route }) => route && <polyline key={id} className="route" points={route.join(" ")} />)}
      {selected && <circle className="selected" cx={selected.at[0]} cy={selected.at[1]} r={selected.radius} />}
    </>
  );
}

/** What the TV shows. The rest of the map is dimmed, and in a blackout the frame turns red. */
export function TvFrame({ frame, blackout }: { frame: Rect; blackout: boolean }): ReactNode {
  const around = rectAround(centreOf(frame), 1000 * frame.width, 1000 * frame.height);
  return (
    <g className={blackout ? "tv-frame off" : "tv-frame"}>
      <path d={`M${cornersOf(around).join("L")}ZM${cornersOf(frame).join("L")}Z`} />
      <rect {...frame} />
    </g>
  );
}
