import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { found } from "../../platform/http/who.ts";
import {
  decode,
  encode,
  mustDecode,
  type RecordKind,
  type Undecoded,
  type Unreadable,
} from "../../store/record-kind.ts";
import type { Head, Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { same } from "../rules/same.ts";
import { SAVE_VERSION, type Save, save } from "../rules/save.ts";

/** The press that had written the version which a change has put out of the list, if it has. */
export type Displaced = string | null;

export interface SaveRow extends Pick<Save, "name" | "savedAt" | "cardTitle" | "thumbnail"> {
  id: string;
  problem: Unreadable | null;
  /** When the version that this one overwrote was saved. */
  earlierAt: number | null;
}

const { shape } = save;
/** As much as can be told of a save that cannot be loaded. */
const label = z.object({
  name: shape.name.catch(""),
  savedAt: shape.savedAt.min(0).max(8e15).catch(0),
  cardTitle: shape.cardTitle.catch(""),
  thumbnail: shape.thumbnail.catch(null),
});

/** Under `campaign/save`, so no id can reach another campaign's saves. */
const SAVE = {
  name: "game save",
  version: SAVE_VERSION,
  schema: save,
  summary: label,
  keeps: 1,
  refusal: (problem) => new Refused(422, `save-${problem}`),
} satisfies RecordKind<Save, z.output<typeof label>>;

const STALE = Symbol();

/** A press that comes again with another table would be answered "saved" with nothing written. */
function mustRepeat(written: Save, next: Save): null {
  if (written.press === next.press && same(written.table, next.table)) return null;
  throw new Refused(409, "press-used");
}

export class Saves {
  readonly #records: Records;

  constructor({ records }: Store) {
    this.#records = records;
  }

  async list(campaign: string): Promise<SaveRow[]> {
    const prefix = `${campaign}/`;
    const overwritten = await this.#records.summaries(SAVE, { prefix, replaced: true });
    const earlier = new Map(overwritten.map(({ id, value }) => [id, value?.savedAt ?? 0]));
    const rows = (await this.#records.summaries(SAVE, { prefix })).map(({ id, value = label.parse({}), problem }) => {
      return { ...value, id: id.slice(prefix.length), problem, earlierAt: earlier.get(id) ?? null };
    });
    return rows.sort((a, b) => b.savedAt - a.savedAt);
  }

  async count(campaign: string): Promise<number> {
    return (await this.#records.heads(SAVE, { prefix: `${campaign}/` })).length;
  }

  async get(campaign: string, id: string): Promise<Save> {
    return found(await this.#records.get(SAVE, `${campaign}/${id}`));
  }

  /** A repeat of the same press writes nothing. */
  async add(campaign: string, id: string, next: Save): Promise<void> {
    const outcome = await this.#records.create(SAVE, `${campaign}/${id}`, next);
    if (outcome === "taken") mustRepeat(await this.get(campaign, id), next);
  }

  overwrite(campaign: string, id: string, next: Save): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const current = mustDecode(SAVE, row);
      if (current.press === next.press) return mustRepeat(current, next);
      return (await this.#records.save(SAVE, row, encode(SAVE, next))) ? current.press : STALE;
    });
  }

  /** The two versions change places, so this too can be taken back. */
  bringBack(campaign: string, id: string): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const earlier = found(await this.#records.read(SAVE, { id: row.id, replaced: true }));
      mustDecode(SAVE, earlier);
      const { value, problem } = decode(SAVE, row);
      if (problem === "newer") throw SAVE.refusal(problem);
      return (await this.#records.bringBack(SAVE, row, earlier.revision)) ? (value?.press ?? null) : STALE;
    });
  }

  rename(campaign: string, id: string, name: string): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const renamed = encode(SAVE, { ...mustDecode(SAVE, row), name });
      return (await this.#records.save(SAVE, row, renamed, { keep: false })) ? null : STALE;
    });
  }

  async remove(campaign: string, id: string): Promise<Displaced> {
    const row = await this.#records.read(SAVE, { id: `${campaign}/${id}` });
    if (!row) return null;
    const isRemoved = await this.#records.remove(SAVE, row.id, row.revision);
    return isRemoved ? (decode(SAVE, row).value?.press ?? null) : this.remove(campaign, id);
  }

  removeAll(campaign: string): Promise<void> {
    return this.#records.removeAll(SAVE, `${campaign}/`);
  }

  /** A change that another request or node has overtaken is made again, to what that one left. */
  async #change(
    campaign: string,
    id: string,
    change: (row: Head & Undecoded) => Promise<Displaced | typeof STALE>,
  ): Promise<Displaced> {
    const outcome = await change(found(await this.#records.read(SAVE, { id: `${campaign}/${id}` })));
    return outcome === STALE ? this.#change(campaign, id, change) : outcome;
  }
}
