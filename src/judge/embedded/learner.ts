import { LRUCache } from "lru-cache";
import type { StudyStep } from "../backend.ts";
import { plainText, requiredFacts } from "../examiner.ts";
import type { Example } from "../examples.ts";
import type { HostRuling, Teaching } from "../judge.ts";
import { teachingKey } from "../teaching-key.ts";
import type { FactHead } from "./fact-head.ts";
import { applied, type FactState, factStateOf } from "./fact-state.ts";
import type { Infer } from "./inference.ts";
import { chanceOf, type FactLesson, fitFact, type Lesson, lessonOf, scoreOf } from "./lesson.ts";
import { cacheKey, type LessonCache } from "./lesson-cache.ts";
import { type Precedent, precedentOf } from "./precedents.ts";
import { Vocabulary } from "./vocabulary.ts";

/** With fewer examples, rulings are fitted as examples. With more, a fit is too slow to repeat for each ruling. */
const WELL_TAUGHT = 250;
const MOST_RULINGS = 400;
/** A live game's answer waits no longer than this for a step of learning. */
const STEP_MS = 250;
/** The share of the work on a fact that goes to reading the examples, and not to fitting. */
const READING = 0.9;

export interface Learnt {
  answers: string[];
  lesson: Lesson;
  vocabulary: Vocabulary;
  precedents: Precedent[];
}

/** Yields how far it has come, from 0 to 1. */
type Progressing<Result> = AsyncGenerator<number, Result>;

function distinct<Item extends { answer: string }>(items: Item[]): Item[] {
  const plain = items.map((item) => ({ ...item, answer: plainText(item.answer) }));
  return [...new Map(plain.map((item) => [item.answer, item])).values()].filter(({ answer }) => answer !== "");
}

const factsOf = (teaching: Teaching): string[] => requiredFacts(teaching).map(plainText);
const examplesOf = (examples: Example[]): Example[] =>
  distinct(examples.map(({ answer, facts }) => ({ answer, facts })));

/** The name of the lesson that a field's examples give. */
export function lessonKey(teaching: Teaching): string {
  return cacheKey(factsOf(teaching), examplesOf(teaching.examples ?? []));
}

/** A refusal does not say which fact was missing, so it is laid on the one that scores lowest. */
function labelsOf({ correct }: HostRuling, scores: number[]): Example["facts"] {
  return scores.map((_, at) => (correct ? true : at === scores.indexOf(Math.min(...scores)) ? false : null));
}

/** Learns fields from their examples and rulings, a step at a time, in the model's process. */
export class Learner {
  readonly #infer: Infer;
  readonly #head: FactHead;
  readonly #cache: LessonCache;
  readonly #states = new LRUCache<string, FactState>({ max: 6000 });
  readonly #lessons = new LRUCache<string, Omit<Learnt, "precedents">>({ max: 24 });
  readonly #studies = new LRUCache<string, { work: Progressing<Learnt>; learnt?: Learnt }>({ max: 48 });

  constructor(infer: Infer, head: FactHead, cache: LessonCache) {
    this.#infer = infer;
    this.#head = head;
    this.#cache = cache;
  }

  /** A team's answer is not written to the disk unless a host has ruled on it. */
  async state(answer: string, fact: string, keep = false): Promise<FactState> {
    const key = cacheKey(answer, fact);
    const stored = keep ? await this.#cache.state(key) : undefined;
    const state = stored ?? this.#states.get(key) ?? factStateOf(await this.#infer(answer, fact));
    if (!keep) this.#states.set(key, state);
    else if (!stored) await this.#cache.keepState(key, state);
    return state;
  }

