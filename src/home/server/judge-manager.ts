import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Judge, JudgeSettings } from "../../judge/judge.ts";
import { openJudge } from "../../judge/open.ts";
import type { RecordKind, Records } from "../../store/records.ts";
import { Problem } from "../../text/message.ts";

const FOLLOW_MS = 10_000;

const optional = z.string().trim().max(1000).optional();
const address = z.url({ protocol: /^https?$/ }).refine((url) => !/[@?#]/.test(url), "put the key in its own field");
export const judgeSettings = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("none") }),
  z.object({ kind: z.literal("local"), folder: optional }),
  z.object({ kind: z.enum(["openai", "anthropic"]), url: address, model: optional, key: optional }),
]);
const STORED: RecordKind<JudgeSettings> = {
  name: "judge settings",
  version: 1,
  schema: judgeSettings,
  refusal: () => new Problem("judgeFault.settings-unreadable"),
};

/** Off and not the default, which would download a model that the owner may have turned down. */
function ifUnreadable(error: unknown): JudgeSettings {
  if (!(error instanceof Problem)) throw error;
  console.warn(error.message);
  return { kind: "none" };
}

export const judgeChoice = z.object({
  kind: z.enum(["none", "local", "openai", "anthropic"]),
  folder: optional,
  url: optional,
  model: optional,
  hasKey: z.boolean(),
  fixed: z.boolean().describe("`--judge` was given, so the choice cannot be changed here"),
});
export type JudgeChoice = z.output<typeof judgeChoice>;

/** The owner pressed "Save and calibrate". A calibration may cost money, so a later restart does not try again. */
async function calibrateIfNew(judge: Judge): Promise<void> {
  const status = await judge.settled();
  if (status.state === "ready" && status.calibrated.length === 0 && !status.imprecise) await judge.calibrate();
}

/** The server's one judge, which the owner can replace while games run. */
export class JudgeManager {
  current: Judge;
  #settings: JudgeSettings;
  readonly #fixed: boolean;
  readonly #records: Records;
  readonly #open: typeof openJudge;

  private constructor(records: Records, settings: JudgeSettings, fixed: boolean, open: typeof openJudge) {
    this.#records = records;
    this.#settings = settings;
    this.#fixed = fixed;
    this.#open = open;
    this.current = open(settings, { records });
  }

  static async open(records: Records, fixed: JudgeSettings | undefined, open = openJudge): Promise<JudgeManager> {
    const settings = fixed ?? (await records.get(STORED, "current").catch(ifUnreadable)) ?? { kind: "local" };
    return new JudgeManager(records, settings, fixed !== undefined, open);
  }

  get settings(): JudgeSettings {
    return this.#settings;
  }

  /** Takes up a choice that the owner made on another node. Returns a way to stop. */
  followOtherNodes(): () => void {
    const timer = setInterval(async () => {
      const stored = this.#fixed ? undefined : await this.#records.get(STORED, "current").catch(() => undefined);
      if (!stored || JSON.stringify(stored) === JSON.stringify(judgeSettings.parse(this.#settings))) return;
      this.#settings = stored;
      await this.restart();
    }, FOLLOW_MS).unref();
    return () => clearInterval(timer);
  }

  get choice(): JudgeChoice {
    const settings = this.#settings;
    const shared = { kind: settings.kind, hasKey: "key" in settings && Boolean(settings.key), fixed: this.#fixed };
    if ("url" in settings) return { ...shared, url: settings.url, model: settings.model };
    return settings.kind === "local" ? { ...shared, folder: settings.folder } : shared;
  }

  async choose(asked: JudgeSettings): Promise<void> {
    if (this.#fixed) throw new Refused(409, "judge-fixed");
    const old = this.#settings;
    // The page never holds the key, so a blank one keeps it, but only for the address that it was given for.
    const keepsKey = "url" in asked && "url" in old && asked.url === old.url && !asked.key;
    const settings = keepsKey ? { ...asked, key: old.key } : asked;
    await this.#records.put(STORED, "current", settings);
    this.#settings = settings;
    const restarted = this.restart();
    // The status tells of a failure.
    if ("url" in settings) calibrateIfNew(this.current).catch(() => undefined);
    await restarted;
  }

  async restart(): Promise<void> {
    const old = this.current;
    this.current = this.#open(this.#settings, { records: this.#records });
    await old.close();
  }

  close(): Promise<void> {
    return this.current.close();
  }
}
