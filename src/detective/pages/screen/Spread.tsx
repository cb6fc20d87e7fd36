import "./board.css";
import "./spread.css";
import type { ReactNode } from "react";
import { words } from "../../locales/game.ts";
import type { BoardView } from "../../rules/views/room.ts";
import { Mugshot } from "./Mugshot.tsx";
import { Heading } from "./Title.tsx";
import { t } from "./words.ts";

const TALLEST_PILE_REM = 10;
const THICKEST_CHIP_REM = 1.3;

/** The spread of bets: a pile of chips over each suspect, one chip for a team. */
export function Spread({ bets }: { bets: NonNullable<BoardView["bets"]> }): ReactNode {
  const chip = Math.min(THICKEST_CHIP_REM, TALLEST_PILE_REM / Math.max(...bets.map(({ teams }) => teams)));
  return (
    <div className="board">
      <Heading above={t("betsSealed")} title={words("bets")} />
      <ul className="lineup bets">
        {bets.map(({ name, portrait, teams }) => (
          <li key={name}>
            <strong className="figure">{teams}</strong>
            <span className="pile" style={{ height: `${teams * chip}rem`, backgroundSize: `100% ${chip}rem` }} />
            <Mugshot portrait={portrait} name={name} />
          </li>
        ))}
      </ul>
    </div>
  );
}
