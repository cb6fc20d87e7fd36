import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import type { Atlas } from "../map/atlas.ts";
import { JUMP_URL, MAP_URL, MENU_URL, menuChangeShape } from "../map/story-map.ts";
import type { Novel } from "../player/novel.ts";

export const TOOL_URLS = [MAP_URL, JUMP_URL, MENU_URL];
const LARGEST_BODY = 10_000_000;

/** Made when the tools first ask, and dropped with the texts at the next edit. */
const atlases = new WeakMap<Novel["files"], Promise<Atlas>>();

/** What the writer's tools ask of `story serve`. None of it changes anything. */
export async function answerTool(
  novel: Novel,
  path: string,
  query: URLSearchParams,
  request: IncomingMessage,
): Promise<unknown> {
  const atlas = atlases.get(novel.files) ?? import("../map/atlas.ts").then(({ openAtlas }) => openAtlas(novel));
  atlases.set(novel.files, atlas);
  const { map, jump, reopenMenu } = await atlas;
  if (path === MAP_URL) return map;
  if (path === JUMP_URL) return jump(query.get("to") ?? "", query.get("lang") ?? "en");
  const fits = Number(request.headers["content-length"]) <= LARGEST_BODY;
  return reopenMenu && fits ? reopenMenu(menuChangeShape(await json(request), "body")) : null;
}
