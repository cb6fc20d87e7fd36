import pLimit from "p-limit";
import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Clock } from "../../live/clock.ts";
import { owned } from "../../platform/http/who.ts";
import { type Decoded, decode, encode, mustDecode, type RecordKind } from "../../store/record-kind.ts";
import { type Head, Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { newId } from "../campaign/blank.ts";
import { CAMPAIGN_VERSION, type Campaign, campaign, type Media, media } from "../campaign/campaign.ts";
import { firstCard, sceneOf } from "../campaign/cards.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Upload } from "./media.ts";

/** `pictures` are the scenes' pictures, in the order that a show would meet them. */
const summary = z.object({ name: z.string(), scenes: z.int(), pictures: z.array(z.string()) });
type Summary = z.output<typeof summary>;

export const CAMPAIGN = {
  name: "campaign",
  version: CAMPAIGN_VERSION,
  schema: campaign,
  summary,
  summarize(contents) {
    const { name, scenes } = contents;
    const pictures = [sceneOf(contents, firstCard(contents)), ...scenes].flatMap((scene) => scene?.picture ?? []);
    return { name, scenes: scenes.length, pictures: [...new Set(pictures)] };
  },
  refusal: (problem) => new Refused(422, `campaign-${problem}`),
} satisfies RecordKind<Campaign, Summary>;
/** Under `campaign/file`. */
const FILE: RecordKind<Media> = { name: "campaign file", version: 1, schema: media };

const FETCHES_AT_ONCE = 8;

export class Campaigns {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  ownedBy(owner: string): Promise<(Head & Decoded<Summary>)[]> {
    return this.#store.records.summaries(CAMPAIGN, { owner });
  }

  async get(owner: string, id: string): Promise<{ id: string; revision: number; campaign: Campaign }> {
    const row = owned({ id: owner }, await this.#store.records.read(CAMPAIGN, { id }));
    return { id, revision: row.revision, campaign: mustDecode(CAMPAIGN, row) };
  }

  /** The same check as `get`, without reading a document that may be megabytes long. */
  async mustOwn(owner: string, id: string): Promise<void> {
    owned({ id: owner }, await this.#store.records.head(CAMPAIGN, { id }));
  }

  /** A copy whose name is taken gets a number, so that nobody takes it for the campaign that holds the saves. */
  async createCopy(owner: string, contents: Campaign, uploads: Map<string, Upload>, id: string): Promise<string> {
    const taken = (await this.ownedBy(owner)).map(({ value }) => value?.name);
    const stem = contents.name.replace(/ \(\d+\)$/, "").slice(0, LIMITS.name - 6);
    let { name } = contents;
    for (let number = 2; taken.includes(name); number++) name = `${stem} (${number})`.trim();
    return this.create(owner, { ...contents, name }, uploads, id);
  }

  /** The campaign and the records of its files appear together or not at all. One that has this id already stays. */
  async create(owner: string, contents: Campaign, uploads = new Map<string, Upload>(), id = newId()): Promise<string> {
    const files: [string, Media][] = [];
    for (const [file, upload] of uploads) files.push([file, await this.#keep(upload)]);
    const [first, head] = [encode(CAMPAIGN, contents), { owner, changedAt: this.#clock.now() }];
    await this.#store.db.transaction().execute(async (db) => {
      const records = new Records(db);
      if ((await records.insert(CAMPAIGN, id, first, head)) === "taken") return;
      for (const [file, facts] of files) await records.put(FILE, `${id}/${file}`, facts);
    });
    return id;
  }

  /** Refuses an edit of anything but the latest revision, so that no tab and no node overwrites another's. */
  async update(owner: string, id: string, revision: number, contents: Campaign): Promise<number> {
    const { records } = this.#store;
    await this.mustOwn(owner, id);
    const [before] = await records.summaries(CAMPAIGN, { id });
    if (before?.problem) throw CAMPAIGN.refusal(before.problem);
    const changedAt = this.#clock.now();
    const saved = await records.save(CAMPAIGN, { id, revision }, encode(CAMPAIGN, contents), { changedAt });
    if (saved === null) throw new Refused(409, "edited-elsewhere");
    return saved;
  }

  async remove(owner: string, id: string): Promise<void> {
    await this.mustOwn(owner, id);
    await this.#store.records.remove(CAMPAIGN, id);
    await this.#store.records.removeAll(FILE, `${id}/`);
  }

  async addFile(id: string, upload: Upload): Promise<string> {
    const file = newId();
    await this.#store.records.put(FILE, `${id}/${file}`, await this.#keep(upload));
    return file;
  }

  /** A file whose record cannot be read is as missing as one whose bytes are gone. */
  async file(id: string, file: string): Promise<Media | undefined> {
    const row = await this.#store.records.read(FILE, { id: `${id}/${file}` });
    return row && decode(FILE, row).value;
  }

  /** Those whose bytes are really there, on the disk or in the bucket. */
  async files(id: string): Promise<Record<string, Media>> {
    const { records, files } = this.#store;
    const listed = (await records.list(FILE, `${id}/`)).filter((record) => record.problem === null);
    const there = await pLimit(FETCHES_AT_ONCE).map(listed, ({ value }) => files.has(value.hash));
    const present = listed.filter((_, index) => there[index]);
    return Object.fromEntries(present.map((record) => [record.id.slice(id.length + 1), record.value]));
  }

  async #keep({ name, type, size, bytes, thumbnail }: Upload): Promise<Media> {
    const { files } = this.#store;
    return { name, type, size, hash: await files.put(bytes), thumbnail: thumbnail && (await files.put(thumbnail)) };
  }
}
