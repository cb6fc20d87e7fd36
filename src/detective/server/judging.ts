import { LRUCache } from "lru-cache";
import type { Example } from "../../judge/examples.ts";
import type { Learning, Outcome, Teaching } from "../../judge/judge.ts";
import type { JobRunner } from "../../live/rules.ts";
import type { Services } from "../../platform/feature.ts";
import { ownWordsFields } from "../case/fields.ts";
import { examplesIn } from "../case/teachings.ts";
import type { Command } from "../rules/commands.ts";
import type { Detective } from "../rules/detective.ts";
import type { Job } from "../rules/due.ts";
import type { Game } from "../rules/game.ts";
import { type JudgedField, judgedField, type SecondOpinionJob } from "../rules/teaching.ts";
import { PastRulings } from "./library/past-rulings.ts";

/** Answers come by the dozen, and those of one field are marked by one reading of the earlier nights' rulings. */
const TEACHING_MS = 2000;

/** Puts a game's answers to the judge, with all that its case and earlier nights have taught. */
export class Judging implements JobRunner<Detective> {
  readonly rulings: PastRulings;
  readonly #services: Services;
  readonly #examples = new LRUCache<string, Example[]>({ max: 64 });
  readonly #recent: LRUCache<JudgedField, Teaching>;

  constructor(services: Services) {
    this.#services = services;
    this.rulings = new PastRulings(services.store.records);
    this.#recent = new LRUCache({
      max: 256,
      ttl: TEACHING_MS,
      ttlResolution: 0,
      perf: services.clock,
      ignoreFetchAbort: true,
      fetchMethod: (about) => this.#teaching(about),
    });
  }

  async perform(job: Job): Promise<Command> {
    const { clock, judge, onFault } = this.#services;
    try {
      if (job.kind === "file") {
        await this.rulings.file(job.about.caseId, job, clock.now());
        return { type: "ruling-filed", key: job.key, revision: job.revision };
      }
      // After a restart the model is back within seconds, and work that was cut off should wait for it.
      if (judge().status().state === "loading") await judge().settled();
      if (job.kind === "reconsider") return await this.#reconsider(job);
      const { key, onDraft, about, answer } = job;
      const teaching = await this.#recent.forceFetch(about);
      return { type: "judged", key, onDraft, outcome: await judge().mark({ ...teaching, answer }) };
    } catch (error) {
      onFault(error);
      throw error;
    }
  }

  giveUp(job: Job, cause: "timeout" | "crashed"): Command {
    const outcome: Outcome = { ok: false, cause };
    switch (job.kind) {
      case "judge":
        return { type: "judged", key: job.key, onDraft: job.onDraft, outcome };
      case "reconsider":
        return { type: "reconsidered", revision: job.revision, outcomes: job.waiting.map(({ key }) => [key, outcome]) };
      case "file":
        return { type: "ruling-filed", key: job.key, revision: job.revision };
    }
  }

  /** Has the judge learn a game's case ahead of its answers, and says how far it has come. */
  prepare(game: Game): Promise<{ field: string; learning: Learning }[]> {
    return Promise.all(
      ownWordsFields(game.case).map(async ({ id, rubric }) => {
        if (!this.#learns()) return { field: id, learning: { state: "unable" } };
        const teaching = await this.#teaching(judgedField(game, rubric));
        return { field: id, learning: this.#services.judge().learn(teaching, `${game.code} ${id}`) };
      }),
    );
  }

  #learns(): boolean {
    const status = this.#services.judge().status();
    return status.state === "ready" && status.learns === true;
  }

  async #reconsider(job: SecondOpinionJob): Promise<Command> {
    const judge = this.#services.judge();
    // A model that does not learn would say the same again, perhaps for money.
    if (!this.#learns()) return this.giveUp(job, "timeout");
    const taught = await this.#teaching(job.about);
    const teaching = { ...taught, rulings: [...(taught.rulings ?? []), ...job.rulings] };
    const outcomes: [string, Outcome][] = [];
    for (const { key, answer } of job.waiting) outcomes.push([key, await judge.mark({ ...teaching, answer })]);
    return { type: "reconsidered", revision: job.revision, outcomes };
  }

  /** Tonight's rulings are left out, so that an answer's mark does not depend on when it came. */
  async #teaching(about: JudgedField): Promise<Teaching> {
    const { game, rubric, examples: hash } = about;
    const rulings = await this.rulings.forGame(about.caseId, rubric, game);
    if (hash === null) return { ...rubric, rulings };
    const examples =
      this.#examples.get(hash) ?? examplesIn(await this.#services.store.files.read(hash), rubric.points?.length ?? 1);
    this.#examples.set(hash, examples);
    return { ...rubric, examples, rulings };
  }
}
