import type { Case } from "../case/case.ts";
import { mentions } from "../case/cheater/names.ts";
import { overlap, stemsOf } from "./overlap.ts";
import { type Clue, cluesFor, sentencesOf } from "./passages.ts";

export interface Elimination {
  suspect: string;
  clues: Clue[];
  /** What the chain says of this suspect, short of naming either of the last two. */
  reason: string | null;
}

/** A step of the review: a line of its story, a link of the chain, or the line told over the link. */
export type Review = { line: number; link: number | null } | { line: null; link: number };

const MOST_CLUES = 6;
/** A line and a link that are less alike than this speak of different things. */
const ALIKE = 0.12;
const CLUES_PER_LINK = 2;

function names(played: Case, text: string, suspect: string): boolean {
  return Boolean(mentions(played, text)[played.suspects.findIndex(({ id }) => id === suspect)]);
}

/** The first link that speaks of a suspect apart from the last two, and what it says. */
function saidOf(played: Case, suspect: string, finalists: string[]): { link: number; said: string } | undefined {
  const isTellable = (sentence: string): boolean =>
    names(played, sentence, suspect) && !finalists.some((id) => names(played, sentence, id));
  const links = played.chain.map(({ text }, link) => ({ link, said: sentencesOf(text).filter(isTellable).join(" ") }));
  return links.find(({ said }) => said);
}

type Proof = NonNullable<Case["eliminations"]>;

/** What the chain alone suggests: suspects go in the order that it speaks of them, and the decoy last. */
function proofByChain(played: Case): Proof {
  const { chain, canon, suspects } = played;
  const innocent = suspects.map(({ id }) => id).filter((id) => id !== canon.who);
  const decoy = innocent.find((id) => id === played.decoy) ?? innocent.at(-1) ?? "";
  const evidenceIn = (documents: string[], said: string): Proof[number]["evidence"] =>
    cluesFor(played, documents, said, CLUES_PER_LINK).flatMap(({ document, lit }) =>
      lit.map((quote) => ({ document, quote })),
    );
  const others = innocent
    .filter((id) => id !== decoy)
    .map((id) => ({
      suspect: id,
      link: chain.length,
      said: "",
      ...(saidOf(played, id, [canon.who, decoy]) ?? saidOf(played, id, [])),
    }))
    .sort((a, b) => a.link - b.link);
  const lastCleared = others.findLast(({ said }) => said)?.link ?? -1;
  const accusing = chain.filter(({ text }) => names(played, text, canon.who));
  const later = accusing.filter((link) => chain.indexOf(link) > lastCleared);
  const deciding = later.length > 0 ? later.slice(0, 2) : accusing.slice(-1);
  return [
    ...others.map(({ suspect, link, said }) => ({ suspect, evidence: evidenceIn(chain[link]?.documents ?? [], said) })),
    { suspect: decoy, evidence: deciding.flatMap(({ documents, text }) => evidenceIn(documents, text)) },
  ];
}

/**
 * How the innocent are struck off. The last of them stands beside the culprit until the unmasking.
 * A passage is shown once, and one suspect's passages of a document together.
 */
export function eliminationsOf(played: Case): Elimination[] {
  const proof = played.eliminations ?? proofByChain(played);
  const finalists = [played.canon.who, ...proof.slice(-1).map(({ suspect }) => suspect)];
  const shown = new Set<string>();
  return proof.map(({ suspect, evidence }) => {
    const passages = new Map<string, string[]>();
    for (const { document, quote } of evidence) {
      if (shown.has(document + quote)) continue;
      shown.add(document + quote);
      const lit = passages.get(document) ?? [];
      passages.delete(document);
      passages.set(document, [...lit, quote]);
    }
    const clues = [...passages].map(([document, lit]) => ({ document, lit }));
    return { suspect, clues: clues.slice(-MOST_CLUES), reason: saidOf(played, suspect, finalists)?.said ?? null };
  });
}

/** Every line of the review in its order, each over the link that it retells, and every other link on its own. */
export function reviewOf({ chain, reveal }: Case): Review[] {
  const links = chain.map(({ text }) => stemsOf(text));
  const pairs = reveal.clues
    .map(({ text }) => stemsOf(text))
    .flatMap((said, line) => links.map((stems, link) => ({ line, link, score: overlap(said, stems) })))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score);
  const linkOf = new Map<number, number>();
  const untold = new Set(chain.keys());
  for (const { line, link } of pairs) if (!linkOf.has(line) && untold.delete(link)) linkOf.set(line, link);
  const untoldBefore = (end: number): Review[] =>
    [...untold].filter((link) => link < end && untold.delete(link)).map((link) => ({ line: null, link }));
  const told = reveal.clues.flatMap((_, line): Review[] => {
    const link = linkOf.get(line) ?? null;
    return [...untoldBefore(link ?? 0), { line, link }];
  });
  return [...told, ...untoldBefore(chain.length)];
}
