import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { readLabelled, readQuestions } from "../judge/answer-file.ts";
import { isAutomatic } from "../judge/calibration.ts";
import { describeCause } from "../judge/cause.ts";
import { figuresBy, figuresOf, type Trial } from "../judge/evaluation.ts";
import { Failure } from "../judge/failure.ts";
import type { FailureReport, Judge, JudgeStatus, Outcome, Question } from "../judge/judge.ts";
import { languagesOf, readSplit } from "../judge/labelled-set.ts";
import { openJudge, parseJudgeChoice } from "../judge/open.ts";
import { progressOf } from "../judge/progress.ts";
import { openStore } from "../store/store.ts";
import { message, Problem, say } from "../text/message.ts";
import type { JudgeFlags } from "./judge.ts";
import { namedCase } from "./judge-case.ts";
import { describeReport } from "./judge-report.ts";
import { print, printJson, tell } from "./output.ts";
import { USUAL_DATA } from "./serving.ts";

const PROGRESS_MS = 3000;
const POLL_MS = 100;
/** Keeps an endpoint busy, and a long file within the judge's bounded queue. */
const IN_FLIGHT = 8;

function showProgress(status: JudgeStatus): void {
  if (status.state === "loading") tell(`Loading ${status.model}`);
  if (status.state === "downloading") tell(`Downloading ${status.model}: ${Math.floor(100 * status.progress)}%`);
  if (status.state === "calibrating") tell(`Calibrating ${status.model}: ${Math.floor(100 * status.progress)}%`);
}

function problemOf({ cause, detail }: FailureReport): Problem {
  return new Problem("text.two", { first: message(`judgeCause.${cause}`), second: detail });
}

async function whenReady(judge: Judge): Promise<Extract<JudgeStatus, { state: "ready" }>> {
  const status = await judge.settled();
  if (status.state === "failed") throw problemOf(status);
  if (status.state !== "ready") throw new Problem("cli.judge-needed");
  return status;
}

async function withJudge(flags: JudgeFlags, work: (judge: Judge, model: string) => Promise<void>): Promise<void> {
  const settings = parseJudgeChoice(flags.judge, process.env);
  const { data = USUAL_DATA, database } = flags;
  const store = "url" in settings ? await openStore(data, { database }) : undefined;
  const judge = openJudge(settings, { records: store?.records });
  const ticker = setInterval(() => showProgress(judge.status()), PROGRESS_MS);
  try {
    await work(judge, (await whenReady(judge)).model);
  } catch (error) {
    throw error instanceof Failure ? problemOf(error) : error;
  } finally {
    clearInterval(ticker);
    await judge.close();
    await store?.close();
  }
}

async function learnAll(judge: Judge, rows: Question[]): Promise<void> {
  const lessons = [...new Map(rows.flatMap((row) => (row.examples?.length ? [[row.examples, row]] : []))).values()];
  const progress = (): number | null => progressOf(lessons.map((lesson, at) => judge.learn(lesson, String(at))));
  const ticker = setInterval(() => tell(`Learning the case: ${Math.floor(100 * (progress() ?? 1))}%`), PROGRESS_MS);
  while (progress() !== null) await setTimeout(POLL_MS);
  clearInterval(ticker);
}

async function markAll<T extends Question>(judge: Judge, rows: T[]): Promise<(T & { outcome: Outcome })[]> {
  const { model, calibrated, learns } = await whenReady(judge);
  if (learns && rows.some(({ examples }) => !examples?.length)) {
    tell(`${model} only suggests where a field has no example answers. Give it a case that has them, with --case.`);
  }
  if (rows.some(({ lang }) => !calibrated.includes(lang))) {
    tell(`${model} only suggests where it is not calibrated. Run "storyhall judge calibrate".`);
  }
  let done = 0;
  const ticker = setInterval(() => tell(`Marked ${done} of ${rows.length}`), PROGRESS_MS);
  const marked = await pLimit(IN_FLIGHT).map(rows, async (row) => {
    const outcome = await judge.mark(row);
    done++;
    return { ...row, outcome };
  });
  clearInterval(ticker);
  const failed = marked.filter(({ outcome }) => !outcome.ok).length;
  if (failed > 0) {
    const status = judge.status();
    const detail = status.state === "failed" ? ` ${say(status.detail, "en")}` : "";
    tell(`${failed} of ${rows.length} answers got no verdict.${detail}`);
    if (status.state === "failed" || failed === rows.length) process.exitCode = 1;
  }
  return marked;
}

export async function mark(file: string, flags: JudgeFlags): Promise<void> {
  const rows = await readQuestions(file, (await namedCase(flags))?.fields);
  await withJudge(flags, async (judge) => {
    await learnAll(judge, rows);
    const marks = (await markAll(judge, rows)).map(({ id, lang, outcome }) => {
      if (!outcome.ok) {
        const { cause } = outcome;
        return { id, correct: false, confidence: 0, automatic: false, reason: describeCause(cause, lang), cause };
      }
      const { correct, confidence, reason } = outcome.verdict;
      return { id, correct, confidence, automatic: isAutomatic(outcome.verdict), reason };
    });
    if (flags.json) return printJson(marks);
    for (const { id, correct, confidence, automatic, reason } of marks) {
      const verdict = `${correct ? "✓" : "✗"} ${Math.floor(100 * confidence)}%`;
      print(`${id}  ${verdict}  ${automatic ? "auto" : "host"}  ${reason}`);
    }
  });
}

export async function evaluate(file: string | undefined, flags: JudgeFlags): Promise<void> {
  const named = await namedCase(flags);
  const source = file ?? named?.testAnswers();
  const rows: (Question & Omit<Trial, "outcome">)[] = await (source === undefined
    ? readSplit("test")
    : readLabelled(source, named?.fields));
  await withJudge(flags, async (judge, model) => {
    await learnAll(judge, rows);
    const start = performance.now();
    const trials = await markAll(judge, rows);
    const seconds = (performance.now() - start) / 1000;
    const report = {
      model,
      ...figuresOf(trials),
      seconds,
      secondsPer80: (80 * seconds) / rows.length,
      languages: figuresBy(trials, "lang"),
      fields: figuresBy(trials, "field"),
      kinds: figuresBy(trials, "kind"),
    };
    if (flags.json) printJson(report);
    else print(describeReport(report));
  });
}

export async function calibrate(flags: JudgeFlags): Promise<void> {
  await withJudge(flags, async (judge, model) => {
    await judge.calibrate();
    const { calibrated, learns } = await whenReady(judge);
    const labelled = languagesOf("calibration");
    if (labelled.some((lang) => !calibrated.includes(lang))) process.exitCode = 1;
    if (flags.json) return printJson({ model, calibrated });
    if (learns) return print(`${model} needs no calibration: it calibrates each field of a case on its examples.`);
    for (const lang of labelled) {
      const marks = calibrated.includes(lang);
      print(`${lang}: ${model} ${marks ? "marks on its own when sure" : "is not precise enough, and only suggests"}`);
    }
  });
}
