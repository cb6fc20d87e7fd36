import { writeFile } from "node:fs/promises";
import { gatherEvidence } from "../../src/judge/embedded/evidence.ts";
import { FACT_HEAD_FILE, type FactHead, factHeadSchema } from "../../src/judge/embedded/fact-head.ts";
import { applied, factStateOf, linearOf, spreadOf, standardised } from "../../src/judge/embedded/fact-state.ts";
import { loadHead, readEvidence } from "../../src/judge/embedded/head.ts";
import { entailment, type Infer, type Inference } from "../../src/judge/embedded/inference.ts";
import { plainText, requiredFacts } from "../../src/judge/examiner.ts";
import type { Example } from "../../src/judge/examples.ts";
import type { Question } from "../../src/judge/judge.ts";
import { type Labelled, readSplit } from "../../src/judge/labelled-set.ts";
import { dot, sigmoid } from "../../src/judge/logistic.ts";
import { atOnce, Ridge } from "../../src/judge/ridge.ts";
import { shippedTeachings } from "./lessons.ts";
import type { OnProgress } from "./training.ts";

const PENALTY = 2;
/** These kinds of wrong answer may still convey some of the facts. */
const PARTLY_RIGHT = ["swap", "negation", "partial", "near"];
/** The examples' files begin with a room's answers. */
const FROM_EACH_FIELD = 40;

async function readFacts(infer: Infer, question: Question): Promise<Inference[]> {
  const inferences = [];
  for (const fact of requiredFacts(question)) inferences.push(await infer(plainText(question.answer), plainText(fact)));
  return inferences;
}

function labelsOf({ correct, kind }: Labelled, facts: Inference[]): Example["facts"] {
  const weakest = Math.min(...facts.map(entailment));
  return facts.map((fact) => (!correct && PARTLY_RIGHT.includes(kind) && entailment(fact) > weakest ? null : correct));
}

async function fitPrior(infer: Infer, report: OnProgress): Promise<Omit<FactHead, "blend">> {
  const answers = await readSplit("train");
  const samples = [];
  for (const [index, answer] of answers.entries()) {
    const facts = await readFacts(infer, answer);
    const labels = labelsOf(answer, facts);
    for (const [at, fact] of facts.entries()) {
      if (labels[at] !== null) samples.push({ state: factStateOf(fact), target: labels[at] ? 1 : -1 });
    }
    report("Reading the training cases", (index + 1) / answers.length);
  }
  const usual = spreadOf(samples.map(({ state }) => state));
  const rows = samples.map(({ state }) => standardised(usual, state));
  const ridge = atOnce(Ridge.of(rows, (first, second) => dot(first, second) + 1, PENALTY));
  return { usual, prior: linearOf(usual, rows, ridge.coefficients(samples.map(({ target }) => target))) };
}

/** Logistic regression by gradient descent, which is enough for three weights. */
function fitBlend(samples: { fact: number; whole: number; found: boolean }[]): FactHead["blend"] {
  const blend = { fact: 0, whole: 0, bias: 0 };
  const rate = 0.2 / samples.length;
  for (let step = 0; step < 5000; step++) {
    const before = { ...blend };
    for (const { fact, whole, found } of samples) {
      const error = sigmoid(before.fact * fact + before.whole * whole + before.bias) - Number(found);
      blend.fact -= rate * error * fact;
      blend.whole -= rate * error * whole;
      blend.bias -= rate * error;
    }
  }
  return blend;
}

export async function trainFactHead(infer: Infer, report: OnProgress): Promise<void> {
  const { usual, prior } = await fitPrior(infer, report);
  const rooms = (await shippedTeachings())
    .filter(({ points = [] }) => points.length > 1)
    .flatMap(({ examples = [], ...field }) => examples.slice(0, FROM_EACH_FIELD).map((it) => ({ ...field, ...it })));
  const answers = [...(await readSplit("calibration")), ...rooms];
  const head = loadHead();
  const samples = [];
  for (const [index, answer] of answers.entries()) {
    const evidence = await gatherEvidence(infer, answer);
    const whole = readEvidence(head, evidence).score;
    const labels = "facts" in answer ? answer.facts : labelsOf(answer, evidence.facts);
    for (const [at, inference] of evidence.facts.entries()) {
      const found = labels[at] ?? null;
      if (found !== null) samples.push({ fact: applied(prior, factStateOf(inference)), whole, found });
    }
    report("Reading other cases", (index + 1) / answers.length);
  }
  const encoded = factHeadSchema.encode({ usual, prior, blend: fitBlend(samples) });
  await writeFile(FACT_HEAD_FILE, `${JSON.stringify(encoded)}\n`);
}
