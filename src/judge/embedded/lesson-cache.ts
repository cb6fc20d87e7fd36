import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "../../text/decode.ts";
import { type FactState, STATE_SIZE } from "./fact-state.ts";
import { type Lesson, lessonSchema } from "./lesson.ts";
import { MODEL } from "./model.ts";

export const SHIPPED_LESSONS = fileURLToPath(new URL("../../../content/judge/lessons", import.meta.url));

/** Raise this whenever the states, the fit or the fact head change, and fit the shipped lessons again. */
const RECIPE = 1;
const KEPT_MS = 180 * 24 * 60 * 60_000;

export function cacheKey(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([RECIPE, MODEL.revision, parts]))
    .digest("hex")
    .slice(0, 24);
}

export const lessonText = (lesson: Lesson): string => `${JSON.stringify(lessonSchema.encode(lesson))}\n`;

/** All of it can be worked out again, so a file that cannot be read or written costs only time. */
export class LessonCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async lesson(key: string): Promise<Lesson | undefined> {
    const name = `${key}.json`;
    const bytes = await readFile(join(SHIPPED_LESSONS, name)).catch(() => this.#read(name));
    try {
      return bytes && lessonSchema.parse(JSON.parse(decodeText(bytes, name)));
    } catch {
      return undefined;
    }
  }

  keepLesson(key: string, lesson: Lesson): Promise<void> {
    return this.#write(`${key}.json`, lessonText(lesson));
  }

  async state(key: string): Promise<FactState | undefined> {
    const bytes = await this.#read(key);
    return bytes?.length === 2 * STATE_SIZE ? new Int16Array(new Uint8Array(bytes).buffer) : undefined;
  }

  keepState(key: string, state: FactState): Promise<void> {
    return this.#write(key, state);
  }

  /** Deletes what has long gone unused. */
  async sweep(): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const path = join(this.#folder, name);
      await stat(path)
        .then(({ mtimeMs }) => (Date.now() - mtimeMs > KEPT_MS ? rm(path) : undefined))
        .catch(() => undefined);
    }
  }

  async #read(name: string): Promise<Buffer | undefined> {
    const path = join(this.#folder, name);
    await utimes(path, new Date(), new Date()).catch(() => undefined);
    return readFile(path).catch(() => undefined);
  }

  async #write(name: string, data: string | FactState): Promise<void> {
    const temporary = join(this.#folder, `${name}.${randomUUID()}`);
    try {
      await mkdir(this.#folder, { recursive: true });
      await writeFile(temporary, data);
      await rename(temporary, join(this.#folder, name));
    } catch {
      await rm(temporary, { force: true }).catch(() => undefined);
    }
  }
}
