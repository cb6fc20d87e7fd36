import type { Account } from "../../access/accounts.ts";
import { isRefusalCode, Refused } from "../../access/refused.ts";
import type { Room } from "../../live/room.ts";
import type { Actor, GameTypes } from "../../live/rules.ts";

export function actorOf({ id, name }: Pick<Account, "id" | "name">): Actor {
  return { role: "host", id, name };
}

/** Gives a room a host's command that came over HTTP, and throws what the rules refuse. */
export async function submit<Game extends GameTypes>(
  room: Room<Game>,
  host: Account,
  command: Game["command"],
): Promise<void> {
  const answer = await room.submit(actorOf(host), null, command);
  if (answer.ok) return;
  throw new Refused(answer.code === "storage-failed" ? 507 : 409, isRefusalCode(answer.code) ? answer.code : "failed");
}
