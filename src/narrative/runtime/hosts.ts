export interface PlayOptions {
  volume: number;
  loop?: boolean;
  /** Someone is speaking, so music should give way. */
  voice?: boolean;
  /** The clip ran to its end. Not called after `stop`. */
  onEnd?(): void;
  /** The browser wants a click or a key before it plays anything. */
  onBlocked?(): void;
  onError?(): void;
}

/** False, a rejection or an exception counts as a failure. */
type Preload = (src: string) => unknown;

export interface SoundHost {
  /** Returns a handle of the host's own choosing. */
  play(src: string, options: PlayOptions): unknown;
  stop(handle: unknown): void;
  preload?: Preload;
  setVolume?(handle: unknown, volume: number): void;
  /** With this, auto mode lets a voice finish. */
  isPlaying?(handle: unknown): boolean;
}

export interface ResourceHost {
  preloadTexture: Preload;
}

export interface FileHost {
  /** Null when there is no such file. */
  readText(path: string): string | null;
}

export interface Point {
  x: number;
  y: number;
}

/** Someone in the host's world. A bare point serves as a marker to walk to or look at. */
export interface Actor extends Point {
  /** For worlds with physics or paths; returns a way to stop. Without it the runtime slides `x` and `y`. */
  walkTo?(to: Point, run: boolean, arrived: () => void): () => void;
  face?(direction: "left" | "right"): void;
  anim?(clip: string, speed: number): void;
  ai?(on: boolean): void;
}

export interface CameraHost {
  focus(target: Point, options: { ms: number; zoom?: number | undefined }): void;
  /** Gives the camera back to the game. */
  restore(ms: number): void;
  shake?(ms: number, power: number): void;
  /** Where a bubble over this point belongs, in pixels from the view's top left corner. */
  toScreen?(point: Point): Point;
}

export interface Hosts {
  sound?: SoundHost | undefined;
  resource?: ResourceHost | undefined;
  fs?: FileHost | undefined;
  camera?: CameraHost | undefined;
}