  async step(teaching: Teaching): Promise<StudyStep> {
    const reached = await this.#advance(teaching);
    if (typeof reached === "number") return { progress: reached };
    const { answers, lesson } = reached;
    const chancesOf = (at: number): number[] =>
      lesson.facts.map((fact) => {
        const score = fact.heldOut[at] ?? 0;
        return Number((chanceOf(fact, score) ?? Math.min(1, Math.max(0, (score + 1) / 2))).toFixed(2));
      });
    return { forecast: { automatic: lesson.automatic, chances: answers.map((answer, at) => [answer, chancesOf(at)]) } };
  }

  async learnt(teaching: Teaching): Promise<Learnt> {
    for (;;) {
      const reached = await this.#advance(teaching);
      if (typeof reached !== "number") return reached;
    }
  }

  async #advance(teaching: Teaching): Promise<Learnt | number> {
    const key = teachingKey(teaching);
    const study = this.#studies.get(key) ?? { work: this.#study(teaching) };
    // Progressing that throws is not put back, and starts afresh.
    this.#studies.delete(key);
    let progress = 0;
    for (const until = performance.now() + STEP_MS; !study.learnt && performance.now() < until; ) {
      const next = await study.work.next();
      if (next.done) study.learnt = next.value;
      else progress = next.value;
    }
    this.#studies.set(key, study);
    return study.learnt ?? progress;
  }

  async *#study(teaching: Teaching): Progressing<Learnt> {
    const facts = factsOf(teaching);
    const examples = examplesOf(teaching.examples ?? []);
    const ruled: { ruling: HostRuling; states: FactState[] }[] = [];
    for (const ruling of distinct(teaching.rulings ?? []).slice(-MOST_RULINGS)) {
      const states = [];
      for (const fact of facts) states.push(await this.state(ruling.answer, fact, true));
      ruled.push({ ruling, states });
      yield 0;
    }
    if (examples.length < WELL_TAUGHT) {
      const added = ruled.map(({ ruling, states }) => {
        const scores = states.map((state) => applied(this.#head.prior, state));
        return { answer: ruling.answer, facts: labelsOf(ruling, scores) };
      });
      return { ...(yield* this.#lesson(facts, distinct([...examples, ...added]))), precedents: [] };
    }
    const taught = yield* this.#lesson(facts, examples);
    const precedents = ruled.map(({ ruling, states }) => {
      const overlaps = taught.vocabulary.overlaps(ruling.answer);
      const scores = taught.lesson.facts.map((fact, at) =>
        scoreOf(fact, { state: states[at] ?? new Int16Array(), overlaps }),
      );
      return precedentOf(ruling.answer, labelsOf(ruling, scores), scores);
    });
    return { ...taught, precedents };
  }

  async *#lesson(facts: string[], examples: Example[]): Progressing<Omit<Learnt, "precedents">> {
    const key = cacheKey(facts, examples);
    const known = this.#lessons.get(key);
    if (known) return known;
    const answers = examples.map(({ answer }) => answer);
    const vocabulary = new Vocabulary(answers);
    const lesson = (await this.#cache.lesson(key)) ?? (yield* this.#fit(key, facts, examples, vocabulary));
    this.#lessons.set(key, { answers, lesson, vocabulary });
    return { answers, lesson, vocabulary };
  }

  async *#fit(key: string, facts: string[], examples: Example[], vocabulary: Vocabulary): Progressing<Lesson> {
    const fitted: FactLesson[] = [];
    for (const [index, fact] of facts.entries()) {
      const samples = [];
      for (const { answer } of examples) {
        samples.push({ state: await this.state(answer, fact, true), overlaps: vocabulary.overlaps(answer) });
        yield (index + (READING * samples.length) / examples.length) / facts.length;
      }
      const labels = examples.map((example) => example.facts[index] ?? null);
      const fitting = fitFact(this.#head, samples, labels);
      let next = fitting.next();
      for (; !next.done; next = fitting.next()) yield (index + READING) / facts.length;
      fitted.push(next.value);
    }
    const lesson = lessonOf(fitted, examples);
    if (examples.length > 0) await this.#cache.keepLesson(key, lesson);
    return lesson;
  }
}
