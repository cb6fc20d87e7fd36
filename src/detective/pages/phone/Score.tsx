import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { inPoints, ordinal } from "../../locales/game.ts";
import { isUnsealed } from "../../rules/position.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { usePhone } from "./context.ts";

const t = translator("score");

/** Where the team stands in the published table. */
export function Score(): ReactNode {
  const { board, team, room } = usePhone();
  const own = board.rows.find((row) => row.team === team.id);
  if (!own) return null;
  return (
    <div className="score" data-place={own.place}>
      <Avatar emoji={own.emoji} look={own.look} />
      <p className="ribbon">{t("outOf", { place: ordinal(own.place), teams: board.rows.length })}</p>
      <h2>{inPoints(own.total)}</h2>
      {board.bets && !isUnsealed(room.position) && <p className="muted small">{t("soFar")}</p>}
    </div>
  );
}
