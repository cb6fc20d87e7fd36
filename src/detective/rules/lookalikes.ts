import unhomoglyph from "unhomoglyph";
import type { Member } from "./game.ts";
import { MAX_NICKNAME } from "./limits.ts";
import { fold, visiblePart } from "./names.ts";

/** Unicode's skeleton of confusable characters (UTS 39). */
function skeleton(text: string): string {
  return unhomoglyph(visiblePart(text).normalize("NFD")).normalize("NFD");
}

/** Case is dropped both before and after, since "В" looks like "B" though "в" does not look like "b". */
function looksOf(name: string): [string, string] {
  return [skeleton(fold(name)), fold(skeleton(name))];
}

export function looksLikeAny(name: string, others: string[]): boolean {
  const [small, asTyped] = looksOf(name);
  return others.map(looksOf).some((other) => other[0] === small || other[1] === asTyped);
}

/** The nickname itself, or with the first number that tells it from the team-mates'. */
export function freeNickname(wanted: string, mates: Member[]): string {
  const taken = mates.map(({ nickname }) => nickname);
  const stem = [...wanted.replace(/ \d+$/, "")].slice(0, MAX_NICKNAME - 3).join("");
  let nickname = wanted;
  for (let number = 2; looksLikeAny(nickname, taken); number++) nickname = `${stem} ${number}`;
  return nickname;
}
