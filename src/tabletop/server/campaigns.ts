import pLimit from "p-limit";
import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Services } from "../../platform/feature.ts";
import type { Received } from "../../platform/http/receive.ts";
import { found } from "../../platform/http/who.ts";
import { type PreparedMedia, storeMedia } from "../../platform/media/media.ts";
import { type Task, task } from "../../platform/work/task.ts";
import {
  type Decoded,
  decode,
  decodeSummary,
  type Encoded,
  encode,
  mustDecode,
  type RecordKind,
  type Undecoded,
} from "../../store/record-kind.ts";
import { type Head, Records } from "../../store/records.ts";
import { Problem } from "../../text/message.ts";
import { newId } from "../campaign/blank.ts";
import {
  CAMPAIGN_VERSION,
  type Campaign,
  campaign,
  type FileFacts,
  fileFacts,
  id,
  type Media,
  media,
} from "../campaign/campaign.ts";
import { firstCard, sceneOf } from "../campaign/cards.ts";
import { mustFit, readJson } from "../campaign/json.ts";
import { parseLean } from "../campaign/lean-json.ts";
import { LIMITS } from "../campaign/limits.ts";
import { mapValues } from "../rules/keyed.ts";
import { jobFor, jsonBytes, readText } from "./documents.ts";

/** `pictures` are the scenes' pictures, in the order that a show would meet them. */
const summary = z.object({ name: z.string(), scenes: z.int(), pictures: z.array(z.string()) });
type Summary = z.output<typeof summary>;

export const CAMPAIGN = {
  name: "campaign",
  version: CAMPAIGN_VERSION,
  schema: campaign,
  parse: parseLean,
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

export const MEDIA_RULES = { thumbnail: 384 };
const FETCHES_AT_ONCE = 8;

export const campaignEdit = z.object({ revision: z.int(), campaign });
export const openCampaign = campaignEdit.extend({ files: z.record(id, fileFacts) });
export type OpenCampaign = z.infer<typeof openCampaign>;

/** A campaign as a task is given it: its JSON as text, and the files whose bytes are really there. */
export type StoredCampaign = Head & Undecoded & { media: Record<string, Media> };

const summarize = task(import.meta.url, (row: Undecoded) => decodeSummary(CAMPAIGN, row));

export const writeOpenCampaign = task(import.meta.url, (stored: StoredCampaign) =>
  jsonBytes<OpenCampaign>({
    revision: stored.revision,
    campaign: mustDecode(CAMPAIGN, stored),
    files: mapValues(stored.media, ({ name, type, size }, id) => ({ id, name, type, size })),
  }),
);

const readEdit = task(import.meta.url, (path: string) => {
  try {
    const json = readJson(readText(path, "JSON"), "badFile.body-not-json");
    const { revision, campaign: contents } = mustFit(campaignEdit, json, "badFile.body-malformed");
    return { revision, encoded: encode(CAMPAIGN, contents) };
  } catch (error) {
    throw error instanceof Problem ? new Refused(400, "malformed", { detail: error }) : error;
  }
});

/** A copy whose name is taken gets a number, so that nobody takes it for the campaign that holds the saves. */
export function encodeCopy(contents: Campaign, taken: string[]): Encoded {
  const stem = contents.name.replace(/ \(\d+\)$/, "").slice(0, LIMITS.name - 6);
  let { name } = contents;
  for (let number = 2; taken.includes(name); number++) name = `${stem} (${number})`.trim();
  return encode(CAMPAIGN, { ...contents, name });
}

/** A campaign may be 32 MB of JSON, so only tasks parse it. */
export class Campaigns {
  readonly #services: Services;
  readonly #records: Records;

  constructor(services: Services) {
    this.#services = services;
    this.#records = services.store.records;
  }

  head(id: string): Promise<Head | undefined> {
    return this.#records.head(CAMPAIGN, { id });
  }

  summaries(filter: { owner: string } | { id: string }): Promise<(Head & Decoded<Summary>)[]> {
    const { work } = this.#services;
    return this.#records.summaries(CAMPAIGN, filter, (row) => work.run(summarize, row, jobFor(row.data.length)));
  }

  async names(owner: string): Promise<string[]> {
    return (await this.summaries({ owner })).flatMap(({ value }) => value?.name ?? []);
  }

  /** Gives a task the campaign, with whatever else it needs. `length` is that of another document among it. */
  async run<More extends object, Output>(
    job: Task<StoredCampaign & More, Output>,
    id: string,
    more: More,
    length = 0,
  ): Promise<Awaited<Output>> {
    const media = await this.#files(id);
    const row = found(await this.#records.read(CAMPAIGN, { id }));
    return this.#services.work.run(job, { ...row, media, ...more }, jobFor(row.data.length + length));
  }

  /** The campaign and the records of its files appear together or not at all. One that has this id already stays. */
  async create(
    owner: string,
    first: Encoded,
    uploads = new Map<string, PreparedMedia>(),
    id = newId(),
  ): Promise<string> {
    const { store, clock } = this.#services;
    const files: [string, Media][] = [];
    for (const [file, upload] of uploads) files.push([file, await this.#keep(upload)]);
    await store.db.transaction().execute(async (db) => {
      const records = new Records(db);
      if ((await records.insert(CAMPAIGN, id, first, { owner, changedAt: clock.now() })) === "taken") return;
      await records.putAll(
        FILE,
        files.map(([file, facts]) => [`${id}/${file}`, facts]),
      );
    });
    return id;
  }

  /** Refuses an edit of anything but the latest revision, so that no tab and no node overwrites another's. */
  async update(id: string, { path, size }: Received): Promise<number> {
    const { work, clock } = this.#services;
    const { revision, encoded } = await work.run(readEdit, path, jobFor(size));
    const { problem } = found((await this.summaries({ id }))[0]);
    if (problem) throw CAMPAIGN.refusal(problem);
    const saved = await this.#records.save(CAMPAIGN, { id, revision }, encoded, { changedAt: clock.now() });
    if (saved === null) throw new Refused(409, "edited-elsewhere");
    return saved;
  }

  async remove(id: string): Promise<void> {
    await this.#records.remove(CAMPAIGN, id);
    await this.#records.removeAll(FILE, `${id}/`);
  }

  async addFile(id: string, upload: PreparedMedia): Promise<FileFacts> {
    const file = newId();
    await this.#records.put(FILE, `${id}/${file}`, await this.#keep(upload));
    return fileFacts.parse({ ...upload, id: file });
  }

  /** A file whose record cannot be read is as missing as one whose bytes are gone. */
  async file(id: string, file: string): Promise<Media | undefined> {
    const row = await this.#records.read(FILE, { id: `${id}/${file}` });
    return row && decode(FILE, row).value;
  }

  /** Those whose bytes are really there, on the disk or in the bucket. */
  async #files(id: string): Promise<Record<string, Media>> {
    const { files } = this.#services.store;
    const listed = (await this.#records.list(FILE, `${id}/`)).filter((record) => record.problem === null);
    const there = await pLimit(FETCHES_AT_ONCE).map(listed, ({ value }) => files.has(value.hash));
    const present = listed.filter((_, index) => there[index]);
    return Object.fromEntries(present.map((record) => [record.id.slice(id.length + 1), record.value]));
  }

  async #keep(upload: PreparedMedia): Promise<Media> {
    return media.parse(await storeMedia(this.#services.store.files, upload));
  }
}
