import type { ReactNode } from "react";
import { figure, words } from "../../locales/game.ts";
import type { Mark } from "../../rules/marks.ts";

export function MarkBadge({ mark }: { mark: Mark | { state: "sealed" } }): ReactNode {
  if (!("by" in mark)) return <span className="badge">{words(mark.state)}</span>;
  return (
    <span className={`badge ${mark.state === "right" ? "good" : "bad"}`}>
      {mark.points !== 0 && `${figure(mark.points, true)} · `}
      {words(`${mark.state} ${mark.by}`)}
    </span>
  );
}
