import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { decodeText } from "../text/decode.ts";
import type { Identity } from "./backend.ts";
import { type Calibration, calibrationSchema } from "./calibration.ts";

export interface CalibrationStore {
  /** Undefined for a model that has never been measured. */
  load(model: Identity): Promise<Calibration | undefined>;
  save(id: string, curves: Calibration): Promise<void>;
}

const fileSchema = z.object({ version: z.literal(1), examiner: z.string(), curves: calibrationSchema });

/** What the first release kept in the cache folder. Missing or damaged, it is the same: the judge is uncalibrated. */
export async function cachedCalibration(
  cacheDir: string,
  examiner: string,
): Promise<{ curves: Calibration; written: number } | undefined> {
  const name = createHash("sha256").update(examiner).digest("hex").slice(0, 16);
  const path = join(cacheDir, "calibrations", `${name}.v1.json`);
  try {
    const stored = fileSchema.parse(JSON.parse(decodeText(await readFile(path), path)));
    return stored.examiner === examiner ? { curves: stored.curves, written: (await stat(path)).mtimeMs } : undefined;
  } catch {
    return undefined;
  }
}
