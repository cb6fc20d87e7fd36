import { setImmediate } from "node:timers/promises";

/** What a story does from one menu to the next. */
export interface Stretch {
  /** The points of each line in turn: its places, and the ids of the nodes that they lie in. */
  lines: string[][];
  /** The menu at its end. */
  options: { points: string[]; take(): Stretch }[];
  /** Each thing that a condition could ask about, such as `coins=3`. */
  facts: string[];
  /** Equal for two stretches only if the story goes on alike from both. */
  state: string;
}

export interface Route {
  /** Of the story's random numbers. */
  seed: number;
  choices: number[];
  /** Which line after the last choice to stop on, from 1; null for the menu that follows. */
  line: number | null;
}

interface Move extends Pick<Route, "seed" | "choices"> {
  take(): Stretch;
}

/** The moves that wait at one option of the script. */
interface Queue {
  tries: number;
  facts: Set<string>;
  /** Those that bring a fact which this option has not been offered with before. */
  novel: Move[];
  familiar: Move[];
}

/** More lines than this with no menu among them are taken for a loop. */
export const LONGEST_STRETCH = 20_000;
const NOVELTY_WEIGHT = 8;
const MOVES_IN_TURN = 20;
/** Each waiting move holds a whole state of the story. */
const MOST_MOVES = 20_000;

/**
 * Plays a story's routes, and keeps the first that it finds to each point. A large story has too many to play them
 * all, so it is a novelty search: the least tried options go first, above all with flags that are new to them.
 */
export class Explorer {
  readonly routes = new Map<string, Route>();
  readonly #queues = new Map<string, Queue>();
  readonly #states = new Set<string>();
  #moves = 0;

  /** Takes how the story opens with each seed, from 0. */
  constructor(openings: Stretch[]) {
    for (const [seed, opening] of openings.entries()) this.#note({ seed, choices: [] }, opening);
  }

  /** Whether every route has been played. */
  get isComplete(): boolean {
    return this.#nextQueue() === undefined;
  }

  /** Goes on from where the last search stopped, for this many moves at most. */
  async search(moves: number, isDone: () => boolean): Promise<void> {
    const last = Math.min(MOST_MOVES, this.#moves + moves);
    while (this.#moves < last && !isDone()) {
      const queue = this.#nextQueue();
      const move = queue?.novel.shift() ?? queue?.familiar.shift();
      if (!queue || !move) return;
      queue.tries++;
      this.#note(move, move.take());
      // The same process is serving the story's pictures.
      if (++this.#moves % MOVES_IN_TURN === 0) await setImmediate();
    }
  }

  #nextQueue(): Queue | undefined {
    let best: Queue | undefined;
    let lowest = Infinity;
    for (const queue of this.#queues.values()) {
      const weight = queue.novel.length > 0 ? 1 : queue.familiar.length > 0 ? NOVELTY_WEIGHT : Infinity;
      const cost = (queue.tries + 1) * weight;
      if (cost < lowest) [best, lowest] = [queue, cost];
    }
    return best;
  }

  #note({ seed, choices }: Omit<Move, "take">, { lines, options, facts, state }: Stretch): void {
    const keep = (points: string[], line: Route["line"]): void => {
      for (const point of points) if (!this.routes.has(point)) this.routes.set(point, { seed, choices, line });
    };
    for (const [index, points] of lines.entries()) keep(points, index + 1);
    for (const { points } of options) keep(points, null);
    if (this.#states.has(state)) return;
    this.#states.add(state);
    for (const [index, { points, take }] of options.entries()) {
      const queue = this.#queues.get(points.join()) ?? { tries: 0, facts: new Set(), novel: [], familiar: [] };
      this.#queues.set(points.join(), queue);
      const isNovel = queue.facts.size === 0 || facts.some((fact) => !queue.facts.has(fact));
      for (const fact of ["", ...facts]) queue.facts.add(fact);
      (isNovel ? queue.novel : queue.familiar).push({ seed, choices: [...choices, index], take });
    }
  }
}
