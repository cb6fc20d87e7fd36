import type { Bar, Tally } from "../../rules/views/round.ts";

/** A bar on the screen. One with no text of its own holds the teams' own words, or all the rarer answers. */
export interface TallyLine extends Bar {
  gathered?: true;
}

export type Outcome = "everyone" | "nobody" | "some";

export function outcomeOf(scored: number, teams: number): Outcome {
  if (scored === 0) return "nobody";
  return scored === teams ? "everyone" : "some";
}

function teamsOf(bars: Bar[]): number {
  return bars.reduce((sum, { teams }) => sum + teams, 0);
}

/** Once the answer is out, all who had it share its bar: with a time close enough, or in words that were accepted. */
export function linesOf({ bars, answer }: Tally): TallyLine[] {
  if (!answer) return bars;
  const exact = teamsOf(bars.filter(({ correct }) => correct));
  const ownWords = teamsOf(bars.filter(({ text }) => text === null));
  const accepted = Math.min(ownWords, Math.max(0, answer.teams - exact));
  const right = { text: answer.text, teams: exact + accepted, correct: true };
  const lines = bars.flatMap((bar) => {
    if (bar.text === right.text) return right;
    if (bar.text === null) return { ...bar, teams: bar.teams - accepted };
    return bar.correct ? [] : bar;
  });
  return lines.includes(right) ? lines : [...lines, right];
}

/** At most `limit` lines: the most common answers, the right one once it is known, and the rest together. */
export function commonest(tally: Tally, limit: number): TallyLine[] {
  const given = linesOf(tally)
    .filter(({ teams, correct }) => teams > 0 || correct)
    .sort((a, b) => b.teams - a.teams);
  if (given.length <= limit) return given;
  const favoured = [...given.filter(({ correct }) => correct), ...given.filter(({ correct }) => !correct)];
  const rest = favoured.slice(limit - 1);
  return [
    ...given.filter((line) => !rest.includes(line)),
    { text: null, teams: teamsOf(rest), correct: false, gathered: true },
  ];
}
