import type { Account } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import type { Room } from "../../live/room.ts";
import type { Rooms } from "../../live/rooms.ts";
import type { Actor } from "../../live/rules.ts";
import { byId, firstCard, sceneOf, titleOf } from "../campaign/cards.ts";
import { filesUsed } from "../campaign/files.ts";
import type { Command } from "../rules/commands.ts";
import { emptyTable, fitSave } from "../rules/loading.ts";
import type { Save } from "../rules/save.ts";
import { namesIn, snapshotFor } from "../rules/saving.ts";
import type { ShowSummary, Tabletop } from "../rules/tabletop.ts";
import type { Campaigns } from "./campaigns.ts";
import { readCutscene } from "./cutscenes.ts";
import type { Displaced, Saves } from "./saves.ts";

export type Launch = { save: string } | { card?: string | undefined; players?: string[] | undefined };

export interface Unfinished extends Omit<ShowSummary, "ended"> {
  id: string;
  startedAt: number;
}

export interface SaveRequest extends Pick<Save, "name" | "press" | "thumbnail"> {
  /** The save to overwrite; otherwise a new one is made. */
  over: string | null;
}

function summaryOf({ summary }: { summary: string }): ShowSummary {
  return JSON.parse(summary);
}

function actorOf({ id, name }: Account): Actor {
  return { role: "host", id, name };
}

export async function order(room: Room<Tabletop>, host: Account, command: Command): Promise<void> {
  const answer = await room.submit(actorOf(host), null, command);
  if (!answer.ok) throw new Refused(answer.code === "storage-failed" ? 507 : 409, answer.code);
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
  async launch(host: Account, campaignId: string, launch: Launch, id: string): Promise<Room<Tabletop>> {
    const { campaign } = await this.#campaigns.get(host.id, campaignId);
    const used = new Set(filesUsed(campaign).map(({ file }) => file));
    const media = Object.fromEntries(
      Object.entries(await this.#campaigns.files(campaignId)).filter(([id]) => used.has(id)),
    );
    const cutscenes = Object.fromEntries(campaign.scenes.map((scene) => [scene.id, readCutscene(scene, media).lines]));
    const opening = { type: "opened", campaignId, campaign, media, cutscenes } as const;
    if (campaign.scenes.length === 0) throw new Refused(409, "no-scenes");
    if ("save" in launch) {
      const loaded = fitSave(campaign, await this.#saves.get(campaignId, launch.save));
      return this.#rooms.create(actorOf(host), id, () => ({ ...opening, ...loaded }));
    }
    const card = launch.card ?? firstCard(campaign);
    if (!sceneOf(campaign, card)) throw new Refused(404, "not-found");
    const room = await this.#rooms.create(actorOf(host), id, () => ({
      ...opening,
      table: emptyTable(card),
      skipped: [],
    }));
    const players = launch.players?.filter((id) => byId(campaign.players, id)) ?? [];
    if (players.length > 0) await order(room, host, { type: "party", players, shown: false });
    return room;
  }

  async own(host: Account, id: string): Promise<Room<Tabletop>> {
    const record = await this.#rooms.find(id);
    if (record?.owner !== host.id) throw new Refused(404, "not-found");
    return this.#rooms.open(record);
  }

  async campaignOf(id: string): Promise<string | undefined> {
    const record = await this.#rooms.find(id);
    return record && summaryOf(record).campaignId;
  }

  /** Its saves belong to the campaign, and stay. */
  async remove(host: Account, id: string): Promise<void> {
    if ((await this.#rooms.find(id))?.owner !== host.id) throw new Refused(404, "not-found");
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
    await this.#campaigns.mustOwn(host.id, campaignId);
    await order(room, host, { type: "begin-save", press });
    // Another panel's press may have come between, and its table is no older.
    const snapshot = snapshotFor(room.state, press) ?? room.state.saving ?? room.state.saved;
    if (!snapshot) throw new Refused(500, "failed");
    const { table, at: savedAt } = snapshot;
    const label = name.trim() || new Date(savedAt).toLocaleString("sv");
    const facts = { cardTitle: titleOf(campaign, table.card), names: namesIn(room.state, table) };
    const save = { name: label, savedAt, press, thumbnail, ...facts, table };
    if (over === null) await this.#saves.add(campaignId, press, save);
    const displaced = over === null ? null : await this.#saves.overwrite(campaignId, over, save);
    await order(room, host, { type: "finish-save", press });
    await this.forget(host, campaignId, displaced);
    return over ?? press;
  }

  /** A running show that counted on a save which is now gone is unsaved again. */
  async forget(host: Account, campaignId: string, press: Displaced): Promise<void> {
    if (press === null) return;
    for (const { id } of await this.unfinished(host.id, campaignId)) {
      await (await this.own(host, id)).submit(actorOf(host), null, { type: "forget-save", press });
    }
  }
}
