import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { LANGUAGES } from "../text/language.ts";
import type { Backend, BackendSource, ModelId, Reading } from "./backend.ts";
import { measureCalibration } from "./calibration-run.ts";
import { plainText, references } from "./examiner.ts";
import { asFailure, Failure, failureOf } from "./failure.ts";
import type { Cause, FailureReport, Judge, JudgeStatus, Learning, Outcome, Question, Teaching } from "./judge.ts";
import { type CalibrationStore, KnownCalibrations } from "./known-calibrations.ts";
import { languagesOf } from "./labelled-set.ts";
import { LearningScheduler } from "./learning-scheduler.ts";
import { teachingKey } from "./teaching-key.ts";
import { obviousVerdict, taughtVerdict, verdictOn } from "./verdict.ts";

const LONGEST_QUEUE = 2000;
const REMEMBERED = 10_000;
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 600_000;
const REFRESH_MS = 10_000;
/** These would fail every answer, where the others concern only one. */
const FATAL: Cause[] = [
  "absent",
  "unauthorized",
  "out-of-credit",
  "out-of-quota",
  "region-blocked",
  "unreachable",
  "damaged",
  "disk-full",
  "no-runtime",
];

type Attributed = Reading & { by: ModelId };

interface Remembered {
  reading: Promise<Attributed>;
  /** The id of the model that replied, once one has. */
  by?: string;
}

