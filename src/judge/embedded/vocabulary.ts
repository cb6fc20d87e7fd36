import { wordsIn } from "../likeness.ts";
import { total } from "../logistic.ts";

/** Parts of words survive typos and Russian endings. */
function runsOfLetters(text: string): string[] {
  return wordsIn(text).flatMap((word) =>
    [3, 4, 5].flatMap((size) =>
      Array.from({ length: word.length + 3 - size }, (_, at) => ` ${word} `.slice(at, at + size)),
    ),
  );
}

function wordsAndPairs(text: string): string[] {
  const words = wordsIn(text);
  return [...words, ...words.slice(1).map((word, at) => `${words[at]}_${word}`)].map((term) => `#${term}`);
}

/** The beginnings of words that stand near each other, in their order, which tells who did what. */
function orderedStems(text: string): string[] {
  const stems = wordsIn(text).map((word) => word.slice(0, 4));
  return stems.flatMap((stem, at) => stems.slice(at + 1, at + 4).map((later) => `${stem}>${later}`));
}

const FAMILIAR = 0.6;
const KINDS = [
  { termsOf: runsOfLetters, share: 1 },
  { termsOf: wordsAndPairs, share: 0.5 },
  { termsOf: orderedStems, share: 1 },
];

/** The wording of a field's examples. The rarer a term is among them, the more it counts to share it. */
export class Vocabulary {
  readonly #size: number;
  readonly #terms = new Map<string, { weight: number; examples: number[] }>();

  constructor(answers: string[]) {
    this.#size = answers.length;
    for (const { termsOf, share } of KINDS) {
      const holders = new Map<string, number[]>();
      for (const [at, answer] of answers.entries()) {
        for (const term of new Set(termsOf(answer))) holders.get(term)?.push(at) ?? holders.set(term, [at]);
      }
      const rarity = ({ length }: number[]): number => (Math.log((1 + answers.length) / (1 + length)) + 1) ** 2;
      const typical =
        total([...holders.values()].map((examples) => examples.length * rarity(examples))) / answers.length;
      for (const [term, examples] of holders) {
        this.#terms.set(term, { weight: (share * rarity(examples)) / typical, examples });
      }
    }
  }

  /** The examples show how well the judge marks their own kind of wording, and nothing of any other. */
  isFamiliar(answer: string): boolean {
    const runs = runsOfLetters(answer);
    return runs.filter((run) => this.#terms.has(run)).length > FAMILIAR * runs.length;
  }

  /** What an answer shares with each example. It is not divided by length: a fact is no less there in a long answer. */
  overlaps(answer: string): Float64Array {
    const overlaps = new Float64Array(this.#size);
    for (const term of new Set(KINDS.flatMap(({ termsOf }) => termsOf(answer)))) {
      const { weight = 0, examples = [] } = this.#terms.get(term) ?? {};
      for (const at of examples) overlaps[at] = (overlaps[at] ?? 0) + weight;
    }
    return overlaps;
  }
}
