export interface InputHost {
  down(key: string): boolean;
  pressed(key: string): boolean;
  released(key: string): boolean;
  mouseDown(button: number): boolean;
  mousePressed(button: number): boolean;
  mouseReleased(button: number): boolean;
}

export interface InputLock {
  readonly owner: string;
  readonly kind: string;
  readonly hard: boolean;
  /** False when it was already released. */
  release(): boolean;
}

/** Gameplay reads its keys here. An advisory lock only says that it should not; a hard lock blanks the reads. */
export class GameInput {
  readonly #host: InputHost | undefined;
  readonly #locks = new Set<InputLock>();

  constructor(host: InputHost | undefined) {
    this.#host = host;
  }

  lock(owner = "game", kind = owner, { hard = false }: { hard?: boolean } = {}): InputLock {
    const lock: InputLock = { owner, kind, hard, release: () => this.#locks.delete(lock) };
    this.#locks.add(lock);
    return lock;
  }

  locks(): InputLock[] {
    return [...this.#locks];
  }

  locked(): boolean {
    return this.#locks.size > 0;
  }

  hardLocked(): boolean {
    return this.locks().some(({ hard }) => hard);
  }

  down(key: string): boolean {
    return !this.hardLocked() && this.rawDown(key);
  }

  pressed(key: string): boolean {
    return !this.hardLocked() && this.rawPressed(key);
  }

  released(key: string): boolean {
    return !this.hardLocked() && this.rawReleased(key);
  }

  mouseDown(button = 0): boolean {
    return !this.hardLocked() && this.rawMouseDown(button);
  }

  mousePressed(button = 0): boolean {
    return !this.hardLocked() && this.rawMousePressed(button);
  }

  mouseReleased(button = 0): boolean {
    return !this.hardLocked() && this.rawMouseReleased(button);
  }

  rawDown(key: string): boolean {
    return this.#host?.down(key) ?? false;
  }

  rawPressed(key: string): boolean {
    return this.#host?.pressed(key) ?? false;
  }

  rawReleased(key: string): boolean {
    return this.#host?.released(key) ?? false;
  }

  rawMouseDown(button = 0): boolean {
    return this.#host?.mouseDown(button) ?? false;
  }

  rawMousePressed(button = 0): boolean {
    return this.#host?.mousePressed(button) ?? false;
  }

  rawMouseReleased(button = 0): boolean {
    return this.#host?.mouseReleased(button) ?? false;
  }
}
