import { createHmac, randomBytes } from "node:crypto";
import { homeOrigin, type Listening } from "../../live/addresses.ts";
import type { Room } from "../../live/room.ts";
import type { Detective } from "../rules/detective.ts";
import type { Pace } from "../rules/pace.ts";
import { BotTeam } from "./rehearsal/bot-team.ts";

const PHONES = 2;
/** A rehearsal that the host walked away from must not keep its bots for ever. */
const LIFETIME_MS = 4 * 60 * 60_000;

interface Troupe {
  bots: BotTeam[];
  pace: Pace;
  expiry: NodeJS.Timeout;
}

/** Bot teams for the console's rehearsals. They join over this server's own sockets, like any phone. */
export class Practice {
  readonly #listening: () => Listening;
  readonly #troupes = new Map<string, Troupe>();
  readonly #secret = randomBytes(16);

  constructor(listening: () => Listening) {
    this.#listening = listening;
  }

  /** Brings the room's bots up to this many teams, and sets the pace of all. */
  fill({ record, state }: Room<Detective>, teams: number, pace: Pace): void {
    const troupe = this.#troupes.get(record.id) ?? {
      bots: [],
      pace,
      expiry: setTimeout(() => this.dismiss(record.id), LIFETIME_MS).unref(),
    };
    this.#troupes.set(record.id, troupe);
    troupe.pace = pace;
    const origin = homeOrigin({ ...this.#listening(), publicUrl: undefined });
    for (let index = troupe.bots.length; index < teams; index++) {
      const tokens = Array.from({ length: PHONES }, (_, phone) =>
        createHmac("sha256", this.#secret).update(`${record.id} ${index} ${phone}`).digest("base64url"),
      );
      const bot = new BotTeam({
        origin,
        room: record.id,
        case: state.case,
        seed: record.created_at,
        index,
        tokens,
        pace: () => troupe.pace,
      });
      troupe.bots.push(bot);
      void bot.play().finally(() => bot.close());
    }
  }

  close(): void {
    for (const room of this.#troupes.keys()) this.dismiss(room);
  }

  dismiss(room: string): void {
    const troupe = this.#troupes.get(room);
    clearTimeout(troupe?.expiry);
    for (const bot of troupe?.bots ?? []) bot.close();
    this.#troupes.delete(room);
  }
}
