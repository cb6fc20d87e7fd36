import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { RecordKind, Unreadable } from "../store/record-kind.ts";
import type { Records } from "../store/records.ts";
import { decodeText } from "../text/decode.ts";
import type { ModelId } from "./backend.ts";
import { type Calibration, calibrationSchema } from "./calibration.ts";
import { asFailure, Failure } from "./failure.ts";
import type { CalibrationStore } from "./known-calibrations.ts";

const refusal = (problem: Unreadable): Failure => new Failure("database", `refusal.record-${problem}`);
const schema = z.object({ examiner: z.string(), curves: calibrationSchema });
const fileSchema = schema.extend({ version: z.literal(1) });

const CALIBRATION: RecordKind<z.output<typeof schema>> = { name: "judge calibration", version: 1, schema, refusal };
/** Which model took the file that the cache folder holds for an alias. */
const FILE_OWNER: RecordKind<string> = { name: "judge calibration heir", version: 1, schema: z.string(), refusal };

/** An id holds a name that a server chose, of any length and with any characters. */
const keyOf = (id: string): string => createHash("sha256").update(id).digest("hex");

/** A damaged record counts as none, so that the model can be calibrated again. */
function ifDamaged(error: unknown): undefined {
  if (error instanceof Failure && error.detail.code === "refusal.record-damaged") return undefined;
  throw error;
}

function rethrow(error: unknown): never {
  throw asFailure(error, "database");
}

/** What the first release kept in the cache folder, unless it is missing, damaged or older than the model. */
async function readOldFile(cacheDir: string, alias: Required<ModelId>["alias"]): Promise<Calibration | undefined> {
  const path = join(cacheDir, "calibrations", `${keyOf(alias.id).slice(0, 16)}.v1.json`);
  try {
    const { examiner, curves } = fileSchema.parse(JSON.parse(decodeText(await readFile(path), path)));
    return examiner !== alias.id || (await stat(path)).mtimeMs < alias.since ? undefined : curves;
  } catch {
    return undefined;
  }
}

/** An endpoint's calibrations cost money, so they are kept where backups and other nodes find them. */
export function calibrationRecords(records: Records, cacheDir: string): CalibrationStore {
  /** A file names only the model that was asked for. It passes to the first that replies, and to no later one. */
  async function inherit({ id, alias }: ModelId): Promise<Calibration | undefined> {
    const curves = alias && (await readOldFile(cacheDir, alias));
    if (!alias || !curves) return undefined;
    await records.create(FILE_OWNER, keyOf(alias.id), id);
    if ((await records.get(FILE_OWNER, keyOf(alias.id)).catch(ifDamaged)) !== id) return undefined;
    await records.create(CALIBRATION, keyOf(id), { examiner: id, curves });
    return curves;
  }
  async function load(model: ModelId): Promise<Calibration | undefined> {
    return (await records.get(CALIBRATION, keyOf(model.id)).catch(ifDamaged))?.curves ?? inherit(model);
  }
  return {
    load: (model) => load(model).catch(rethrow),
    save: (id, curves) => records.put(CALIBRATION, keyOf(id), { examiner: id, curves }).catch(rethrow),
  };
}
