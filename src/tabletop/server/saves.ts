import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Services } from "../../platform/feature.ts";
import { found } from "../../platform/http/who.ts";
import { type Task, task } from "../../platform/work/task.ts";
import type { Work } from "../../platform/work/work.ts";
import { decode, decodeSummary, encode, mustDecode, type RecordKind, type Undecoded } from "../../store/record-kind.ts";
import type { Head, Records } from "../../store/records.ts";
import { same } from "../rules/same.ts";
import { SAVE_VERSION, type Save, save } from "../rules/save.ts";
import { jobFor, unreadable } from "./documents.ts";

/** The press that had written the version which a change has put out of the list, if it has. */
export type Displaced = string | null;

const { shape } = save;
/** As much as can be told of a save that cannot be loaded. */
const label = z.object({
  name: shape.name.catch(""),
  savedAt: shape.savedAt.min(0).max(8e15).catch(0),
  cardTitle: shape.cardTitle.catch(""),
  thumbnail: shape.thumbnail.catch(null),
});

export const saveRow = label.extend({
  id: z.string(),
  problem: unreadable,
  /** When the version that this one overwrote was saved. */
  earlierAt: z.number().nullable(),
});
export type SaveRow = z.infer<typeof saveRow>;

/** Under `campaign/save`, so no id can reach another campaign's saves. */
export const SAVE = {
  name: "game save",
  version: SAVE_VERSION,
  schema: save,
  summary: label,
  keeps: 1,
  refusal: (problem) => new Refused(422, `save-${problem}`),
} satisfies RecordKind<Save, z.output<typeof label>>;

const STALE = Symbol();

const summarize = task(import.meta.url, (row: Undecoded) => decodeSummary(SAVE, row));
const rename = task(import.meta.url, (row: Undecoded & { name: string }) =>
  encode(SAVE, { ...mustDecode(SAVE, row), name: row.name }),
);
const readPress = task(import.meta.url, (row: Undecoded) => {
  const { value, problem } = decode(SAVE, row);
  return { press: value?.press ?? null, problem };
});
/** A press that comes again with another table would be answered "saved" with nothing written. */
const mustRepeat = task(import.meta.url, (row: Undecoded & { next: string }): null => {
  const [written, next]: [Save, Save] = [mustDecode(SAVE, row), JSON.parse(row.next)];
  if (written.press === next.press && same(written.table, next.table)) return null;
  throw new Refused(409, "press-used");
});

export class Saves {
  readonly #records: Records;
  readonly #work: Work;

  constructor({ store, work }: Services) {
    this.#records = store.records;
    this.#work = work;
  }

  /** Each row holds a picture, so they are read one by one, and running games go on in between. */
  async list(campaign: string): Promise<SaveRow[]> {
    const prefix = `${campaign}/`;
    const summaries = (id: string, replaced: boolean) =>
      this.#records.summaries(SAVE, { id, replaced }, (row) => this.#run(summarize, row));
    const rows: SaveRow[] = [];
    for (const { id } of await this.#records.heads(SAVE, { prefix })) {
      const [earlier] = await summaries(id, true);
      const earlierAt = earlier ? (earlier.value?.savedAt ?? 0) : null;
      for (const { value = label.parse({}), problem } of await summaries(id, false))
        rows.push({ ...value, id: id.slice(prefix.length), problem, earlierAt });
    }
    return rows.sort((a, b) => b.savedAt - a.savedAt);
  }

  async count(campaign: string): Promise<number> {
    return (await this.#records.heads(SAVE, { prefix: `${campaign}/` })).length;
  }

  async get(campaign: string, id: string): Promise<Save> {
    return mustDecode(SAVE, await this.read(campaign, id));
  }

  async read(campaign: string, id: string): Promise<Head & Undecoded> {
    return found(await this.#records.read(SAVE, { id: `${campaign}/${id}` }));
  }

  /** A repeat of the same press writes nothing. */
  async add(campaign: string, id: string, next: Save): Promise<void> {
    const encoded = encode(SAVE, next);
    const outcome = await this.#records.insert(SAVE, `${campaign}/${id}`, encoded);
    if (outcome === "taken") await this.#run(mustRepeat, { ...(await this.read(campaign, id)), next: encoded.data });
  }

  overwrite(campaign: string, id: string, next: Save): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const { press, problem } = await this.#run(readPress, row);
      if (problem) throw SAVE.refusal(problem);
      const encoded = encode(SAVE, next);
      if (press === next.press) return this.#run(mustRepeat, { ...row, next: encoded.data });
      return (await this.#records.save(SAVE, row, encoded)) ? press : STALE;
    });
  }

  /** The two versions change places, so this too can be taken back. */
  bringBack(campaign: string, id: string): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const earlier = found(await this.#records.read(SAVE, { id: row.id, replaced: true }));
      const [was, { press, problem }] = [await this.#run(readPress, earlier), await this.#run(readPress, row)];
      if (was.problem) throw SAVE.refusal(was.problem);
      if (problem === "newer") throw SAVE.refusal(problem);
      return (await this.#records.bringBack(SAVE, row, earlier.revision)) ? press : STALE;
    });
  }

  rename(campaign: string, id: string, name: string): Promise<Displaced> {
    return this.#change(campaign, id, async (row) => {
      const renamed = await this.#run(rename, { ...row, name });
      return (await this.#records.save(SAVE, row, renamed, { keep: false })) ? null : STALE;
    });
  }

  async remove(campaign: string, id: string): Promise<Displaced> {
    const row = await this.#records.read(SAVE, { id: `${campaign}/${id}` });
    if (!row) return null;
    const { press } = await this.#run(readPress, row);
    return (await this.#records.remove(SAVE, row.id, row.revision)) ? press : this.remove(campaign, id);
  }

  removeAll(campaign: string): Promise<void> {
    return this.#records.removeAll(SAVE, `${campaign}/`);
  }

  #run<Row extends Undecoded, Output>(job: Task<Row, Output>, row: Row): Promise<Awaited<Output>> {
    return this.#work.run(job, row, jobFor(row.data.length));
  }

  /** A change that another request or node has overtaken is made again, to what that one left. */
  async #change(
    campaign: string,
    id: string,
    change: (row: Head & Undecoded) => Promise<Displaced | typeof STALE>,
  ): Promise<Displaced> {
    const outcome = await change(await this.read(campaign, id));
    return outcome === STALE ? this.#change(campaign, id, change) : outcome;
  }
}
