import type { Cancel, Clock } from "./clock.ts";
import type { Answer } from "./protocol.ts";
import type { Due, GameTypes, JobRunner } from "./rules.ts";

/** Few at a time, so that urgent work never waits behind work that has gone stale. */
const JOBS_AT_ONCE = 2;
const LEASE_MS = 120_000;
/** How long other nodes leave a job alone. Work that takes longer may be done twice, and its result counts once. */
const CLAIM_MS = 15_000;
const RETRY_MS = 1000;

interface SchedulerOptions<Game extends GameTypes> {
  clock: Clock;
  jobRunner: JobRunner<Game>;
  due(): Due<Game["command"], Game["job"]>;
  claim(key: string, until: number): Promise<boolean>;
  submit(command: Game["command"]): Promise<Answer>;
}

/** Fires a room's deadlines and runs its jobs. It keeps nothing that `due` could not tell it again. */
export class Scheduler<Game extends GameTypes> {
  readonly #options: SchedulerOptions<Game>;
  readonly #leases = new Map<string, Cancel>();
  /** Jobs that another node has, each with the time to ask again. */
  readonly #elsewhere = new Map<string, number>();
  #wake: { at: number; cancel: Cancel } | null = null;
  /** Jobs that are being worked on. One whose result waits for a commit holds only its lease. */
  #working = 0;
  #firing = false;
  #holdUntil = 0;
  #stopped = false;

  constructor(options: SchedulerOptions<Game>) {
    this.#options = options;
  }

  /** Starts what is owed now, and sets a timer for the rest. Resolves once overdue deadlines are committed. */
  async review(): Promise<void> {
    if (this.#stopped) return;
    const now = this.#options.clock.now();
    if (now < this.#holdUntil) return this.#wakeAt(this.#holdUntil);
    for (const [key, until] of this.#elsewhere) if (until <= now) this.#elsewhere.delete(key);
    const { deadlines, jobs: owed } = this.#options.due();
    const jobs =
      this.#elsewhere.size === 0
        ? owed
        : owed.map((job) => ({ ...job, notBefore: this.#elsewhere.get(job.key) ?? job.notBefore }));
    for (const { key, notBefore, job } of jobs) {
      if (this.#working >= JOBS_AT_ONCE) break;
      if (notBefore <= now && !this.#leases.has(key)) void this.#run(key, job);
    }
    const times = [...deadlines.map(({ at }) => at), ...jobs.map(({ notBefore }) => notBefore)];
    this.#wakeAt(Math.min(...times.filter((at) => at > now)));

    const overdue = deadlines.filter(({ at }) => at <= now);
    if (overdue.length === 0 || this.#firing) return;
    this.#firing = true;
    const answers = await Promise.all(overdue.map(({ command }) => this.#options.submit(command)));
    if (answers.every(({ ok }) => !ok)) this.#holdOff();
    this.#firing = false;
    await this.review();
  }

  stop(): void {
    this.#stopped = true;
    this.#wake?.cancel();
    for (const cancel of this.#leases.values()) cancel();
  }

  #wakeAt(at: number): void {
    if (this.#wake?.at === at) return;
    this.#wake?.cancel();
    this.#wake = null;
    if (!Number.isFinite(at)) return;
    const cancel = this.#options.clock.after(at - this.#options.clock.now(), () => {
      this.#wake = null;
      return this.review();
    });
    this.#wake = { at, cancel };
  }

  /** What the disk refused is still owed; without a pause it would be tried in a tight loop. */
  #holdOff(): void {
    this.#holdUntil = this.#options.clock.now() + RETRY_MS;
  }

  async #run(key: string, job: Game["job"]): Promise<void> {
    const { clock, jobRunner, claim } = this.#options;
    const until = clock.now() + CLAIM_MS;
    this.#leases.set(key, () => {});
    this.#working++;
    if (!(await claim(key, until).catch(() => false)) || this.#stopped) {
      this.#working--;
      this.#elsewhere.set(key, until);
      this.#leases.delete(key);
      return this.review();
    }
    const result = await new Promise<Game["command"]>((resolve) => {
      this.#leases.set(
        key,
        clock.after(LEASE_MS, () => resolve(jobRunner.giveUp(job, "timeout"))),
      );
      jobRunner.perform(job).then(resolve, () => resolve(jobRunner.giveUp(job, "crashed")));
    });
    this.#leases.get(key)?.();
    this.#working--;
    if (this.#stopped) return;
    const [answer] = await Promise.all([this.#options.submit(result), this.review()]);
    if (!answer.ok && ["storage-failed", "failed"].includes(answer.code)) this.#holdOff();
    this.#leases.delete(key);
    await this.review();
  }
}
