import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { withScratch } from "../../../platform/media/scratch.ts";
import { zipStream } from "../../../store/archive.ts";
import { readCaseDirectory, unpackCase } from "../disk.ts";
import { pathKey } from "../layout.ts";
import { outlineFiles } from "../outline.ts";

export const SAMPLE = fileURLToPath(new URL("../samples/format-1", import.meta.url));

/** A case for the reader, made of files in memory. */
export function caseFolder(files) {
  const byKey = new Map([...files].map(([path, bytes]) => [pathKey(path), bytes]));
  const sizes = [...byKey].map(([key, { length }]) => [key, { size: length }]);
  return {
    ...outlineFiles(sizes, (_, key) => byKey.get(key)),
    get: (path) => byKey.get(pathKey(path)),
    files: [...byKey],
  };
}

function inMemory({ texts, media }) {
  const files = Object.entries({ ...texts, ...media });
  return caseFolder(files.map(([key, file]) => [key, file.path ? readFileSync(file.path) : Buffer.from(file)]));
}

export const zipOf = (files) => buffer(zipStream(files));

export function unzipCase(zip) {
  return withScratch(tmpdir(), async (scratch) => {
    const folder = await unpackCase(zip, scratch);
    return { ...inMemory(folder), ...folder };
  });
}

const frozen = inMemory(readCaseDirectory(SAMPLE));

export function textOf(path, folder = frozen) {
  return new TextDecoder().decode(folder.get(path));
}

/** Replaces a passage, and fails if it is not there, so that no test passes by changing nothing. */
export function swap(from, to) {
  return (text) => {
    if (text.replace(from, "\0") === text) throw new Error(`The sample has no "${from}"`);
    return text.replace(from, to);
  };
}

/** The sample case with some files changed: by a function or a list of them, to new content, or to null for none. */
export function sample(changes = {}) {
  const files = new Map(frozen.files);
  for (const [path, change] of Object.entries(changes)) {
    const steps = [change].flat().filter((step) => typeof step === "function");
    const content = steps.length > 0 ? steps.reduce((text, step) => step(text), textOf(path)) : change;
    if (content === null) files.delete(path);
    else files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
  return caseFolder(files);
}

/** `file:line` of the first line that holds the passage. */
export function whereIs(folder, file, passage) {
  const index = textOf(file, folder)
    .split("\n")
    .findIndex((line) => line.includes(passage));
  if (index < 0) throw new Error(`${file} has no "${passage}"`);
  return `${file}:${index + 1}`;
}

export function places(findings) {
  return findings.map(({ code, file, line }) => `${code} ${file}:${line}`).sort();
}

/** A tenth of a second of silence. */
export function silence() {
  const wav = Buffer.alloc(44 + 1600);
  wav.write("RIFF\0\0\0\0WAVEfmt ");
  wav.writeUInt32LE(wav.length - 8, 4);
  for (const [index, value] of [16, 0x10001, 8000, 16_000, 0x100002].entries())
    wav.writeUInt32LE(value, 16 + 4 * index);
  wav.write("data", 36);
  wav.writeUInt32LE(1600, 40);
  return wav;
}
