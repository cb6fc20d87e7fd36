import { z } from "zod";
import type { Account } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import type { Room } from "../../live/room.ts";
import type { Rooms } from "../../live/rooms.ts";
import { actorOf, submit } from "../../platform/http/submit.ts";
import { owned } from "../../platform/http/who.ts";
import { id, name } from "../campaign/campaign.ts";
import { byId, titleOf } from "../campaign/cards.ts";
import { thumbnail } from "../rules/save.ts";
import { namesIn, snapshotFor } from "../rules/saving.ts";
import type { ShowSummary, Tabletop } from "../rules/tabletop.ts";
import type { Campaigns } from "./campaigns.ts";
import { writeOpening } from "./opening.ts";
import type { Displaced, Saves } from "./saves.ts";

export const launch = z.union([
  z.object({ save: id }),
  z.strictObject({ card: id.optional(), players: z.array(id).max(100).optional() }),
]);
export type Launch = z.infer<typeof launch>;

export const unfinished = z.object({ id, campaignId: id, cardTitle: z.string(), startedAt: z.number() });
export type Unfinished = z.infer<typeof unfinished>;

export const saveRequest = z.object({
  press: id,
  name,
  /** The save to overwrite; otherwise a new one is made. */
  over: id.nullable().default(null),
  thumbnail: thumbnail.default(null),
});
type SaveRequest = z.infer<typeof saveRequest>;

function summaryOf({ summary }: { summary: string }): ShowSummary {
  return JSON.parse(summary);
}

export class Shows {
  readonly #rooms: Rooms<Tabletop>;
  readonly #campaigns: Campaigns;
  readonly #saves: Saves;

  constructor(rooms: Rooms<Tabletop>, campaigns: Campaigns, saves: Saves) {
    this.#rooms = rooms;
    this.#campaigns = campaigns;
    this.#saves = saves;
  }

  /** The show takes a copy of the campaign as it is now, and never writes to it. */
  async launch(host: Account, campaignId: string, how: Launch, id: string): Promise<Room<Tabletop>> {
    const save = "save" in how ? await this.#saves.read(campaignId, how.save) : undefined;
    const card = "card" in how ? how.card : undefined;
    const beginning = await this.#campaigns.run(writeOpening, campaignId, { save, card }, save?.data.length);
    const room = await this.#rooms.createFrom(actorOf(host), id, () => beginning);
    const players = ("players" in how && how.players?.filter((id) => byId(room.state.campaign.players, id))) || [];
    if (players.length > 0) await submit(room, host, { type: "party", players, shown: false });
    return room;
  }

  async own(host: Account, id: string): Promise<Room<Tabletop>> {
    return this.#rooms.open(owned(host, await this.#rooms.find(id)));
  }

  async campaignOf(id: string): Promise<string | undefined> {
    const record = await this.#rooms.find(id);
    return record && summaryOf(record).campaignId;
  }

  /** Its saves belong to the campaign, and stay. */
  async remove(host: Account, id: string): Promise<void> {
    owned(host, await this.#rooms.find(id));
    await this.#rooms.remove(id);
  }

  /** A show that people are watching plays on, with its own copy of the campaign. */
  async removeAll(owner: string, campaignId: string): Promise<void> {
    for (const record of await this.#rooms.ownedBy(owner)) {
      const { campaignId: played, ended } = summaryOf(record);
      if (played === campaignId && (ended || !this.#rooms.isAttended(record.id))) await this.#rooms.remove(record.id);
    }
  }

  async unfinished(owner: string, campaignId?: string): Promise<Unfinished[]> {
    return (await this.#rooms.ownedBy(owner)).flatMap(({ id, created_at: startedAt, summary }) => {
      const { ended, ...facts } = summaryOf({ summary });
      return ended || (campaignId ?? facts.campaignId) !== facts.campaignId ? [] : [{ ...facts, id, startedAt }];
    });
  }

  /** The show counts as saved only once the save is on the disk, and only as far as the moment that it was taken. */
  async save(host: Account, room: Room<Tabletop>, { name, press, thumbnail, over }: SaveRequest): Promise<string> {
    const { campaignId, campaign } = room.state;
    owned(host, await this.#campaigns.head(campaignId));
    await submit(room, host, { type: "begin-save", press });
    // Another panel's press may have come between, and its table is no older.
    const snapshot = snapshotFor(room.state, press) ?? room.state.saving ?? room.state.saved;
    if (!snapshot) throw new Refused(500, "failed");
    const { table, at: savedAt } = snapshot;
    const label = name.trim() || new Date(savedAt).toLocaleString("sv");
    const facts = { cardTitle: titleOf(campaign, table.card), names: namesIn(room.state, table) };
    const save = { name: label, savedAt, press, thumbnail, ...facts, table };
    if (over === null) await this.#saves.add(campaignId, press, save);
    const displaced = over === null ? null : await this.#saves.overwrite(campaignId, over, save);
    await submit(room, host, { type: "finish-save", press });
    await this.forget(host, campaignId, displaced);
    return over ?? press;
  }

  /** A running show that counted on a save which is now gone is unsaved again. */
  async forget(host: Account, campaignId: string, press: Displaced): Promise<void> {
    if (press === null) return;
    for (const { id } of await this.unfinished(host.id, campaignId)) {
      // A show that has ended meanwhile refuses, and that is no failure of the change.
      await (await this.own(host, id)).submit(actorOf(host), null, { type: "forget-save", press });
    }
  }
}
