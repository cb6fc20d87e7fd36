import { stat } from "node:fs/promises";
import type { Files } from "../../store/files.ts";
import { Problem } from "../../text/message.ts";
import { identify, RECORDINGS, typeOf } from "./identify.ts";
import { type Picture, type PictureRules, preparePicture } from "./pictures.ts";

/** A user's file on the disk. What is made of it goes to `scratch`, a folder that the caller deletes. */
export interface MediaFile {
  path: string;
  /** As its owner knows it, for messages. It says nothing of what the file is. */
  name: string;
  scratch: string;
}

export interface MediaRules extends PictureRules {
  /** The formats of sound and video to take, out of `RECORDINGS`. All of them by default. */
  recordings?: string[];
  /** Thrown for a file that is damaged or of another kind, in place of the general words. */
  refusal?: Problem | undefined;
}

/** A file that has been found sound and made ready for a browser, and is not stored yet. */
export interface PreparedMedia extends Omit<Picture, "size"> {
  name: string;
  type: string;
  bytes: number;
  size: Picture["size"] | null;
}

export type StoredMedia = Omit<PreparedMedia, "path"> & { hash: string };

export async function prepareMedia(file: MediaFile, rules: MediaRules = {}): Promise<PreparedMedia> {
  const { path, name } = file;
  const { recordings = RECORDINGS, refusal = new Problem("media.unreadable", { name }) } = rules;
  const identity = await identify(path, name);
  if (!identity) throw refusal;
  // Sound alone often comes in a container that passes for a video's.
  const format = identity.format === "mp4" && !recordings.includes("mp4") ? "m4a" : identity.format;
  if (identity.kind === "recording" && !recordings.includes(format)) throw refusal;
  const made =
    identity.kind === "recording"
      ? { format, path, thumbnail: null, size: null, animated: false }
      : await preparePicture({ ...file, identity, refusal }, rules);
  return { ...made, name, type: typeOf(made.format) ?? "", bytes: (await stat(made.path)).size };
}

/** In the result, `thumbnail` is a hash too. */
export async function storeMedia(files: Files, { path, thumbnail, ...facts }: PreparedMedia): Promise<StoredMedia> {
  return { ...facts, hash: await files.putFile(path), thumbnail: thumbnail && (await files.putFile(thumbnail)) };
}
