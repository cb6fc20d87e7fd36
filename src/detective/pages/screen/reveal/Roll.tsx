import type { ReactNode } from "react";
import type { Badge } from "../../../rules/views/slides.ts";
import { Crowd } from "../Crowd.tsx";
import { pageAt, pageCount } from "../paging.ts";
import { useOwnTurn } from "./turns.ts";

/** An avatar and the gaps around a name are as wide as so many letters. */
const BADGE_LETTERS = 6;
const PAGE_MS = 4500;

export function lettersOf(teams: Badge[]): number {
  return teams.reduce((sum, { name }) => sum + name.length + BADGE_LETTERS, 0);
}

/** Teams by name. More than `letters` of them take turns in even pages, sooner than shrink past reading. */
export function Roll({ teams, letters }: { teams: Badge[]; letters: number }): ReactNode {
  const size = Math.ceil(teams.length / pageCount(lettersOf(teams), letters));
  const page = pageAt(teams, size, useOwnTurn(PAGE_MS));
  return <Crowd key={page[0]?.name} teams={page} />;
}
