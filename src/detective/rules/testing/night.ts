import { deepStrictEqual } from "node:assert";
import { freeze } from "immer";
import { SERVER } from "../../../live/rules.ts";
import { editionOf, findCase } from "../../case/library.ts";
import { formatTime } from "../../case/time.ts";
import { detective } from "../detective.ts";
import { gameEvent } from "../events.ts";
import { nameOf } from "../position.ts";
import { preview } from "../repairs.ts";
import { scoringOf, tableOf } from "../scores.ts";
import { defaultSettings } from "../settings.ts";

export const played = editionOf(await findCase("farewell-symphony"), "en");
const HOST = { role: "host", id: "host", name: "Host" };
const player = (id) => ({ role: "player", id });
export const fieldsOf = (stage) => played.stages[stage].fields;
export const field = (id) => [1, 2, 3, 4].flatMap(fieldsOf).find((candidate) => candidate.id === id);

export function right({ kind, answer, rubric }) {
  if (kind === "choice") return { option: answer };
  return { text: kind === "time" ? formatTime(answer) : rubric.examples.right[0] };
}

export function wrong({ kind, answer, rubric, options }) {
  if (kind === "choice") return { option: options.find(({ id }) => id !== answer).id };
  return { text: kind === "time" ? formatTime(answer + 180) : rubric.examples.wrong[0] };
}

export const allRight = (stage) => Object.fromEntries(fieldsOf(stage).map((each) => [each.id, right(each)]));

/** Picks from lists, the same way for the same seed. */
export function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271 + 11) % 2147483647;
    return list[(state >> 4) % list.length];
  };
}

export function viewOf(game, presence, actor) {
  const parts = Object.entries(detective.view(detective.audience(game, actor)));
  return Object.fromEntries(parts.map(([name, select]) => [name, select(game, presence).build()]));
}

/** The rules with no server around them. A team's captain is the device named after it: "a" for team "t1". */
export class Night {
  now = 1_000_000;
  events = [];
  presence = { since: 0, people: new Map() };
  #rolls = 0;

  constructor({ teams = 2, settings = {}, at = "LOBBY", edition = played, rehearsal = false } = {}) {
    const created = {
      type: "game-created",
      code: "CODE",
      case: edition,
      assets: {},
      rehearsal,
      expiresAt: null,
    };
    this.#record([{ ...created, settings: { ...defaultSettings(edition), ...settings } }], HOST);
    if (at === "DRAFT") return;
    this.goTo("LOBBY");
    for (let index = 0; index < teams; index++)
      this.register(index < 26 ? String.fromCharCode(97 + index) : `p${index}`);
    this.goTo(at);
  }

  get place() {
    return nameOf(this.game.position);
  }

  /** Returns "ok" or the refusal's code. */
  do(actor, input) {
    const command = actor.role === "server" ? input : detective.parse(actor.role, input);
    if (!command) return "malformed";
    const random = (length) => Uint8Array.from({ length }, () => ((++this.#rolls * 2654435761) >>> 11) % 251);
    const decision = detective.decide(this.game, command, { actor, now: this.now, presence: this.presence, random });
    if (!Array.isArray(decision)) return decision.refused;
    this.#record(decision, actor);
    return "ok";
  }

  host(type, content = {}) {
    return this.do(HOST, { type, ...content });
  }

  phone(device, type, content = {}) {
    return this.do(player(device), { type, ...content });
  }

  register(device, name = `Team ${device}`) {
    return this.phone(device, "create-team", { name, emoji: "🦉", players: 3, nickname: "" });
  }

  join(device, captain) {
    return this.phone(device, "join-team", { code: this.sees(captain).team.code, nickname: device });
  }

  edit(device, changes, extra) {
    return this.phone(device, "edit", { ...this.#form(device), changes, ...extra });
  }

  handIn(device, answers, extra) {
    return this.phone(device, "hand-in", { ...this.#form(device), answers, ...extra });
  }

  preview(type, content) {
    return preview(this.game, { type, ...content }, this.now);
  }

  next(extra) {
    return this.host("next", { from: this.place, ...extra });
  }

  /** Lets time pass, firing deadlines as the engine would. */
  wait(ms) {
    const end = this.now + ms;
    for (;;) {
      const [first] = detective.due(this.game).deadlines.toSorted((a, b) => a.at - b.at);
      if (!first || first.at > end) break;
      this.now = Math.max(this.now, first.at);
      const answer = this.do(SERVER, first.command);
      if (answer !== "ok") throw new Error(`An overdue "${first.command.type}" was refused: ${answer}`);
    }
    this.now = end;
    return this;
  }

  outage(ms) {
    const since = this.now;
    this.now += ms;
    this.#record(detective.outage(this.game, since), SERVER);
  }

  get jobs() {
    return detective
      .due(this.game)
      .jobs.filter(({ notBefore }) => notBefore <= this.now)
      .map(({ job }) => job);
  }

  judge({ key, onDraft }, outcome) {
    return this.do(SERVER, { type: "judged", key, onDraft, outcome });
  }

  /** Takes the host's steps, refusing whatever stands in the queue. */
  goTo(place) {
    while (this.place !== place && !(place === "DEBRIEF" && this.game.position.debrief)) {
      const answer = this.next({ confirmed: true });
      if (answer === "forms-open") this.wait(10_000);
      else if (answer === "queue-not-empty")
        this.host("rule", { key: this.console.marking.queue[0].key, correct: false });
      else if (answer !== "ok") throw new Error(`Stuck at ${this.place}: ${answer}`);
    }
    return this;
  }

  view(actor) {
    return viewOf(this.game, this.presence, actor);
  }

  sees(device) {
    return this.view(player(device));
  }

  get console() {
    return this.view(HOST);
  }

  get screen() {
    return this.view({ role: "screen", id: "screen" });
  }

  get table() {
    return tableOf(scoringOf(this.game), "all");
  }

  points(team, stage) {
    return this.table.find((row) => row.team === team).stages[stage - 1];
  }

  #form(device) {
    return { stage: this.game.position.stage ?? 4, term: this.sees(device).team?.term ?? 0, madeAt: this.now };
  }

  #record(events, actor) {
    for (const event of events) {
      const stamp = { at: this.now, actor };
      const json = JSON.stringify(event);
      // Parsing drops a field that the schema of stored events does not know.
      deepStrictEqual(gameEvent.parse(JSON.parse(json)), JSON.parse(json));
      this.events.push({ json, stamp });
      this.game = freeze(detective.evolve(this.game ?? null, event, stamp), true);
    }
  }
}
