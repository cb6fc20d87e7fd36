import { createHash } from "node:crypto";
import { ZodError, z } from "zod";
import type { RecordKind, Records } from "../store/records.ts";
import { messageOf } from "../text/errors.ts";
import type { Identity } from "./backend.ts";
import { type Calibration, calibrationSchema } from "./calibration.ts";
import { type CalibrationStore, cachedCalibration } from "./calibration-store.ts";
import { Failure } from "./failure.ts";

const CALIBRATION: RecordKind<{ examiner: string; curves: Calibration }> = {
  name: "judge calibration",
  version: 1,
  schema: z.object({ examiner: z.string(), curves: calibrationSchema }),
};
/** Which model took the file that the cache folder holds for an alias. */
const FILE_OWNER: RecordKind<string> = { name: "judge calibration heir", version: 1, schema: z.string() };

/** An id holds a name that a server chose, of any length and with any characters. */
const keyOf = (id: string): string => createHash("sha256").update(id).digest("hex");

function ifDamaged(error: unknown): undefined {
  if (error instanceof ZodError || error instanceof SyntaxError) return undefined;
  throw error;
}

function rethrow(error: unknown): never {
  throw new Failure("database", "judgeFault.technical", { text: messageOf(error) });
}

/** An endpoint's calibrations cost money, so they are kept where backups and other nodes find them. */
export function calibrationRecords(records: Records, cacheDir: string): CalibrationStore {
  /** A file names only the model that was asked for. It passes to the first that replies, and to no later one. */
  async function inherit({ id, alias }: Identity): Promise<Calibration | undefined> {
    const file = alias && (await cachedCalibration(cacheDir, alias.id));
    if (!alias || !file || file.written < alias.since) return undefined;
    await records.create(FILE_OWNER, keyOf(alias.id), id);
    if ((await records.get(FILE_OWNER, keyOf(alias.id))) !== id) return undefined;
    await records.create(CALIBRATION, keyOf(id), { examiner: id, curves: file.curves });
    return file.curves;
  }
  async function load(model: Identity): Promise<Calibration | undefined> {
    return (await records.get(CALIBRATION, keyOf(model.id)).catch(ifDamaged))?.curves ?? inherit(model);
  }
  return {
    load: (model) => load(model).catch(rethrow),
    save: (id, curves) => records.put(CALIBRATION, keyOf(id), { examiner: id, curves }).catch(rethrow),
  };
}
