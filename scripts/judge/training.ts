import { writeFile } from "node:fs/promises";
import { gatherEvidence } from "../../src/judge/embedded/evidence.ts";
import { featuresOf } from "../../src/judge/embedded/features.ts";
import { HEAD_FILE, type Trait } from "../../src/judge/embedded/head.ts";
import type { Infer } from "../../src/judge/embedded/inference.ts";
import { plainText, references } from "../../src/judge/examiner.ts";
import { type Labelled, readSplit } from "../../src/judge/labelled-set.ts";
import { fitHead, type HeadSample } from "./regression.ts";

const TRAIT_OF_KIND: Record<string, Trait> = {
  plain: "plain",
  paraphrase: "paraphrase",
  sloppy: "paraphrase",
  terse: "terse",
  extra: "extra",
  swap: "swap",
  negation: "negation",
  decoy: "decoy",
  garbled: "decoy",
  elaborate: "decoy",
  vague: "incomplete",
  partial: "incomplete",
  shotgun: "hedged",
  plea: "aside",
  joke: "aside",
  near: "other",
  other: "other",
};

function traitsOf({ kind, correct, answer }: Labelled): Trait[] {
  const trait = TRAIT_OF_KIND[kind];
  if (!trait) throw new Error(`"${answer}" is of an unknown kind, ${kind}`);
  return correct ? ["right", trait] : [trait];
}

/** Without these, the only near copies of the canon are those with a fact changed, and a true copy looks like one. */
function canonAnswers(answers: Labelled[]): Labelled[] {
  const fields = new Map(answers.map((answer) => [`${answer.case} ${answer.question}`, answer]));
  return [...fields.values()].map((field, at) => {
    const facts = at % 3 === 0 ? field.points?.map(plainText).join(", ") : undefined;
    return { ...field, kind: "plain", correct: true, answer: facts ?? references(field)[0] ?? "" };
  });
}

export type OnProgress = (step: string, progress: number) => void;

export async function trainHead(infer: Infer, report: OnProgress): Promise<void> {
  const written = await readSplit("train");
  const answers = [...written, ...canonAnswers(written)];
  const samples: HeadSample[] = [];
  for (const [at, answer] of answers.entries()) {
    samples.push({ ...featuresOf(await gatherEvidence(infer, answer)), case: answer.case, traits: traitsOf(answer) });
    report("Reading the training cases", (at + 1) / answers.length);
  }
  const asList = (_: string, value: unknown): unknown => (value instanceof Float64Array ? [...value] : value);
  await writeFile(HEAD_FILE, `${JSON.stringify(fitHead(samples), asList)}\n`);
}
