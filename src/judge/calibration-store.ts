import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { decodeText } from "../text/decode.ts";
import { type Calibration, calibrationSchema } from "./calibration.ts";
import type { Identity } from "./examiner.ts";

export interface CalibrationStore {
  /** Undefined for a model that has never been measured. */
  load(model: Identity): Promise<Calibration | undefined>;
  save(id: string, curves: Calibration): Promise<void>;
}

export const SHIPPED_CALIBRATION = new URL("../../content/judge/calibration.json", import.meta.url);

const VERSION = 1;
const fileSchema = z.object({ version: z.literal(VERSION), examiner: z.string(), curves: calibrationSchema });

function pathOf(cacheDir: string, examiner: string): string {
  const name = createHash("sha256").update(examiner).digest("hex").slice(0, 16);
  // With the version in the name, no release overwrites what a newer one stored.
  return join(cacheDir, "calibrations", `${name}.v${VERSION}.json`);
}

async function read(file: string | URL, examiner: string): Promise<Calibration | undefined> {
  try {
    const stored = fileSchema.parse(JSON.parse(decodeText(await readFile(file))));
    return stored.examiner === examiner ? stored.curves : undefined;
  } catch {
    // Missing or damaged, it is the same: the status shows an uncalibrated judge, and calibrating replaces the file.
    return undefined;
  }
}

/** Undefined for a model that has never been measured. */
export async function loadCalibration(cacheDir: string, examiner: string): Promise<Calibration | undefined> {
  return (await read(pathOf(cacheDir, examiner), examiner)) ?? (await read(SHIPPED_CALIBRATION, examiner));
}

export async function cachedCalibration(
  cacheDir: string,
  examiner: string,
): Promise<{ curves: Calibration; written: number } | undefined> {
  const path = pathOf(cacheDir, examiner);
  const curves = await read(path, examiner);
  return curves && { curves, written: (await stat(path)).mtimeMs };
}

export function calibrationText(examiner: string, curves: Calibration): string {
  return `${JSON.stringify({ version: VERSION, examiner, curves }, null, 2)}\n`;
}

export async function saveCalibration(cacheDir: string, examiner: string, curves: Calibration): Promise<void> {
  const path = pathOf(cacheDir, examiner);
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, calibrationText(examiner, curves));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** The built-in model's calibrations cost nothing, and stay beside it. */
export function calibrationFiles(cacheDir: string): CalibrationStore {
  return {
    load: ({ id }) => loadCalibration(cacheDir, id),
    save: (id, curves) => saveCalibration(cacheDir, id, curves),
  };
}
