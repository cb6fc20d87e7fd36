import envPaths from "env-paths";
import type { Records } from "../store/records.ts";
import { Problem } from "../text/message.ts";
import { calibrationRecords } from "./calibration-records.ts";
import { embeddedSource } from "./embedded/source.ts";
import { endpointSource } from "./endpoint/source.ts";
import { Failure } from "./failure.ts";
import type { Judge, JudgeSettings } from "./judge.ts";
import type { CalibrationStore } from "./known-calibrations.ts";
import { ModelJudge } from "./model-judge.ts";

const NO_JUDGE: Judge = {
  status: () => ({ state: "off" }),
  settled: async () => ({ state: "off" }),
  mark: async () => ({ ok: false, cause: "absent" }),
  learn: () => ({ state: "unable" }),
  calibrate: () => Promise.reject(new Failure("absent", "judgeFault.off")),
  close: async () => undefined,
};

const NO_STORE: CalibrationStore = { load: async () => undefined, save: async () => undefined };

export function defaultCacheDir(): string {
  return process.env.STORYHALL_MODELS || envPaths("storyhall", { suffix: "" }).cache;
}

interface JudgeOptions {
  cacheDir?: string;
  /** Where an endpoint's calibrations are kept. Without it they last only as long as the judge. */
  records?: Records;
}

/** Returns at once; the model downloads and loads in the background. */
export function openJudge(settings: JudgeSettings, options: JudgeOptions = {}): Judge {
  if (settings.kind === "none") return NO_JUDGE;
  const cacheDir = options.cacheDir ?? defaultCacheDir();
  if (settings.kind === "local") return new ModelJudge(embeddedSource(cacheDir, settings.folder), NO_STORE);
  const store = options.records ? calibrationRecords(options.records, cacheDir) : NO_STORE;
  return new ModelJudge(endpointSource(settings), store);
}

/** Reads `--judge`: `local`, `local:FOLDER`, `none`, a URL, or `anthropic:URL` for a proxy in front of Anthropic. */
export function parseJudgeChoice(choice: string, env: Record<string, string | undefined>): JudgeSettings {
  const text = choice.trim();
  if (/^none$/i.test(text)) return { kind: "none" };
  if (/^local$/i.test(text)) return { kind: "local" };
  if (/^local:./i.test(text)) return { kind: "local", folder: text.slice("local:".length) };
  const address = text.replace(/^anthropic:/i, "");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") throw new Problem("judgeFault.bad-choice");
  if (url.username || url.password || url.search) throw new Problem("judgeFault.secret-in-url");
  return {
    kind: address !== text || url.hostname === "api.anthropic.com" ? "anthropic" : "openai",
    url: address,
    model: env.STORYHALL_JUDGE_MODEL?.trim() || undefined,
    key: env.STORYHALL_JUDGE_KEY?.trim() || undefined,
  };
}
