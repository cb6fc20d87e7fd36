import pLimit from "p-limit";
import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Clock } from "../../live/clock.ts";
import { type RecordKind, Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { newId } from "../campaign/blank.ts";
import { CAMPAIGN_VERSION, type Campaign, campaign, type Media, media } from "../campaign/campaign.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Upload } from "./media.ts";
import { type Row, readRow, rowAt, rowsUnder, type Unreadable } from "./rows.ts";

const stored = z.object({ id: z.string(), owner: z.string(), revision: z.int(), editedAt: z.number(), campaign });
type StoredCampaign = z.infer<typeof stored>;

/** Under `owner/campaign`. */
const CAMPAIGN: RecordKind<StoredCampaign> = { name: "campaign", version: CAMPAIGN_VERSION, schema: stored };
/** Under `campaign/file`. */
const FILE: RecordKind<Media> = { name: "campaign file", version: 1, schema: media };

const FETCHES_AT_ONCE = 8;

function mustRead(row: Row): StoredCampaign {
  const found = readRow(CAMPAIGN, row);
  if (typeof found === "string") throw new Refused(422, `campaign-${found}`);
  return found;
}

export class Campaigns {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async ownedBy(owner: string): Promise<{ id: string; found: StoredCampaign | Unreadable }[]> {
    const rows = await rowsUnder(this.#store.db, CAMPAIGN, owner);
    return rows.map(([id, row]) => ({ id, found: readRow(CAMPAIGN, row) }));
  }

  /** Another host's campaign does not exist. */
  async get(owner: string, id: string): Promise<StoredCampaign> {
    return mustRead(await this.#row(owner, id));
  }

  /** The same check as `get`, without reading a document that may be megabytes long. */
  async mustOwn(owner: string, id: string): Promise<void> {
    const records = this.#store.db.selectFrom("records").select("id").where("kind", "=", CAMPAIGN.name);
    if (!(await records.where("id", "=", `${owner}/${id}`).executeTakeFirst())) throw new Refused(404, "not-found");
  }

  /** A copy whose name is taken gets a number, so that nobody takes it for the campaign that holds the saves. */
  async createCopy(owner: string, contents: Campaign, uploads: Map<string, Upload>, id: string): Promise<string> {
    const taken = (await this.ownedBy(owner)).flatMap(({ found }) =>
      typeof found === "string" ? [] : found.campaign.name,
    );
    const stem = contents.name.replace(/ \(\d+\)$/, "").slice(0, LIMITS.name - 6);
    let { name } = contents;
    for (let number = 2; taken.includes(name); number++) name = `${stem} (${number})`.trim();
    return this.create(owner, { ...contents, name }, uploads, id);
  }

  /** The campaign and the records of its files appear together or not at all. One that has this id already stays. */
  async create(owner: string, contents: Campaign, uploads = new Map<string, Upload>(), id = newId()): Promise<string> {
    const files: [string, Media][] = [];
    for (const [file, upload] of uploads) files.push([file, await this.#keep(upload)]);
    await this.#store.db.transaction().execute(async (db) => {
      const records = new Records(db);
      const first = { id, owner, revision: 1, editedAt: this.#clock.now(), campaign: contents };
      if ((await records.create(CAMPAIGN, `${owner}/${id}`, first)) === "taken") return;
      for (const [file, facts] of files) await records.put(FILE, `${id}/${file}`, facts);
    });
    return id;
  }

  /** Refuses an edit of anything but the latest revision, so that no tab and no node overwrites another's. */
  async update(owner: string, id: string, revision: number, contents: Campaign): Promise<number> {
    const row = await this.#row(owner, id);
    const before = mustRead(row);
    if (before.revision !== revision) {
      // An editor that never heard the answer to its write sends the same again.
      if (JSON.stringify(before.campaign) === JSON.stringify(contents)) return before.revision;
      throw new Refused(409, "edited-elsewhere");
    }
    const next = { ...before, revision: revision + 1, editedAt: this.#clock.now(), campaign: contents };
    const { numUpdatedRows } = await this.#store.db
      .updateTable("records")
      .set({ version: CAMPAIGN_VERSION, data: JSON.stringify(next) })
      .where((where) => where.and({ kind: row.kind, id: row.id, data: row.data }))
      .executeTakeFirst();
    if (!numUpdatedRows) throw new Refused(409, "edited-elsewhere");
    return next.revision;
  }

  async remove(owner: string, id: string): Promise<void> {
    const { records } = this.#store;
    await records.remove(CAMPAIGN, `${owner}/${id}`);
    for (const file of await records.list(FILE, `${id}/`)) await records.remove(FILE, file.id);
  }

  async addFile(id: string, upload: Upload): Promise<string> {
    const file = newId();
    await this.#store.records.put(FILE, `${id}/${file}`, await this.#keep(upload));
    return file;
  }

  file(id: string, file: string): Promise<Media | undefined> {
    return this.#store.records.get(FILE, `${id}/${file}`);
  }

  /** Those whose bytes are really there, on the disk or in the bucket. */
  async files(id: string): Promise<Record<string, Media>> {
    const { records, files } = this.#store;
    const listed = await records.list(FILE, `${id}/`);
    const there = await pLimit(FETCHES_AT_ONCE).map(listed, ({ value }) => files.has(value.hash));
    const present = listed.filter((_, index) => there[index]);
    return Object.fromEntries(present.map((record) => [record.id.slice(id.length + 1), record.value]));
  }

  async #row(owner: string, id: string): Promise<Row> {
    const row = await rowAt(this.#store.db, CAMPAIGN, `${owner}/${id}`);
    if (!row) throw new Refused(404, "not-found");
    return row;
  }

  async #keep({ name, type, size, bytes, thumbnail }: Upload): Promise<Media> {
    const { files } = this.#store;
    return { name, type, size, hash: await files.put(bytes), thumbnail: thumbnail && (await files.put(thumbnail)) };
  }
}
