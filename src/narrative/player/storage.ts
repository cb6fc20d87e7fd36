import { figureShape } from "../runtime/saves/saves.ts";
import { amount, anything, type JsonShape, listOf, object, oneOf, text, yesNo } from "../runtime/shape.ts";
import type { Novel } from "./novel.ts";

export const AUTOSAVE = "auto";
export const QUICK_SAVE = "quick";
/** The menu offers thirty. The rest take what an import or a second tab brings when those are full. */
export const NUMBERED_SLOTS = Array.from({ length: 99 }, (_, index) => String(index + 1));
export const SLOT_NAMES = [AUTOSAVE, QUICK_SAVE, ...NUMBERED_SLOTS];

type Key = `slot:${string}` | "read" | "preferences" | "titles";

export const slotShape = object(({ need, may }) => ({
  at: need("at", amount),
  text: need("text", text),
  image: may("image", text),
  figures: may("figures", listOf(figureShape)) ?? [],
  state: need("state", anything),
  /** Of an autosave: when its tab began to read. */
  reading: may("reading", amount),
  /** Of a numbered slot that the reader did not fill: what it was before it was set aside. */
  was: may("was", oneOf(AUTOSAVE, QUICK_SAVE)),
}));
type SlotFields = ReturnType<typeof slotShape>;
export type SaveSlot = Omit<SlotFields, "reading" | "was"> & Partial<SlotFields>;

const preferencesShape = object(({ may }) => ({
  lang: may("lang", text),
  theme: may("theme", text),
  textSize: may("textSize", amount) ?? 1,
  speed: may("speed", amount) ?? 40,
  autoDelay: may("autoDelay", amount) ?? 1.2,
  volume: may("volume", amount) ?? 0.8,
  voiceVolume: may("voiceVolume", amount) ?? 1,
  speech: may("speech", yesNo) ?? false,
  skipUnread: may("skipUnread", yesNo) ?? false,
}));
export type Preferences = ReturnType<typeof preferencesShape>;

type Stored = SaveSlot | string[] | Preferences;

/** Raise it together with the version of saves, so that an older player writes over neither. */
export const STORAGE_VERSION = 2;
const envelopeShape = object(({ need, may }) => ({
  version: need("version", amount),
  value: may("value", anything),
}));

function open(prefix: string, key: Key): { version: number; value: unknown } | undefined {
  try {
    const json = localStorage.getItem(prefix + key);
    return json === null ? undefined : envelopeShape(JSON.parse(json), key);
  } catch {
    return undefined;
  }
}

function read<Value>(prefixes: string[], key: Key, shape: JsonShape<Value>): Value[] {
  return prefixes.flatMap((prefix) => {
    const envelope = open(prefix, key);
    try {
      return envelope && envelope.version <= STORAGE_VERSION ? [shape(envelope.value, key)] : [];
    } catch {
      return [];
    }
  });
}

const underId = (id: string): string => `storyhall#${id}:`;
const underTitle = (title: string): string => `storyhall:${title}:`;

/**
 * What the browser remembers of one novel, under its id. What version 1 kept under the title shows through wherever
 * the id has nothing yet, and is never written to. Storage that is full, forbidden or damaged never stops the game.
 */
export class NovelStorage {
  readonly #novel: Pick<Novel, "id" | "draftId" | "title">;

  /** `story serve` may change the novel's fields at any time. */
  constructor(novel: Pick<Novel, "id" | "draftId" | "title">) {
    this.#novel = novel;
    this.#rememberTitle();
  }

  slot(name: string): SaveSlot | undefined {
    const key = `slot:${name}` as const;
    const [newest] = read(this.#own(), key, slotShape).sort((one, other) => other.at - one.at);
    return this.isNewer(key) ? undefined : (newest ?? read(this.#titled(), key, slotShape)[0]);
  }

  readMarks(): string[] {
    return [...new Set(read([...this.#own(), ...this.#titled()], "read", listOf(text)).flat())];
  }

  /** Adds to those of every other tab. */
  addReadMarks(ids: string[]): boolean {
    const known = this.readMarks();
    const all = [...new Set([...known, ...ids])];
    return all.length === known.length || this.put("read", all);
  }

  preferences(): Preferences {
    return read([...this.#own(), ...this.#titled()], "preferences", preferencesShape)[0] ?? preferencesShape({}, "");
  }

  /** Whether it holds a save, from this release or a newer one. */
  isTaken(name: string): boolean {
    return this.slot(name) !== undefined || this.isNewer(`slot:${name}`);
  }

  freeSlots(): string[] {
    return NUMBERED_SLOTS.filter((name) => !this.isTaken(name));
  }

  /** What a newer release wrote is neither read nor written over. */
  isNewer(key: Key): boolean {
    return (open(underId(this.#novel.id), key)?.version ?? 0) > STORAGE_VERSION;
  }

  put(key: Key, value: Stored): boolean {
    return this.putAll([[key, value]]);
  }

  /** Writes everything or nothing. */
  putAll(values: (readonly [Key, Stored])[]): boolean {
    if (values.some(([key]) => this.isNewer(key))) return false;
    const undo: [name: string, before: string | null][] = [];
    try {
      for (const [key, value] of values) {
        const name = underId(this.#novel.id) + key;
        const before = localStorage.getItem(name);
        localStorage.setItem(name, JSON.stringify({ version: STORAGE_VERSION, value }));
        undo.unshift([name, before]);
      }
      return true;
    } catch {
      for (const [name, before] of undo) {
        if (before === null) localStorage.removeItem(name);
        else localStorage.setItem(name, before);
      }
      return false;
    }
  }

  #own(): string[] {
    const { id, draftId = id } = this.#novel;
    return [...new Set([id, draftId])].map(underId);
  }

  /** An id may start with the title that the story had when it got the id. */
  #titled(): string[] {
    const { id, title } = this.#novel;
    const former = id.replace(/#[^#]*$/, "");
    return [...new Set([...read(this.#own(), "titles", listOf(text)).flat(), former, title])].map(underTitle);
  }

  /** So that what lies under today's title is still found under the next one. */
  #rememberTitle(): void {
    const { title } = this.#novel;
    const titles = read(this.#own(), "titles", listOf(text)).flat();
    const isUsed = (["read", "preferences"] as const).some((key) => open(underTitle(title), key));
    if (isUsed && !titles.includes(title)) this.put("titles", [...titles, title]);
  }
}
