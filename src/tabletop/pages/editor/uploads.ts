import { useState } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { upload as post, type Reply } from "../../../ui/api.ts";
import { newId } from "../../campaign/blank.ts";
import type { FileFacts } from "../../campaign/campaign.ts";
import { MAP_FILE, nameOfFile } from "../../campaign/file-names.ts";
import type { FileRole } from "../../campaign/file-roles.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { describeWarning } from "../../campaign/map-warnings.ts";
import { fileUrl } from "../controls/file-url.ts";
import { openVideo } from "../stage/picture.ts";
import type { Recipe } from "./autosave/campaign-autosave.ts";
import { addScene, addTo, type Shelf } from "./changes.ts";
import { refusedFile, tooHeavy } from "./transfer.ts";

const TRUST_AFTER_MS = 4000;

/** A file on its way, or what there is to say of it. What is said stays until the GM dismisses it. */
type Report = { id: string; name: string } & ({ share: number } | { failed: boolean; lines: string[] });

export interface Uploads {
  reports: Report[];
  /** Clears all that is said; files still on their way stay. */
  dismiss(): void;
  /** Null if it was refused, which is reported. */
  upload(file: File, role: FileRole): Promise<FileFacts | null>;
  /** Makes an entry of each file; a Universal VTT map always makes a scene. */
  shelve(files: File[], shelf: Shelf): Promise<void>;
}

function isPlayable(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const audio = Object.assign(new Audio(), { preload: "metadata", src: url });
    audio.onloadedmetadata = () => resolve(true);
    audio.onerror = () => resolve(false);
    // A tablet may load nothing until it is touched, and then the sound is taken on trust.
    setTimeout(resolve, TRUST_AFTER_MS, true);
  });
}

/** The server decodes no recording, so whether one plays, and a video's size, are the browser's to tell. */
async function tried(file: FileFacts, role: FileRole, url: string): Promise<Reply<FileFacts>> {
  const { name, size } = file;
  if (size) return { ok: true, value: file };
  if (role !== "backdrop")
    return (await isPlayable(url)) ? { ok: true, value: file } : refusedFile("not-playable", { name });
  const video = await openVideo(url).catch(() => null);
  if (!video) return refusedFile("not-a-video", { name });
  return { ok: true, value: { ...file, size: { width: video.videoWidth, height: video.videoHeight } } };
}

export function useUploads(
  campaign: string,
  edit: (recipe: Recipe) => void,
  addFile: (file: FileFacts) => void,
): Uploads {
  const [reports, setReports] = useState<Report[]>([]);
  const dismiss = (): void => setReports((all) => all.filter((one) => "share" in one));
  const report = (next: Report): void =>
    setReports((all) =>
      all.some(({ id }) => id === next.id) ? all.map((old) => (old.id === next.id ? next : old)) : [...all, next],
    );

  function send<Value>(id: string, file: File, how: (name: string, onProgress: (share: number) => void) => Value) {
    const onProgress = (share: number): void => report({ id, name: file.name, share });
    onProgress(0);
    return tooHeavy(file, LIMITS.fileBytes) ?? how(file.name.slice(-255), onProgress);
  }

  function settle<Value>(id: string, { name }: File, reply: Reply<Value>, lines: string[] = []): Value | null {
    if (!reply.ok) report({ id, name, failed: true, lines: [reply.message] });
    else if (lines.length > 0) report({ id, name, failed: false, lines });
    else setReports((all) => all.filter((other) => other.id !== id));
    return reply.ok ? reply.value : null;
  }

  async function upload(file: File, role: FileRole): Promise<FileFacts | null> {
    const id = newId();
    const reply = await send(id, file, (name, onProgress) =>
      post("POST /api/campaigns/:campaign/files", { campaign, query: { name, role } }, file, onProgress),
    );
    const facts = settle(
      id,
      file,
      reply.ok ? await tried(reply.value, role, fileUrl(campaign, reply.value.id)) : reply,
    );
    if (facts) addFile(facts);
    return facts;
  }

  async function importMap(file: File): Promise<void> {
    const id = newId();
    const reply = await send(id, file, (name, onProgress) =>
      post("POST /api/campaigns/:campaign/maps", { campaign, query: { name } }, file, onProgress),
    );
    const warnings = reply.ok ? reply.value.warnings.map((warning) => describeWarning(warning, currentLanguage())) : [];
    const map = settle(id, file, reply, warnings);
    if (!map) return;
    if (map.file) addFile(map.file);
    edit((contents) => addScene(contents, map.scene));
  }

  async function addEntry(file: File, shelf: Shelf): Promise<void> {
    const facts = await upload(file, shelf === "scenes" ? "backdrop" : "picture");
    if (!facts) return;
    const entry = { id: newId(), name: nameOfFile(file.name), picture: facts.id, size: facts.size };
    edit((contents) => addTo(contents, shelf, entry));
  }

  async function shelve(files: File[], shelf: Shelf): Promise<void> {
    for (const file of files) await (MAP_FILE.test(file.name) ? importMap(file) : addEntry(file, shelf));
  }

  return { reports, dismiss, upload, shelve };
}
