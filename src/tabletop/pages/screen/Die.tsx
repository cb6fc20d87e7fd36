import type { ReactNode } from "react";
import type { Roll } from "../../rules/events.ts";
import { cross, dot, solidFor, turned, unit, type Vector } from "./solids.ts";

const LAMP = unit([-0.45, 0.65, 0.8]);
const RESTING_AXIS = unit([1, -0.8, 0]);
const HUES: Record<number, number> = { 4: 150, 6: 355, 8: 265, 10: 200, 12: 25, 100: 200 };
const LETTERS: Record<number, number> = { 4: 0.6, 6: 0.75, 8: 0.55, 10: 0.46, 12: 0.52, 20: 0.42 };

interface Props {
  die: Roll["dice"][number];
  /** Its place in the roll, which decides how it tumbles. */
  place: number;
  /** From 0, as it leaves the hand, to 1, at rest. */
  progress: number;
}

/** A solid that tumbles in and comes to rest on the number that the server has rolled. */
export function Die({ die: { sides, value, counted }, place, progress }: Props): ReactNode {
  const solid = solidFor(sides);
  const left = (1 - progress) ** 2.2;
  const axis = unit([Math.sin(place * 2.4 + value), 1.2, Math.cos(place * 1.7 + value)]);
  const pose = (point: Vector): Vector =>
    turned(turned(point, RESTING_AXIS, solid.length <= 6 ? 0.45 : 0.1), axis, -left * (15 + place));
  const hop = Math.abs(Math.sin(progress * Math.PI * 3)) * left;
  const hue = HUES[sides] ?? 225;
  const letters = (LETTERS[solid.length] ?? 0.4) * (String(value).length > 2 ? 0.7 : 1);
  const opacity = counted || progress < 1 ? 1 : 0.35;
  const travel = `translate(${-left * (9 + (place % 3))} ${left * (place % 2 ? 2 : -1)})`;
  return (
    <svg className="die" viewBox="-1.05 -1.05 2.1 2.1" role="img" aria-label={String(value)} opacity={opacity}>
      <g transform={travel}>
        <circle cx={0.1 + hop} cy={0.16 + hop} r={solid.length === 4 ? 0.6 : 0.88} fill="#0006" />
        <g transform={`scale(${1 + hop * 0.7})`}>
          {solid.map(({ corners, centre, normal, up }, index) => {
            const [outward, middle, top] = [pose(normal), pose(centre), pose(up)];
            if (outward[2] <= 0) return null;
            const right = cross(top, outward);
            const light = Math.max(0, dot(outward, LAMP));
            const number = index === 0 ? value : ((Math.abs(value) - 1 + index + sides) % sides) + 1;
            const outline = corners.map(pose).map(([x, y]) => `${x},${-y}`);
            const plane = [right[0], -right[1], -top[0], top[1]].map((part) => (part * letters) / 20);
            return (
              <g key={centre.join()}>
                <polygon points={outline.join(" ")} fill={`hsl(${hue} 58% ${9 + 27 * light + 16 * light ** 12}%)`} />
                <text
                  transform={`matrix(${plane.join(" ")} ${middle[0]} ${-middle[1]})`}
                  opacity={index === 0 ? 1 : 0.2 + 0.8 * left}
                >
                  {number}
                </text>
              </g>
            );
          })}
        </g>
      </g>
    </svg>
  );
}
