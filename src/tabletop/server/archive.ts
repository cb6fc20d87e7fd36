import { posix } from "node:path";
import { z } from "zod";
import { readZip, writeZip } from "../../platform/media/zip.ts";
import { zipFault } from "../../platform/media/zip-faults.ts";
import type { Files } from "../../store/files.ts";
import { decodeText } from "../../text/decode.ts";
import { badFile, mustWeigh } from "../campaign/bad-file.ts";
import { CAMPAIGN_VERSION, type Campaign, campaign, id, type Media } from "../campaign/campaign.ts";
import { mustSuit } from "../campaign/file-roles.ts";
import { filesUsed } from "../campaign/files.ts";
import { mustFit, readJson } from "../campaign/json.ts";
import { LIMITS } from "../campaign/limits.ts";
import { firstLooseEnd, withoutLooseEnds } from "../campaign/loose-ends.ts";
import { examineFile, type Upload } from "./media.ts";

const MANIFEST = "campaign.json";
const FORMAT = "storyhall-campaign";
const EXTENSIONS: Record<string, string> = { "audio/mpeg": "mp3", "audio/mp4": "m4a" };

const OUTSIDE = /^(\/|[a-z]+:)|(^|\/)\.\.(\/|$)/i;

const heading = z.object({ format: z.literal(FORMAT), version: z.int() });
const manifest = heading.extend({
  campaign,
  files: z.record(id, z.object({ name: z.string().max(255), path: z.string() })),
});

export async function packCampaign(contents: Campaign, media: Record<string, Media>, store: Files): Promise<Buffer> {
  const entries: [string, Uint8Array][] = [];
  const files: z.infer<typeof manifest>["files"] = {};
  let room = LIMITS.archiveBytes - LIMITS.documentBytes;
  for (const file of new Set(filesUsed(contents).map((use) => use.file))) {
    const facts = media[file];
    if (!facts) continue;
    const path = `media/${file}.${EXTENSIONS[facts.type] ?? facts.type.split("/")[1]}`;
    files[file] = { name: facts.name, path };
    const bytes = await store.read(facts.hash);
    room -= bytes.length;
    // An archive that could not be imported would pass for a backup.
    if (entries.push([path, bytes]) >= LIMITS.archiveFiles || room < 0) {
      throw badFile("too-large-to-pack", { limit: LIMITS.archiveBytes / 2 ** 20, files: LIMITS.archiveFiles });
    }
  }
  const document = { format: FORMAT, version: CAMPAIGN_VERSION, campaign: withoutLooseEnds(contents), files };
  return writeZip([[MANIFEST, Buffer.from(JSON.stringify(document))], ...entries]);
}

function readManifest(bytes: Uint8Array): z.infer<typeof manifest> {
  mustWeigh(MANIFEST, bytes.length, LIMITS.documentBytes);
  const json = readJson(decodeText(bytes), "manifest-not-json");
  if ((heading.safeParse(json).data?.version ?? 0) > CAMPAIGN_VERSION) throw badFile("manifest-newer");
  const data = mustFit(manifest, json, "manifest-malformed");
  if (Object.keys(data.files).length > LIMITS.archiveFiles) throw zipFault.tooMany(LIMITS.archiveFiles);
  const loose = firstLooseEnd(data.campaign);
  if (loose) throw badFile("manifest-loose-end", { id: loose });
  return data;
}

/** Checks everything and stores nothing. A file that the archive lacks stays missing, for the check to list. */
export async function unpackCampaign(zip: Uint8Array): Promise<{ campaign: Campaign; uploads: Map<string, Upload> }> {
  const entries = await readZip(zip, { maxFiles: LIMITS.archiveFiles, maxBytes: LIMITS.archiveBytes });
  const [found] = [...entries]
    .filter(([path]) => posix.basename(path).toLowerCase() === MANIFEST)
    .sort(([a], [b]) => a.length - b.length);
  if (!found) throw badFile("no-manifest");
  const { campaign: contents, files } = readManifest(found[1]);

  const inAnyCase = new Map([...entries].map(([path, bytes]) => [path.toLowerCase(), bytes]));
  const examined = new Map<Uint8Array, Upload>();
  const uploads = new Map<string, Upload>();
  for (const [file, { name, path }] of Object.entries(files)) {
    const relative = path.replaceAll("\\", "/").normalize("NFC");
    if (OUTSIDE.test(relative)) throw zipFault.outside(path);
    const wanted = posix.join(posix.dirname(found[0]), relative);
    const bytes = entries.get(wanted) ?? inAnyCase.get(wanted.toLowerCase());
    if (!bytes) continue;
    const upload = examined.get(bytes) ?? (await examineFile(name, bytes));
    examined.set(bytes, upload);
    uploads.set(file, { ...upload, name });
  }
  for (const { file, role } of filesUsed(contents)) {
    const upload = uploads.get(file);
    if (upload) mustSuit(role, upload);
  }
  return { campaign: contents, uploads };
}
