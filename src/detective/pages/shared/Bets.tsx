import type { ReactNode } from "react";
import { Meter } from "../../../ui/pieces.tsx";
import { words } from "../../locales/game.ts";
import type { BoardView } from "../../rules/views/room.ts";

export function Bets({ bets }: { bets: NonNullable<BoardView["bets"]> }): ReactNode {
  const most = Math.max(1, ...bets.map(({ teams }) => teams));
  return (
    <ul className="stack">
      {bets.map(({ name, teams }) => (
        <li key={name}>
          <div className="row spread">
            {name} <span className="muted">{words("teams", { count: teams })}</span>
          </div>
          <Meter share={teams / most} />
        </li>
      ))}
    </ul>
  );
}
