import pLimit, { type LimitFunction } from "p-limit";
import { LANGUAGES } from "../text/language.ts";
import { type Calibration, decide } from "./calibration.ts";
import { measureCalibration } from "./calibration-run.ts";
import { loadCalibration, saveCalibration } from "./calibration-store.ts";
import { type Examiner, type ExaminerSource, plainText, type Reading, references } from "./examiner.ts";
import { asFailure, Failure } from "./failure.ts";
import type { Cause, Judge, JudgeStatus, Outcome, Question, Trouble } from "./judge.ts";
import { obviousVerdict, reasonFor } from "./reason.ts";

const LONGEST_QUEUE = 2000;
const REMEMBERED = 10_000;
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 600_000;
/** These would fail every answer, where the others concern only one. */
const FATAL: Cause[] = ["absent", "unauthorized", "unreachable", "damaged", "disk-full", "no-runtime"];

/** Runs one model: starts it, queues its work, and starts it again after a failure. */
export class ModelJudge implements Judge {
  readonly #source: ExaminerSource;
  readonly #cacheDir: string;
  readonly #queue: LimitFunction;
  readonly #closing = new AbortController();
  readonly #readings = new Map<string, Promise<Reading>>();
  #status: JudgeStatus;
  #examiner: Examiner | undefined;
  #calibration: Calibration | undefined;
  #calibratesItself: boolean;
  #setback: Trouble | undefined;
  #starting: Promise<void>;
  #calibrating: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(source: ExaminerSource, cacheDir: string, calibratesItself = false) {
    this.#calibratesItself = calibratesItself;
    this.#source = source;
    this.#cacheDir = cacheDir;
    this.#queue = pLimit(source.concurrency);
    this.#status = { state: "loading", model: source.name };
    this.#starting = this.#start();
  }

  status(): JudgeStatus {
    return this.#status;
  }

  async settled(): Promise<JudgeStatus> {
    await this.#starting;
    return this.#status;
  }

  async mark(question: Question): Promise<Outcome> {
    try {
      if (!this.#examiner) throw this.#unavailable();
      const curve = this.#calibration?.[question.lang];
      const calibrated = curve !== undefined;
      const obvious = obviousVerdict(question);
      if (obvious) return { ok: true, verdict: { ...obvious, confidence: 1, calibrated } };
      const reading = await this.#read(question);
      const { correct, confidence } = decide(reading.score, curve);
      return { ok: true, verdict: { correct, confidence, calibrated, reason: reasonFor(question, reading, correct) } };
    } catch (error) {
      return { ok: false, cause: asFailure(error, "crashed").cause };
    }
  }

  calibrate(): Promise<void> {
    this.#calibrating ??= this.#calibrate().finally(() => {
      this.#calibrating = undefined;
    });
    return this.#calibrating;
  }

  async close(): Promise<void> {
    this.#show({ state: "off" });
    this.#closing.abort();
    await this.#starting;
    clearTimeout(this.#retry);
    const examiner = this.#examiner;
    this.#examiner = undefined;
    await examiner?.close();
  }

  async #start(): Promise<void> {
    const model = this.#source.name;
    this.#show({ state: "loading", model });
    try {
      const examiner = await this.#source.start(this.#closing.signal, (progress) =>
        this.#show(progress < 1 ? { state: "downloading", model, progress } : { state: "loading", model }),
      );
      this.#calibration = await loadCalibration(this.#cacheDir, examiner.id);
      // An endpoint may have come back with another model.
      this.#readings.clear();
      this.#examiner = examiner;
      this.#retryMs = FIRST_RETRY_MS;
      this.#showReady();
      if (this.#calibratesItself && !this.#calibration) {
        // Only once, as each try may cost money. The status tells of a failure.
        this.#calibratesItself = false;
        this.calibrate().catch(() => undefined);
      }
    } catch (error) {
      this.#fail(asFailure(error, "crashed"));
    }
  }

  #fail({ cause, detail }: Failure): void {
    void this.#examiner?.close();
    this.#examiner = undefined;
    this.#show({ state: "failed", model: this.#source.name, cause, detail });
    this.#retry = setTimeout(() => {
      this.#starting = this.#start();
    }, this.#retryMs).unref();
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #read(question: Question): Promise<Reading> {
    const answer = plainText(question.answer);
    const { lang, points = [], decoys = [] } = question;
    const key = JSON.stringify([lang, question.question, references(question), points, decoys, answer]);
    const known = this.#readings.get(key);
    if (known) return known;
    if (this.#queue.pendingCount >= LONGEST_QUEUE)
      throw new Failure("timeout", "Too many answers are waiting", "В очереди слишком много ответов");
    const reading = this.#queue(() => this.#examine({ ...question, answer }));
    reading.catch(() => this.#readings.delete(key));
    this.#readings.set(key, reading);
    const [oldest] = this.#readings.keys();
    if (oldest !== undefined && this.#readings.size > REMEMBERED) this.#readings.delete(oldest);
    return reading;
  }

  async #examine(question: Question): Promise<Reading> {
    const examiner = this.#examiner;
    if (!examiner) throw this.#unavailable();
    try {
      return await examiner.read(question);
    } catch (error) {
      const failure = asFailure(error, "crashed");
      if (FATAL.includes(failure.cause) && this.#examiner === examiner) this.#fail(failure);
      throw failure;
    }
  }

  async #calibrate(): Promise<void> {
    await this.#starting;
    const examiner = this.#examiner;
    if (!examiner) throw this.#unavailable();
    const onProgress = (progress: number): void => {
      if (this.#examiner) this.#show({ state: "calibrating", model: examiner.name, progress });
    };
    try {
      this.#setback = undefined;
      onProgress(0);
      const read = (question: Question): Promise<Reading> => this.#read(question);
      const calibration = await measureCalibration(read, this.#source.concurrency, onProgress);
      if (this.#examiner === examiner) this.#calibration = calibration;
      await saveCalibration(this.#cacheDir, examiner.id, calibration);
    } catch (error) {
      const failure = asFailure(error, "crashed");
      this.#setback = { cause: failure.cause, detail: failure.detail };
      throw failure;
    } finally {
      this.#showReady();
    }
  }

  #unavailable(): Failure {
    const status = this.#status;
    if (status.state === "failed") return new Failure(status.cause, status.detail.en, status.detail.ru);
    if (status.state === "off") return new Failure("absent", "The judge is closed", "Судья выключен");
    return new Failure("not-ready", "The model is still starting", "Модель ещё запускается");
  }

  #showReady(): void {
    if (!this.#examiner) return;
    const calibrated = LANGUAGES.filter((lang) => this.#calibration?.[lang]);
    const imprecise = this.#calibration && LANGUAGES.filter((lang) => !calibrated.includes(lang));
    this.#show({ state: "ready", model: this.#examiner.name, calibrated, imprecise, setback: this.#setback });
  }

  #show(status: JudgeStatus): void {
    if (!this.#closing.signal.aborted) this.#status = status;
  }
}
