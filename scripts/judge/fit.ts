// Fits what content/judge ships. Usage: npx tsx scripts/judge/fit.ts head|fact-head|lessons
import { join } from "node:path";
import { installModel } from "../../src/judge/embedded/install.ts";
import { MODEL } from "../../src/judge/embedded/model.ts";
import { modelFolder } from "../../src/judge/embedded/source.ts";
import { defaultCacheDir } from "../../src/judge/open.ts";
import { trainFactHead } from "./fact-training.ts";
import { teachShippedCases } from "./lessons.ts";
import { cachedOnDisk } from "./memo.ts";
import { trainHead } from "./training.ts";

function report(step: string, progress: number): void {
  process.stderr.write(`\r${step}: ${Math.floor(100 * progress)}%${progress === 1 ? "\n" : ""}`);
}

const folder = modelFolder(defaultCacheDir());
await installModel(MODEL, folder, new AbortController().signal, (progress) => report("Downloading", progress));
process.env.ORT_DISABLE_TELEMETRY = "1";
const model = await (await import("../../src/judge/embedded/deberta.ts")).loadDeberta(folder);
const infer = cachedOnDisk(model, join(defaultCacheDir(), "readings", MODEL.revision));

const [what] = process.argv.slice(2);
if (what === "head") await trainHead(infer, report);
else if (what === "fact-head") await trainFactHead(infer, report);
else if (what === "lessons") await teachShippedCases(model, report);
else throw new Error("Say what to fit: head, fact-head or lessons");
