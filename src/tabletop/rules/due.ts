import { memo } from "../../live/memo.ts";
import type { Due } from "../../live/rules.ts";
import type { Command } from "./commands.ts";
import { coverage } from "./darkness.ts";
import { lookAhead } from "./paths.ts";
import { tokensOf } from "./pieces.ts";
import { type CardState, cardStateOf, type Show } from "./show.ts";
import { timeLeft } from "./timer.ts";

export function anyoneWalks(cardState: CardState | null): cardState is CardState {
  return Object.values(cardState?.walks ?? {}).some(({ since }) => since !== null);
}

/** The TV is never told where a walker goes in the dark, so the server must speak up each time that one crosses its edge. */
function moments(show: Show): number[] {
  const { asOf, table } = show;
  const cardState = cardStateOf(show);
  const leftMs = table.timer && table.timer.since !== null ? timeLeft(table.timer, asOf) : 0;
  const timer = leftMs > 0 ? [asOf + leftMs] : [];
  if (!anyoneWalks(cardState)) return timer;
  const isCovered = coverage(cardState);
  const walkers = tokensOf(cardState, asOf).flatMap(({ going, hidden }) =>
    going ? [lookAhead(going, asOf, hidden ? () => true : isCovered).until] : [],
  );
  return [...timer, ...walkers];
}

export const due = memo((show: Show): Due<Command, never> => {
  const at = Math.min(...moments(show));
  const running = at < Infinity;
  return { running, deadlines: running ? [{ at, command: { type: "tick" } }] : [], jobs: [] };
});
