import type { Figure } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import type { Pieces } from "./board.ts";
import type { Initiative } from "./save.ts";

export const MOST_COMBATANTS = 100;

export interface TurnOrder {
  round: number;
  rows: {
    id: string;
    name: string;
    acting: boolean;
    token: string | null;
    picture: string | null;
    color: string | null;
  }[];
}

/** Highest first. The turn stays with whoever has it, or passes to the next if he has left the fight. */
export function withRows(before: Initiative | null, given: Initiative["rows"]): Initiative | null {
  const rows = [...new Map(given.map((row) => [row.id, row])).values()].sort((a, b) => b.value - a.value);
  if (rows.length === 0) return null;
  if (!before?.turn) return { round: before?.round ?? 1, turn: null, rows };
  const waiting = before.rows.slice(before.rows.findIndex(({ id }) => id === before.turn));
  const next = waiting.find(({ id }) => byId(rows, id));
  return { round: before.round + (next ? 0 : 1), turn: (next ?? rows[0])?.id ?? null, rows };
}

export function passTurn({ round, turn, rows }: Initiative, step: 1 | -1): Initiative {
  const index = rows.findIndex(({ id }) => id === turn) + step;
  if (index < 0 && (round === 1 || turn === null)) return { round, turn: null, rows };
  const lap = Math.floor(index / rows.length);
  return { round: round + lap, turn: rows.at(index % rows.length)?.id ?? null, rows };
}

/** A creature that the players cannot see on the map is not in their list either. */
export function turnOrder({ round, turn, rows }: Initiative, seen: Pieces, players: Figure[]): TurnOrder | null {
  const known = new Map([...seen.tokens, ...players].map((face) => [face.id, face]));
  const shown = rows.flatMap(({ id, name, hidden, token }) => {
    const face = token === null ? { picture: null, color: null } : known.get(token);
    return face && !hidden ? [{ id, name, acting: id === turn, token, picture: face.picture, color: face.color }] : [];
  });
  return shown.length > 0 ? { round, rows: shown } : null;
}
