import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { type RecordKind, Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Database } from "../../store/tables.ts";
import { same } from "../rules/same.ts";
import { SAVE_VERSION, type Save, save } from "../rules/save.ts";
import { jsonOf, readRow, rowAt, rowsUnder, type Unreadable } from "./rows.ts";

type Found = Save | Unreadable | undefined;
/** The press that had written the version which a change has put out of the list, if it has. */
export type Displaced = string | null;

export interface SaveRow extends Pick<Save, "name" | "savedAt" | "cardTitle" | "thumbnail"> {
  id: string;
  problem: Unreadable | null;
  /** When the version that this one overwrote was saved. */
  earlierAt: number | null;
}

/** Both under `campaign/save`, so no id can reach another campaign's saves. */
const SAVE: RecordKind<Save> = { name: "game save", version: SAVE_VERSION, schema: save };
const EARLIER: RecordKind<Save> = { ...SAVE, name: "overwritten game save" };

const { shape } = save;
/** As much as can be told of a save that cannot be loaded. */
const label = z.object({
  name: shape.name.catch(""),
  savedAt: shape.savedAt.min(0).max(8e15).catch(0),
  cardTitle: shape.cardTitle.catch(""),
  thumbnail: shape.thumbnail.catch(null),
});

function labelOf(json: unknown): z.infer<typeof label> {
  return label.safeParse(json).data ?? label.parse({});
}

async function find(db: Database, kind: RecordKind<Save>, key: string): Promise<Found> {
  const row = await rowAt(db, kind, key);
  return row && readRow(kind, row);
}

function loadable(found: Found): Save {
  if (found === undefined) throw new Refused(404, "not-found");
  if (typeof found === "string") throw new Refused(422, `save-${found}`);
  return found;
}

/** A press that comes again with another table would be answered "saved" with nothing written. */
function mustRepeat(written: Save, next: Save): null {
  if (written.press === next.press && same(written.table, next.table)) return null;
  throw new Refused(409, "press-used");
}

async function swap(db: Database, key: string, next: Save, earlier: Save | null): Promise<Displaced> {
  const records = new Records(db);
  if (earlier) await records.put(EARLIER, key, earlier);
  await records.put(SAVE, key, next);
  return earlier?.press ?? null;
}

export class Saves {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async list(campaign: string): Promise<SaveRow[]> {
    const { db } = this.#store;
    const overwritten = await rowsUnder(db, EARLIER, campaign);
    const earlier = new Map(overwritten.map(([id, row]) => [id, labelOf(jsonOf(row)).savedAt]));
    const rows = (await rowsUnder(db, SAVE, campaign)).map(([id, row]): SaveRow => {
      const json = jsonOf(row);
      const found = readRow(SAVE, row, json);
      const problem = typeof found === "string" ? found : null;
      return { ...labelOf(json), id, problem, earlierAt: earlier.get(id) ?? null };
    });
    return rows.sort((a, b) => b.savedAt - a.savedAt);
  }

  async count(campaign: string): Promise<number> {
    const saves = this.#store.db.selectFrom("records").select("id").where("kind", "=", SAVE.name);
    const rows = await saves.where("id", "like", `${campaign}/%`).execute();
    return rows.filter(({ id }) => id.startsWith(`${campaign}/`)).length;
  }

  async get(campaign: string, id: string): Promise<Save> {
    return loadable(await find(this.#store.db, SAVE, `${campaign}/${id}`));
  }

  /** A repeat of the same press writes nothing. */
  async add(campaign: string, id: string, next: Save): Promise<void> {
    const outcome = await this.#store.records.create(SAVE, `${campaign}/${id}`, next);
    if (outcome === "taken") mustRepeat(await this.get(campaign, id), next);
  }

  /** What is overwritten is kept, one version deep. */
  overwrite(campaign: string, id: string, next: Save): Promise<Displaced> {
    return this.#change(campaign, id, async (found, db, key) => {
      const current = loadable(found);
      return current.press === next.press ? mustRepeat(current, next) : swap(db, key, next, current);
    });
  }

  /** The two versions change places, so this too can be taken back. */
  bringBack(campaign: string, id: string): Promise<Displaced> {
    return this.#change(campaign, id, async (found, db, key) => {
      const earlier = loadable(await find(db, EARLIER, key));
      return swap(db, key, earlier, found === "damaged" ? null : loadable(found));
    });
  }

  rename(campaign: string, id: string, name: string): Promise<Displaced> {
    return this.#change(campaign, id, (found, db, key) => swap(db, key, { ...loadable(found), name }, null));
  }

  remove(campaign: string, id: string): Promise<Displaced> {
    return this.#change(campaign, id, async (found, db, key) => {
      for (const kind of [EARLIER, SAVE]) await new Records(db).remove(kind, key);
      return typeof found === "object" ? found.press : null;
    });
  }

  async removeAll(campaign: string): Promise<void> {
    for (const [id] of await rowsUnder(this.#store.db, SAVE, campaign)) await this.remove(campaign, id);
  }

  #change(
    campaign: string,
    id: string,
    change: (found: Found, db: Database, key: string) => Promise<Displaced>,
  ): Promise<Displaced> {
    const key = `${campaign}/${id}`;
    return this.#store.db.transaction().execute(async (db) => {
      // An update that changes nothing locks the row against other requests and other nodes.
      await db.updateTable("records").set({ id: key }).where("kind", "=", SAVE.name).where("id", "=", key).execute();
      return change(await find(db, SAVE, key), db, key);
    });
  }
}
