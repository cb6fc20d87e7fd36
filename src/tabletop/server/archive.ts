import { stat } from "node:fs/promises";
import { posix } from "node:path";
import { z } from "zod";
import type { Received } from "../../platform/http/receive.ts";
import { found } from "../../platform/http/who.ts";
import { extensionOf } from "../../platform/media/identify.ts";
import { type PreparedMedia, prepareMedia } from "../../platform/media/media.ts";
import { task } from "../../platform/work/task.ts";
import type { Work } from "../../platform/work/work.ts";
import { withZip, type ZipContent, type ZipEntry } from "../../store/archive.ts";
import { type Encoded, mustDecode } from "../../store/record-kind.ts";
import { nameKey } from "../../text/file-names.ts";
import { Problem } from "../../text/message.ts";
import { CAMPAIGN_VERSION, campaign, id } from "../campaign/campaign.ts";
import { archiveName } from "../campaign/file-names.ts";
import { type FileRole, mustSuit } from "../campaign/file-roles.ts";
import { filesUsed } from "../campaign/files.ts";
import { mustFit, readJson } from "../campaign/json.ts";
import { LIMITS } from "../campaign/limits.ts";
import { firstLooseEnd, withoutLooseEnds } from "../campaign/loose-ends.ts";
import { CAMPAIGN, encodeCopy, MEDIA_RULES, type StoredCampaign } from "./campaigns.ts";
import { jobFor, jsonBytes, readText } from "./documents.ts";
import type { TabletopServices } from "./services.ts";

const MANIFEST = "campaign.json";
const FORMAT = "storyhall-campaign";
const OUTSIDE = /^(\/|[a-z]+:)|(^|\/)\.\.(\/|$)/i;
const MOST_PATH = 1024;

const heading = z.object({ format: z.literal(FORMAT), version: z.int() });
const manifest = heading.extend({
  campaign,
  files: z.record(id, z.object({ name: z.string().max(255), path: z.string().max(MOST_PATH) })),
});
type Manifest = z.infer<typeof manifest>;

const writeManifest = task(import.meta.url, (stored: StoredCampaign) => {
  const contents = mustDecode(CAMPAIGN, stored);
  const files: Manifest["files"] = {};
  const hashes = new Map<string, string>();
  for (const { file } of filesUsed(contents)) {
    const facts = stored.media[file];
    if (!facts) continue;
    const path = `media/${file}.${extensionOf(facts.type)}`;
    files[file] = { name: facts.name, path };
    hashes.set(path, facts.hash);
  }
  const document: Manifest = { format: FORMAT, version: CAMPAIGN_VERSION, campaign: withoutLooseEnds(contents), files };
  return { name: archiveName(contents), json: jsonBytes(document), hashes };
});

export async function packCampaign(
  { campaigns, store }: TabletopServices,
  id: string,
): Promise<{ name: string; entries: [string, ZipContent][] }> {
  const { name, json, hashes } = await campaigns.run(writeManifest, id, {});
  const entries: [string, ZipContent][] = [[MANIFEST, json]];
  let room = LIMITS.archiveBytes - LIMITS.documentBytes;
  for (const [entry, hash] of hashes) {
    const path = found(await store.files.pathOf(hash));
    room -= (await stat(path)).size;
    // An archive that could not be imported would pass for a backup.
    if (entries.push([entry, { path }]) > LIMITS.archiveFiles || room < 0) {
      throw new Problem("badFile.too-large-to-pack", {
        limit: LIMITS.archiveBytes / 2 ** 20,
        files: LIMITS.archiveFiles,
      });
    }
  }
  return { name, entries };
}

const readManifest = task(import.meta.url, ({ path, taken }: { path: string; taken: string[] }) => {
  const json = readJson(readText(path, MANIFEST), "badFile.manifest-not-json");
  if ((heading.safeParse(json).data?.version ?? 0) > CAMPAIGN_VERSION) throw new Problem("badFile.manifest-newer");
  const { campaign: contents, files } = mustFit(manifest, json, "badFile.manifest-malformed");
  if (Object.keys(files).length > LIMITS.archiveFiles)
    throw new Problem("zip.too-many-files", { limit: LIMITS.archiveFiles });
  const loose = firstLooseEnd(contents);
  if (loose) throw new Problem("badFile.manifest-loose-end", { id: loose });
  const listed = new Map(
    Object.entries(files).map(([file, facts]) => [file, { ...facts, roles: new Set<FileRole>() }]),
  );
  for (const { file, role } of filesUsed(contents)) listed.get(file)?.roles.add(role);
  return { encoded: encodeCopy(contents, taken), listed };
});

function mustWeigh(name: string, { size }: ZipEntry, most: number): void {
  if (size > most) throw new Problem("badFile.too-heavy", { name, limit: most / 2 ** 20 });
}

/**
 * Checks everything and stores nothing. A file that the archive lacks stays missing, for the check to list.
 * `taken` are the names of the host's campaigns.
 */
export function unpackCampaign(
  work: Work,
  { path, scratch }: Received,
  taken: string[],
): Promise<{ encoded: Encoded; uploads: Map<string, PreparedMedia> }> {
  return withZip(path, { maxFiles: LIMITS.archiveFiles, maxBytes: LIMITS.archiveBytes }, async (zip) => {
    const [top] = zip.entries
      .filter((entry) => posix.basename(nameKey(entry.path)) === MANIFEST)
      .sort((a, b) => a.path.length - b.path.length);
    if (!top) throw new Problem("badFile.no-manifest");
    mustWeigh(MANIFEST, top, LIMITS.documentBytes);
    const { encoded, listed } = await work.run(
      readManifest,
      { path: await top.unpack(scratch), taken },
      jobFor(top.size),
    );

    const present = [...listed].flatMap(([file, { name, path, roles }]) => {
      const relative = path.replaceAll("\\", "/").normalize("NFC");
      if (OUTSIDE.test(relative)) throw new Problem("zip.outside", { name: path });
      const entry = zip.find(posix.join(posix.dirname(top.path), relative));
      if (entry) mustWeigh(name, entry, LIMITS.fileBytes);
      return entry ? [{ file, name, roles, entry }] : [];
    });
    const prepared = new Map<ZipEntry, PreparedMedia>();
    const uploads = new Map<string, PreparedMedia>();
    for (const { file, name, roles, entry } of present) {
      const upload =
        prepared.get(entry) ?? (await prepareMedia({ path: await entry.unpack(scratch), name, scratch }, MEDIA_RULES));
      prepared.set(entry, upload);
      uploads.set(file, { ...upload, name });
      for (const role of roles) mustSuit(role, { ...upload, name });
    }
    return { encoded, uploads };
  });
}
