import { badFile } from "../campaign/bad-file.ts";
import { readUniversalMap, type UniversalMap } from "../campaign/uvtt.ts";
import { type FittedMap, fitMap } from "../campaign/uvtt-scene.ts";
import { examinePicture, type Upload } from "./media.ts";

interface OpenedMap {
  map: UniversalMap;
  fitted: FittedMap;
  picture: Upload | null;
}

export async function openMap(name: string, bytes: Uint8Array): Promise<OpenedMap> {
  const map = readUniversalMap(bytes);
  const refusal = badFile("map-picture");
  const picture = map.picture && (await examinePicture(name, map.picture, refusal));
  if (picture && (picture.bytes !== map.picture || picture.type === "image/gif")) throw refusal;
  return { map, fitted: fitMap(map, picture?.size ?? null), picture };
}
