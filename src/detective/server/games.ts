import { randomBytes } from "node:crypto";
import { isIP } from "node:net";
import pLimit from "p-limit";
import type { Access, Visitor } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import { type Listening, reachableOrigins } from "../../live/addresses.ts";
import type { Room } from "../../live/room.ts";
import type { Rooms } from "../../live/rooms.ts";
import { SERVER } from "../../live/rules.ts";
import type { Files } from "../../store/files.ts";
import type { Language } from "../../text/language.ts";
import { isText } from "../case/layout.ts";
import { editionOf, type LibraryCase } from "../case/library.ts";
import { mediaType, renameMedia } from "../case/media.ts";
import type { Detective } from "../rules/detective.ts";
import type { Game } from "../rules/game.ts";
import { REHEARSAL_DAYS } from "../rules/limits.ts";
import { isOver } from "../rules/position.ts";
import { defaultSettings, type Settings } from "../rules/settings.ts";

const FILES_AT_ONCE = 8;

type Source = Omit<LibraryCase, "path">;

export interface NewGame {
  id?: string;
  source: Source;
  language: Language;
  settings?: Partial<Settings> | undefined;
  rehearsal?: boolean | undefined;
}

/** A game's own copy of a case, with its media stored under random ids. */
export async function copyCase(
  files: Files,
  source: Source,
  language: Language,
): Promise<Pick<Game, "case" | "assets">> {
  const ids = new Map<string, string>();
  const copy = renameMedia(editionOf(source, language), (path) => {
    const id = ids.get(path) ?? randomBytes(12).toString("hex");
    ids.set(path, id);
    return id;
  });
  const assets: Game["assets"] = {};
  await pLimit(FILES_AT_ONCE).map(ids, async ([path, id]) => {
    const [bytes, type] = [source.folder.get(path), isText(path) ? "text/plain" : mediaType(path)];
    if (bytes && type) assets[id] = { hash: await files.put(bytes), type };
  });
  return { case: copy, assets };
}

export async function createGame(
  rooms: Rooms<Detective>,
  files: Files,
  host: Account,
  game: NewGame,
  now: number,
): Promise<Room<Detective>> {
  const copy = await copyCase(files, game.source, game.language);
  const settings = { ...defaultSettings(copy.case), ...game.settings };
  const { id = randomBytes(9).toString("hex"), rehearsal = false } = game;
  const expiresAt = rehearsal ? now + REHEARSAL_DAYS * 24 * 60 * 60_000 : null;
  const created = { type: "game-created", ...copy, settings, rehearsal, expiresAt } as const;
  return rooms.create({ role: "host", id: host.id, name: host.name }, id, (code) => ({ ...created, code }));
}

/** Another host's game is as absent as one that never was. */
export async function ownGame(
  { access, rooms }: { access: Access; rooms: Rooms<Detective> },
  visitor: Visitor,
  id: string,
): Promise<{ room: Room<Detective>; host: Account }> {
  const host = await access.requireConsole(visitor, (room) => room === id);
  const record = await rooms.find(id);
  if (record?.owner !== host.id) throw new Refused(404, "not-found");
  return { room: await rooms.open(record), host };
}

/** A game prepared at home is played in a bar, where the laptop has another address. */
export async function refreshAddress(room: Room<Detective>, listening: Listening, asked?: string): Promise<void> {
  const origins = reachableOrigins(listening, asked);
  const { address, position } = room.state;
  const [best] = origins;
  if (!best || isOver(position) || (address !== null && origins.includes(address))) return;
  const chosenByName = address !== null && !isIP(new URL(address).hostname) && listening.publicUrl === undefined;
  if (!chosenByName) await room.submit(SERVER, null, { type: "set-address", address: best });
}
