import { randomBytes } from "node:crypto";
import type { Answer } from "./protocol.ts";
import type { Actor, Context, Decision, GameTypes, Presence, Rules, Stamp } from "./rules.ts";

export const ACCEPTED: Answer = { ok: true };

export interface Proposal<Game extends GameTypes> {
  actor: Actor;
  /** The client's id for the command; the server's own commands have none. */
  id: string | null;
  decide(state: Game["state"], context: Context): Decision<Game["event"]>;
  /** It waits for no other. */
  isUrgent: boolean;
  answer(answer: Answer): void;
}

export interface Moment {
  now: number;
  presence: Presence;
}

/** Names a command among all of a room's. */
export function commandKey({ actor, id }: { actor: Actor; id: string | null }): string | null {
  return id === null ? null : `${actor.id} ${id}`;
}

/** Proposals that were decided one on top of another, and will be stored together or not at all. */
export class Batch<Game extends GameTypes> {
  state: Game["state"];
  readonly decided: { proposal: Proposal<Game>; moment: Moment; answer: Answer; isTyping: boolean }[] = [];
  readonly events: (Stamp & { event: Game["event"]; command: string | null })[] = [];
  /** The answers that a repeat must get, by command. */
  readonly answers = new Map<string, { answer: Answer; logged: boolean }>();
  /** Whether it holds nothing but typing. */
  canWait = true;
  readonly #rules: Rules<Game>;

  constructor(rules: Rules<Game>, state: Game["state"]) {
    this.#rules = rules;
    this.state = state;
  }

  /** For a proposal whose answer is known without asking the rules. */
  answer(proposal: Proposal<Game>, moment: Moment, answer: Answer): void {
    this.decided.push({ proposal, moment, answer, isTyping: false });
    this.canWait = false;
  }

  /** If the rules throw, the batch stays as it was. */
  decide(proposal: Proposal<Game>, moment: Moment): void {
    const { actor, id } = proposal;
    const { now, presence } = moment;
    const decision = proposal.decide(this.state, { now, presence, actor, random: randomBytes });
    const events = Array.isArray(decision) ? decision : [];
    const answer: Answer = Array.isArray(decision) ? ACCEPTED : { ok: false, code: decision.refused };
    this.state = events.reduce<Game["state"]>(
      (state, event) => this.#rules.evolve(state, event, { at: now, actor }),
      this.state,
    );
    for (const event of events) this.events.push({ at: now, actor, event, command: id });
    const isTyping = events.length > 0 && events.every((event) => this.#rules.canWait?.(event));
    this.decided.push({ proposal, moment, answer, isTyping });
    this.canWait &&= isTyping;
    const key = commandKey(proposal);
    if (key) this.answers.set(key, { answer, logged: events.length > 0 });
  }
}
