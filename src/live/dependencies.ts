import type { Presence } from "./rules.ts";

/** Notes which fields of the state each reader has read, so that a change concerns only those who read what it changed. */
export class Dependencies<State extends object, Reader> {
  /** Readers of a field that has changed. Whoever runs one again takes it out. */
  readonly stale = new Set<Reader>();
  readonly #ofField = new Map<PropertyKey, Set<Reader>>();
  readonly #ofPresence = new Set<Reader>();
  #reader: Reader | undefined;
  #state: State;
  #presence: Presence;
  #watchedState: State;
  #watchedPresence: Presence;

  readonly #noteField: ProxyHandler<State> = {
    get: (state, field) => {
      const reader = this.#reader;
      if (reader && !this.#ofField.get(field)?.add(reader)) this.#ofField.set(field, new Set([reader]));
      return Reflect.get(state, field);
    },
  };

  readonly #notePresence: ProxyHandler<Presence> = {
    get: (presence, field) => {
      if (this.#reader) this.#ofPresence.add(this.#reader);
      return Reflect.get(presence, field);
    },
  };

  constructor(state: State, presence: Presence) {
    this.#state = state;
    this.#presence = presence;
    this.#watchedState = new Proxy(state, this.#noteField);
    this.#watchedPresence = new Proxy(presence, this.#notePresence);
  }

  update(state: State, presence: Presence): void {
    if (state !== this.#state) {
      for (const [field, readers] of this.#ofField) {
        if (Reflect.get(state, field) !== Reflect.get(this.#state, field)) this.#spoil(readers);
      }
      this.#state = state;
      this.#watchedState = new Proxy(state, this.#noteField);
    }
    if (presence !== this.#presence) {
      this.#spoil(this.#ofPresence);
      this.#presence = presence;
      this.#watchedPresence = new Proxy(presence, this.#notePresence);
    }
  }

  /** What is read adds to what the reader has read before, since a part that is not built again still rests on that. */
  read<Result>(reader: Reader, read: (state: State, presence: Presence) => Result): Result {
    this.#reader = reader;
    try {
      return read(this.#watchedState, this.#watchedPresence);
    } finally {
      this.#reader = undefined;
    }
  }

  #spoil(readers: Set<Reader>): void {
    for (const reader of readers) this.stale.add(reader);
  }
}
