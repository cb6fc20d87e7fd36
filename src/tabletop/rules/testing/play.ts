import { deepStrictEqual } from "node:assert";
import { firstCard } from "../../campaign/cards.ts";
import { showEvent } from "../events.ts";
import { emptyTable, fitSave } from "../loading.ts";
import { savedTable } from "../save.ts";
import { namesIn } from "../saving.ts";
import { tabletop } from "../tabletop.ts";
import { keep } from "./keep.ts";

export const WEEK = 7 * 24 * 3600_000;
const HOST = { role: "host", id: "master" };

/** A show run by the rules alone, on a clock that the test moves. */
export class Play {
  log = [];
  show = null;
  gesture = null;
  #serial = 0;

  constructor(campaign = keep(), { now = Date.UTC(2030, 0, 4), save } = {}) {
    this.now = now;
    const laid = save ? fitSave(campaign, save) : { table: emptyTable(firstCard(campaign)), skipped: [] };
    this.record([{ type: "opened", campaignId: "keep", campaign, media: {}, cutscenes: {}, ...laid }]);
  }

  record(events) {
    for (const event of events) {
      const stored = JSON.parse(JSON.stringify(event));
      // Parsing drops a field that the schema of stored events does not know.
      deepStrictEqual(showEvent.parse(stored), stored);
      this.log.push({ at: this.now, event });
      this.show = tabletop.evolve(this.show, event, { at: this.now, actor: HOST });
    }
  }

  /** Returns the code of a refusal, or null. `{ type: "wait", ms }` lets time pass, with its deadlines. */
  try(command) {
    if (command.type === "wait") return this.#wait(command.ms);
    const random = () => Uint8Array.from(String(++this.#serial).padStart(8, "0"), Number);
    const decision = tabletop.decide(this.show, command, { actor: HOST, now: this.now, random });
    if (!Array.isArray(decision)) return decision.refused;
    this.record(decision);
    return null;
  }

  do(...commands) {
    for (const command of commands) {
      const code = this.try(command);
      if (code) throw new Error(`${command.type} was refused: ${code}`);
    }
    return this;
  }

  /** As it comes back from the disk. */
  save() {
    const press = `press-${this.log.length}`;
    this.do({ type: "begin-save", press }, { type: "finish-save", press });
    const { table } = this.show.saved;
    return { names: namesIn(this.show, table), table: savedTable.parse(JSON.parse(JSON.stringify(table))) };
  }

  nextWeek(campaign = this.show.campaign) {
    return new Play(campaign, { save: this.save(), now: this.now + WEEK });
  }

  get panel() {
    return this.#view("host");
  }

  get tv() {
    return this.#view("screen");
  }

  token(id) {
    return this.panel.pieces.tokens.find((token) => token.id === id);
  }

  #view(audience) {
    const people = new Map([[HOST.id, { role: "host", online: true, gesture: this.gesture }]]);
    const parts = Object.entries(tabletop.view(audience));
    return Object.fromEntries(parts.map(([name, select]) => [name, select(this.show, { since: 0, people }).build()]));
  }

  #wait(ms) {
    const end = this.now + ms;
    for (
      let next = tabletop.due(this.show).deadlines[0];
      next?.at <= end;
      next = tabletop.due(this.show).deadlines[0]
    ) {
      this.now = next.at;
      this.do(next.command);
    }
    this.now = end;
    return this.try({ type: "tick" });
  }
}

export const wait = (ms) => ({ type: "wait", ms });
