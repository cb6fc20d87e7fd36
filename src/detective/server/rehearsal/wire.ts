import { phaseOf } from "../../rules/position.ts";
import type { RoomView } from "../../rules/views/room.ts";
import type { BotClientOptions } from "./seat.ts";

export interface WireRecord {
  to: "screen" | "phone";
  phase: string;
  step: string | null;
  text: string;
}

type Device = Pick<WireRecord, "to"> & Pick<BotClientOptions, "origin" | "room" | "cookie">;

/** Records all that one device receives, and fetches what its browser would. */
export class Wiretap {
  readonly #device: Device;
  readonly #write: (record: WireRecord) => void;
  readonly #asked = new Set<string>();
  #position: RoomView["position"] = { at: "LOBBY" };
  #fetching: Promise<unknown> = Promise.resolve();

  constructor(device: Device, write: (record: WireRecord) => void) {
    this.#device = device;
    this.#write = write;
  }

  /** A frame is recorded under the phase that it brought, which is the server's when it was sent. */
  frame(text: string, view: { room: RoomView } | null): void {
    this.#position = view?.room.position ?? this.#position;
    this.#record(text);
    for (const [, id] of text.matchAll(/"([0-9a-f]{24})"/g)) this.fetch(`/api/rooms/${this.#device.room}/assets/${id}`);
  }

  /** Fetches a page or a file, and every script and style sheet that it names. */
  fetch(path: string): void {
    if (this.#asked.has(path)) return;
    this.#asked.add(path);
    this.#fetching = Promise.all([this.#fetching, this.#load(path).catch(() => this.#asked.delete(path))]);
  }

  async settled(): Promise<void> {
    for (let awaited: unknown; awaited !== this.#fetching; await awaited) awaited = this.#fetching;
  }

  async #load(path: string): Promise<void> {
    const { origin, cookie } = this.#device;
    const response = await fetch(origin + path, { headers: { cookie }, signal: AbortSignal.timeout(10_000) });
    const type = response.headers.get("content-type") ?? "";
    const isText = /text|json|svg|javascript/.test(type);
    const body = isText ? await response.text() : `[${type}, ${(await response.arrayBuffer()).byteLength} bytes]`;
    this.#record(body);
    if (!/html|javascript/.test(type)) return;
    for (const [, name] of body.matchAll(/(?:assets|\.)\/([\w.-]+\.(?:js|css))["'`]/g)) this.fetch(`/assets/${name}`);
  }

  #record(text: string): void {
    const position = this.#position;
    this.#write({
      to: this.#device.to,
      phase: phaseOf(position),
      step: "step" in position ? position.step : null,
      text,
    });
  }
}
