import { figureShape } from "../runtime/saves/saves.ts";
import { amount, anything, type JsonShape, listOf, object, text, yesNo } from "../runtime/shape.ts";

type Key = `slot:${string}` | "read" | "preferences";

const slotShape = object(({ need, may }) => ({
  at: need("at", amount),
  text: need("text", text),
  image: may("image", text),
  figures: may("figures", listOf(figureShape)) ?? [],
  state: need("state", anything),
}));
export type SaveSlot = ReturnType<typeof slotShape>;

const preferencesShape = object(({ may }) => ({
  lang: may("lang", text),
  theme: may("theme", text),
  textSize: may("textSize", amount) ?? 1,
  speed: may("speed", amount) ?? 40,
  autoDelay: may("autoDelay", amount) ?? 1.2,
  volume: may("volume", amount) ?? 0.8,
  voiceVolume: may("voiceVolume", amount) ?? 1,
  speech: may("speech", yesNo) ?? false,
}));
export type Preferences = ReturnType<typeof preferencesShape>;

/** Raise it together with the version of saves, so that an older player writes over neither. */
const VERSION = 1;
const envelopeShape = object(({ need, may }) => ({
  version: need("version", amount),
  value: may("value", anything),
}));

/** What the browser remembers of one novel. Storage that is full, forbidden or damaged never stops the game. */
export class NovelStorage {
  readonly #prefix: string;

  constructor(title: string) {
    this.#prefix = `storyhall:${title}:`;
  }

  slot(name: string): SaveSlot | undefined {
    return this.#get(`slot:${name}`, slotShape);
  }

  readMarks(): string[] {
    return this.#get("read", listOf(text)) ?? [];
  }

  preferences(): Preferences {
    return this.#get("preferences", preferencesShape) ?? preferencesShape({}, "");
  }

  /** Whether it holds anything, from this release or a newer one. */
  has(key: Key): boolean {
    return Boolean(this.#open(key)?.value) || this.isNewer(key);
  }

  remove(key: Key): void {
    this.put(key, null);
  }

  /** What a newer release wrote is neither read nor written over. */
  isNewer(key: Key): boolean {
    return (this.#open(key)?.version ?? 0) > VERSION;
  }

  put(key: Key, value: SaveSlot | string[] | Preferences | null): boolean {
    if (this.isNewer(key)) return false;
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify({ version: VERSION, value }));
      return true;
    } catch {
      return false;
    }
  }

  #get<Value>(key: Key, shape: JsonShape<Value>): Value | undefined {
    const envelope = this.#open(key);
    try {
      return envelope?.version === VERSION ? shape(envelope.value, key) : undefined;
    } catch {
      return undefined;
    }
  }

  #open(key: Key): { version: number; value: unknown } | undefined {
    try {
      return envelopeShape(JSON.parse(localStorage.getItem(this.#prefix + key) ?? ""), key);
    } catch {
      return undefined;
    }
  }
}
