import type { Case, CaseDocument } from "../case/case.ts";
import { mentions } from "../case/cheater/names.ts";
import { likeliest, likeness } from "./likeness.ts";

/** A document, by its id, and the passages of it that tell. */
export interface Clue {
  document: string;
  lit: string[];
}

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
const ALIKE = 0.2;

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?…])\s+(?=[\p{Lu}\p{N}«“"])/u);
}

function names(played: Case, text: string, suspect: string): boolean {
  return Boolean(mentions(played, text)[played.suspects.findIndex(({ id }) => id === suspect)]);
}

/** The author's quotations, or else each sentence and table cell without its markup. */
function passagesOf({ quotes, text }: CaseDocument): string[] {
  if (quotes?.length) return quotes;
  const runs = text.split(/[\n|]|\*+|_{2,}/).map((run) => run.replace(/^[\s#>-]+/, "").trim());
  return runs.flatMap(sentencesOf).filter((passage) => /\p{L}/u.test(passage));
}

/** Each of the documents, with the passage of it that comes closest to what is said. */
export function cluesFor(played: Case, documents: string[], said: string): Clue[] {
  return documents.flatMap((id) => {
    const document = played.documents.find((each) => each.id === id);
    const passage = document && likeliest(passagesOf(document), said, String);
    return document ? { document: id, lit: passage ? [passage] : [] } : [];
  });
}

type Cleared = Omit<Elimination, "reason">;

/** A passage is shown once, and one suspect's passages of a document together. */
function byProof(proof: NonNullable<Case["eliminations"]>): Cleared[] {
  const shown = new Set<string>();
  return proof.map(({ suspect, evidence }) => {
    const clues = new Map<string, string[]>();
    for (const { document, quote } of evidence) {
      if (shown.has(document + quote)) continue;
      shown.add(document + quote);
      const lit = clues.get(document) ?? [];
      clues.delete(document);
      clues.set(document, [...lit, quote]);
    }
    return { suspect, clues: [...clues].map(([document, lit]) => ({ document, lit })) };
  });
}

/** With no proof at hand, suspects go in the order that the chain names them, and the decoy last. */
function byChain(played: Case): Cleared[] {
  const { chain, canon, decoy, suspects } = played;
  const innocent = suspects.map(({ id }) => id).filter((id) => id !== canon.who);
  const named = (id: string): number => chain.findIndex(({ text }) => names(played, text, id));
  const turn = (id: string): number => (id === decoy ? chain.length + 1 : named(id) < 0 ? chain.length : named(id));
  const alone = (text: string): boolean => !innocent.some((id) => names(played, text, id));
  const deciding = chain.find(({ text }) => names(played, text, canon.who) && alone(text)) ?? chain.at(-1);
  const shown = new Set<unknown>();
  return innocent
    .toSorted((a, b) => turn(a) - turn(b))
    .map((suspect, index) => {
      const link = index === innocent.length - 1 ? deciding : chain[named(suspect)];
      if (!link || shown.has(link)) return { suspect, clues: [] };
      shown.add(link);
      return { suspect, clues: cluesFor(played, link.documents, link.text) };
    });
}

/** How the innocent are struck off. The last of them stands beside the culprit until the unmasking. */
export function eliminationsOf(played: Case): Elimination[] {
  const cleared = played.eliminations ? byProof(played.eliminations) : byChain(played);
  const finalists = [played.canon.who, ...cleared.slice(-1).map(({ suspect }) => suspect)];
  const tellable = played.chain.map(({ text }) =>
    sentencesOf(text).filter((sentence) => !finalists.some((id) => names(played, sentence, id))),
  );
  return cleared.map(({ suspect, clues }) => {
    const said = tellable.map((sentences) => sentences.filter((sentence) => names(played, sentence, suspect)));
    return { suspect, clues: clues.slice(-MOST_CLUES), reason: said.find(({ length }) => length)?.join(" ") ?? null };
  });
}

/** Every line of the review in its order, each over the link that it retells, and every other link on its own. */
export function reviewOf({ chain, reveal }: Case): Review[] {
  const pairs = reveal.clues
    .flatMap(({ text }, line) => chain.map((it, link) => ({ line, link, score: likeness(text, it.text) })))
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