/** Runs one model: starts it, queues its work, and starts it again after a failure. */
export class ModelJudge implements Judge {
  readonly #source: BackendSource;
  readonly #calibrations: KnownCalibrations;
  readonly #refresher: NodeJS.Timeout;
  readonly #queue: LimitFunction;
  readonly #labelled = languagesOf("calibration");
  readonly #closing = new AbortController();
  readonly #readings = new LRUCache<string, Remembered>({ max: REMEMBERED });
  readonly #scheduler = new LearningScheduler((teaching) =>
    this.#queue(() => this.#ask(({ study }) => study?.(teaching) ?? Promise.reject(this.#unavailable()))),
  );
  #status: JudgeStatus;
  #backend: Backend | undefined;
  /** The model that replied last. */
  #model: ModelId;
  #calibrationFailure: FailureReport | undefined;
  #starting: Promise<void>;
  #calibrating: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(source: BackendSource, store: CalibrationStore) {
    this.#source = source;
    this.#calibrations = new KnownCalibrations(store);
    this.#model = { id: "", name: source.name };
    this.#refresher = setInterval(() => this.#refresh().catch(() => undefined), REFRESH_MS).unref();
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
      const taught = taughtVerdict(question);
      if (taught) return { ok: true, verdict: { ...taught, confidence: 1, calibrated: true } };
      if (!this.#backend) throw this.#unavailable();
      const learns = this.#backend.study !== undefined;
      const calibrated = learns || this.#calibrations.of(this.#model)?.[question.lang] !== undefined;
      const obvious = obviousVerdict(question);
      if (obvious) return { ok: true, verdict: { ...obvious, confidence: 1, calibrated } };
      if (learns) await this.#scheduler.learnt(question);
      const reading = await this.#read(question);
      const curve = reading.curve ?? this.#calibrations.of(reading.by)?.[question.lang];
      return { ok: true, verdict: verdictOn(question, reading, curve) };
    } catch (error) {
      return { ok: false, cause: asFailure(error, "crashed").cause };
    }
  }

  learn(teaching: Teaching, asker: string): Learning {
    return this.#backend?.study ? this.#scheduler.learn(teaching, asker) : { state: "unable" };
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
    clearInterval(this.#refresher);
    await this.#starting;
    clearTimeout(this.#retry);
    const backend = this.#backend;
    this.#backend = undefined;
    await backend?.close();
  }

  async #start(): Promise<void> {
    const model = this.#source.name;
    this.#show({ state: "loading", model });
    try {
      const backend = await this.#source.start(this.#closing.signal, (progress) =>
        this.#show(progress < 1 ? { state: "downloading", model, progress } : { state: "loading", model }),
      );
      await this.#calibrations.load(backend).catch(async (error: unknown) => {
        await backend.close();
        throw error;
      });
      this.#model = backend;
      // An endpoint may have come back with another model.
      this.#readings.clear();
      this.#backend = backend;
      this.#retryMs = FIRST_RETRY_MS;
      this.#showReady();
    } catch (error) {
      this.#fail(asFailure(error, "crashed"));
    }
  }

  #fail({ cause, detail }: Failure): void {
    void this.#backend?.close();
    this.#backend = undefined;
    this.#show({ state: "failed", model: this.#source.name, cause, detail });
    this.#retry = setTimeout(() => {
      this.#starting = this.#start();
    }, this.#retryMs).unref();
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /** Takes up a calibration made on another node or by the command, and stores one that could not be stored. */
  async #refresh(): Promise<void> {
    if (this.#calibrating) return;
    if (await this.#calibrations.save()) this.#calibrationFailure = undefined;
    if (!this.#backend) return;
    await this.#calibrations.load(this.#model);
    if (!this.#calibrating) this.#showReady();
  }

  async #follow(model: ModelId): Promise<void> {
    if (model.id === this.#model.id) return;
    // If the store fails, the model only suggests until the next refresh.
    await this.#calibrations.load(model).catch(() => undefined);
    this.#model = model;
    if (!this.#calibrating) this.#showReady();
  }

  #read(question: Question): Promise<Attributed> {
    const answer = plainText(question.answer);
    const { lang, points = [], decoys = [] } = question;
    const taught = this.#backend?.study && teachingKey(question);
    const key = JSON.stringify([lang, question.question, references(question), points, decoys, taught, answer]);
    const known = this.#readings.get(key);
    if (known && (known.by === undefined || known.by === this.#model.id)) return known.reading;
    if (this.#queue.pendingCount >= LONGEST_QUEUE) throw new Failure("timeout", "judgeFault.queue-full");
    const reading = this.#queue(() => this.#examine({ ...question, answer }));
    const remembered: Remembered = { reading };
    reading.then(
      ({ by }) => {
        remembered.by = by.id;
      },
      () => this.#readings.delete(key),
    );
    this.#readings.set(key, remembered);
    return reading;
  }

  #examine(question: Question): Promise<Attributed> {
    return this.#ask(async (backend) => {
      const { by = backend, ...reading } = await backend.read(question);
      await this.#follow(by);
      return { ...reading, by };
    });
  }

  async #ask<T>(request: (backend: Backend) => Promise<T>): Promise<T> {
    const backend = this.#backend;
    if (!backend) throw this.#unavailable();
    try {
      return await request(backend);
    } catch (error) {
      const failure = asFailure(error, "crashed");
      if (FATAL.includes(failure.cause) && this.#backend === backend) this.#fail(failure);
      throw failure;
    }
  }

  async #calibrate(): Promise<void> {
    await this.#starting;
    if (!this.#backend) throw this.#unavailable();
    if (this.#backend.study) return;
    const onProgress = (progress: number): void => {
      if (this.#backend) this.#show({ state: "calibrating", model: this.#model.name, progress });
    };
    try {
      this.#calibrationFailure = undefined;
      onProgress(0);
      // Remembered readings would hide a swap that no reply has shown yet.
      const model = await this.#ask(async (backend) => (await backend.identify?.()) ?? backend);
      await this.#follow(model);
      const read = async (question: Question): Promise<Reading> => {
        const reading = await this.#read(question);
        if (reading.by.id === model.id) return reading;
        throw new Failure("swapped", "judgeFault.swapped", { before: model.name, now: reading.by.name });
      };
      await this.#calibrations.add(model, await measureCalibration(read, this.#source.concurrency, onProgress));
    } catch (error) {
      const failure = asFailure(error, "crashed");
      this.#calibrationFailure = { cause: failure.cause, detail: failure.detail };
      throw failure;
    } finally {
      this.#showReady();
    }
  }

  #unavailable(): Failure {
    const status = this.#status;
    if (status.state === "failed") return failureOf(status);
    if (status.state === "off") return new Failure("absent", "judgeFault.closed");
    return new Failure("not-ready", "judgeFault.starting");
  }

  #showReady(): void {
    if (!this.#backend) return;
    if (this.#backend.study) {
      this.#show({ state: "ready", model: this.#model.name, calibrated: [...LANGUAGES], learns: true });
      return;
    }
    const calibration = this.#calibrations.of(this.#model);
    this.#show({
      state: "ready",
      model: this.#model.name,
      calibrated: LANGUAGES.filter((lang) => calibration?.[lang]),
      imprecise: calibration && this.#labelled.filter((lang) => !calibration[lang]),
      unlabelled: LANGUAGES.filter((lang) => !this.#labelled.includes(lang)),
      calibrationFailure: this.#calibrationFailure,
    });
  }

  #show(status: JudgeStatus): void {
    if (!this.#closing.signal.aborted) this.#status = status;
  }
}
