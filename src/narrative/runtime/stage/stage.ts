import type { Events } from "../events.ts";
import type { Hosts } from "../hosts.ts";
import { playSound } from "./voice.ts";

/** Someone standing on the stage. `x`, `bottom` and `height` are shares of the stage's size. */
export interface StageFigure {
  id: string;
  pose: string;
  src: string;
  x: number;
  bottom: number;
  height: number;
  mirror: boolean;
}

/** All that stays on the stage between lines. It is replaced, never changed, so a checkpoint just points at it. */
export interface Scenery {
  image: string | null;
  location: string;
  title: string;
  mood: string;
  music: string | null;
  musicVolume: number;
  figures: StageFigure[];
  /** From 0, clear, to 1, covered with `fadeColor`. */
  fade: number;
  fadeColor: string;
  letterbox: number;
  zoom: number;
  /** A theme that a script asked for; it lies over the game's own. */
  theme: string | null;
}

export const BARE_STAGE: Scenery = {
  image: null,
  location: "",
  title: "",
  mood: "",
  music: null,
  musicVolume: 1,
  figures: [],
  fade: 0,
  fadeColor: "#000",
  letterbox: 0,
  zoom: 1,
  theme: null,
};

export class Stage {
  scenery = BARE_STAGE;
  /** How long the last change should take on the screen. */
  transitionMs = 0;
  /** The player's setting, on top of what the script asks for. */
  volume = 1;
  onTheme: (name: string | null) => void = () => {};
  readonly #hosts: Hosts;
  readonly #events: Events;
  #music: unknown = null;

  constructor(hosts: Hosts, events: Events) {
    this.#hosts = hosts;
    this.#events = events;
  }

  set(change: Partial<Scenery>, ms = 0): void {
    const before = this.scenery;
    this.scenery = { ...before, ...change };
    this.transitionMs = ms;
    const { music, musicVolume, theme } = this.scenery;
    const volume = musicVolume * this.volume;
    if (music !== before.music) {
      if (before.music) this.#hosts.sound?.stop(this.#music);
      if (music) this.#music = playSound(this.#hosts, this.#events, music, { volume, loop: true });
    } else if (music) this.#hosts.sound?.setVolume?.(this.#music, volume);
    if (theme !== before.theme) this.onTheme(theme);
    this.#events.changed();
  }

  show(figure: StageFigure): void {
    const { figures } = this.scenery;
    const standing = figures.some(({ id }) => id === figure.id);
    const next = standing ? figures.map((other) => (other.id === figure.id ? figure : other)) : [...figures, figure];
    this.set({ figures: next });
  }

  hide(id: string): void {
    this.set({ figures: id === "all" ? [] : this.scenery.figures.filter((figure) => figure.id !== id) });
  }

  figure(id: string): StageFigure | undefined {
    return this.scenery.figures.find((figure) => figure.id === id);
  }

  sound(src: string, volume = 1): void {
    playSound(this.#hosts, this.#events, src, { volume: volume * this.volume });
  }
}
