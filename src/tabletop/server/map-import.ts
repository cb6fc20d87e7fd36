import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { identify } from "../../platform/media/identify.ts";
import { type MediaFile, type PreparedMedia, prepareMedia } from "../../platform/media/media.ts";
import { task } from "../../platform/work/task.ts";
import { Problem } from "../../text/message.ts";
import { type FileFacts, fileFacts, scene } from "../campaign/campaign.ts";
import { nameOfFile } from "../campaign/file-names.ts";
import { mapWarning, readUniversalMap, type UniversalMap } from "../campaign/uvtt.ts";
import { fitMap, sceneFromMap } from "../campaign/uvtt-scene.ts";
import { MEDIA_RULES } from "./campaigns.ts";
import { jsonBytes } from "./documents.ts";

// A map is imported in three steps, since its picture is measured on the main thread and its walls must not be.

const PICTURE_FORMATS = ["png", "webp", "jpg"];
/** Node widens a string to two bytes a letter to decode it, so a picture is decoded in slices. */
const SLICE = 2 ** 22;

export const importedMap = z.object({ scene, file: fileFacts.nullable(), warnings: z.array(mapWarning) });

/** Gives the `UniversalMap` as JSON, and its picture as a file of its own. */
export const splitMap = task(import.meta.url, ({ path, name, scratch }: MediaFile) => {
  const { picture, ...map } = readUniversalMap(readFileSync(path), name);
  const file = { path: join(scratch, "picture"), name, scratch };
  const base64 = picture?.replace(/\s+/g, "") ?? "";
  for (let at = 0; at < base64.length; at += SLICE) appendFileSync(file.path, base64.slice(at, at + SLICE), "base64");
  return { json: JSON.stringify(map), picture: base64 ? file : null };
});

export async function prepareMapPicture(file: MediaFile): Promise<PreparedMedia> {
  const refusal = new Problem("badFile.map-picture");
  if (!PICTURE_FORMATS.includes((await identify(file.path, file.name))?.format ?? "")) throw refusal;
  return prepareMedia(file, { ...MEDIA_RULES, refusal });
}

export const writeImportedMap = task(
  import.meta.url,
  ({ json, name, file }: { json: string; name: string; file: FileFacts | null }) => {
    const map: UniversalMap = JSON.parse(json);
    const fitted = fitMap(map, file?.size ?? null);
    const scene = { ...sceneFromMap(map, fitted, nameOfFile(name)), picture: file?.id ?? null };
    return jsonBytes<z.infer<typeof importedMap>>({ scene, file, warnings: fitted.warnings });
  },
);
