import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { words } from "../../locales/game.ts";
import { isUnsealed } from "../../rules/position.ts";
import { Bets } from "../shared/Bets.tsx";
import { Standings } from "../shared/Standings.tsx";
import { SpoilerSwitch } from "./CaseFile.tsx";
import { useConsole } from "./context.ts";
import { Exports } from "./Protocol.tsx";

const t = translator("board");

/** The public table, or the true one for a host who has asked for spoilers. `brief` leaves out the stages. */
function Scores({ brief }: { brief: boolean }): ReactNode {
  const { board, marking, spoilers, room } = useConsole();
  const partial = !spoilers && board.bets !== null && !isUnsealed(room.position);
  return (
    <>
      {partial && <p className="muted small">{t("partial")}</p>}
      <Standings rows={spoilers ? marking.table : board.rows} brief={brief} />
    </>
  );
}

function Spread(): ReactNode {
  const { board, room } = useConsole();
  if (!board.bets || isUnsealed(room.position)) return null;
  return (
    <>
      <h3>{words("bets")}</h3>
      <Bets bets={board.bets} />
    </>
  );
}

/** The table in full, for the host to read out while the room looks at it. */
export function Board(): ReactNode {
  const unsealed = isUnsealed(useConsole().room.position);
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{t("title")}</h2>
        {unsealed ? <Exports sheet="results" /> : <SpoilerSwitch />}
      </div>
      <Spread />
      <Scores brief={false} />
    </section>
  );
}

export function BoardPanel(): ReactNode {
  const { room } = useConsole();
  return (
    <>
      {!isUnsealed(room.position) && <SpoilerSwitch />}
      <Scores brief />
      <Spread />
      <Exports sheet="results" />
    </>
  );
}
