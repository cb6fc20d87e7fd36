import { LRUCache } from "lru-cache";
import type { Reading } from "../backend.ts";
import { plainText, requiredFacts } from "../examiner.ts";
import type { Question } from "../judge.ts";
import { sigmoid } from "../logistic.ts";
import { gatherEvidence } from "./evidence.ts";
import { type FactHead, loadFactHead } from "./fact-head.ts";
import { type GeneralHead, loadHead, readEvidence } from "./head.ts";
import type { Infer, Inference } from "./inference.ts";
import { Learner } from "./learner.ts";
import { chanceOf, oddsOfAll, scoreOf } from "./lesson.ts";
import type { LessonCache } from "./lesson-cache.ts";
import { corrected } from "./precedents.ts";

function readingOf(chances: number[]): Reading {
  return { score: oddsOfAll(chances), found: chances.map((chance) => chance >= 0.5) };
}

/** Decides each required fact of an answer. */
export class AnswerReader {
  readonly learner: Learner;
  readonly #infer: Infer;
  readonly #head: GeneralHead = loadHead();
  readonly #factHead: FactHead = loadFactHead();

  constructor(infer: Infer, cache: LessonCache) {
    // The lesson and the general head read an answer against the same facts.
    const recent = new LRUCache<string, Inference>({ max: 8 });
    this.#infer = async (premise, hypothesis) => {
      const key = `${premise}\n${hypothesis}`;
      const inference = recent.get(key) ?? (await infer(premise, hypothesis));
      recent.set(key, inference);
      return inference;
    };
    this.learner = new Learner(this.#infer, this.#factHead, cache);
  }

  async read(question: Question): Promise<Reading> {
    const { lesson, vocabulary, precedents } = await this.learner.learnt(question);
    const answer = plainText(question.answer);
    const overlaps = vocabulary.overlaps(answer);
    const texts = requiredFacts(question).map(plainText);
    const taught: number[] = [];
    for (const [at, fact] of lesson.facts.entries()) {
      taught.push(scoreOf(fact, { state: await this.learner.state(answer, texts[at] ?? ""), overlaps }));
    }
    const scores = corrected(taught, answer, precedents);
    const chances = lesson.facts.flatMap((fact, at) => chanceOf(fact, scores[at] ?? 0) ?? []);
    const curve = vocabulary.isFamiliar(answer) ? lesson.curve : undefined;
    if (chances.length === scores.length) return { ...readingOf(chances), curve };

    // With too few examples, a general impression of the whole answer steadies the guess.
    const { score: whole, flaw } = readEvidence(this.#head, await gatherEvidence(this.#infer, question));
    const { blend } = this.#factHead;
    const guesses = scores.map((score) => sigmoid(blend.fact * score + blend.whole * whole + blend.bias));
    return { ...readingOf(guesses), flaw };
  }
}
