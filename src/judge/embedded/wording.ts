import { references } from "../examiner.ts";
import type { Question } from "../judge.ts";
import { trigrams, wordsIn } from "../likeness.ts";
import { total } from "../logistic.ts";

const STEM = 4;

const without = (all: Set<string>, ...known: Set<string>[]): Set<string> =>
  new Set([...all].filter((one) => !known.some((set) => set.has(one))));

const shared = (part: Set<string>, whole: Set<string>): number => part.size - without(part, whole).size;
const shareIn = (part: Set<string>, whole: Set<string>): number => shared(part, whole) / Math.max(1, part.size);

/** Pairs of the reference's words that the answer has in the other order, as swapped roles do. */
function inversions(answer: string, reference: string): number {
  const [said = [], canon = []] = [answer, reference].map((text) => wordsIn(text).map((word) => word.slice(0, STEM)));
  const once = (list: string[], stem: string): boolean => list.filter((other) => other === stem).length === 1;
  const places = said
    .filter((stem) => stem.length > 2 && once(said, stem) && once(canon, stem))
    .map((stem) => canon.indexOf(stem));
  return total(places.map((place, at) => places.slice(at + 1).filter((later) => later < place).length));
}

/**
 * How much of its wording an answer shares with the canon. Alone this is worth a coin's toss, but it tells the head
 * how to take the model: doubt about a near copy means a changed fact, and doubt about a paraphrase means little.
 */
export function wordingCues(question: Question, closestReference: string): number[] {
  const [answer, asked] = [trigrams(question.answer), trigrams(question.question)];
  const alternatives = references(question).map((text) => trigrams(text));
  const facts = (question.points?.length ? question.points : [closestReference]).map((text) => trigrams(text));
  const decoys = (question.decoys ?? []).map((text) => trigrams(text));
  const canon = trigrams(...references(question), ...(question.points ?? []));
  const [claimed, foreign] = [without(answer, asked), without(answer, asked, canon)];
  const most = (values: number[]): number => (values.length > 0 ? Math.max(...values) : Number.NaN);
  const covered = most(alternatives.map((one) => shareIn(without(one, asked), answer)));
  return [
    most(alternatives.map((one) => shareIn(one, answer))),
    covered,
    Math.min(...facts.map((fact) => shareIn(without(fact, asked), answer))),
    shareIn(answer, canon),
    shareIn(claimed, canon),
    shareIn(answer, asked),
    most(decoys.map((decoy) => shareIn(without(decoy, asked, canon), answer))),
    most(decoys.map((decoy) => shareIn(foreign, decoy))),
    Math.log1p(foreign.size),
    Math.log1p(shared(claimed, canon)),
    Math.log1p(inversions(question.answer, closestReference)),
    covered ** 3,
    shareIn(claimed, canon) ** 3,
  ];
}
