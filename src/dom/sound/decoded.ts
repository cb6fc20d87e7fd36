import { mixer } from "./mixer.ts";
import { type Playback, type PlaybackOptions, startPlayback } from "./playback.ts";

export interface DecodedOptions extends Omit<PlaybackOptions, "loop"> {
  /** In seconds. It plays from the top, or from `offset`, and then goes round between these two. */
  loop?: { start: number; end: number } | undefined;
}

/** About four minutes of stereo. */
const KEPT_BYTES = 96 * 2 ** 20;
const FETCH_MS = 15_000;

/** The least recently used comes first. */
const cache = new Map<string, { buffer: Promise<AudioBuffer | null>; bytes: number }>();

function evict(): void {
  let total = 0;
  for (const [src, { bytes }] of [...cache].reverse()) {
    total += bytes;
    if (total > KEPT_BYTES) cache.delete(src);
  }
}

async function decode(src: string): Promise<AudioBuffer | null> {
  // `AbortSignal.timeout` is newer than the browsers that the pages are built for.
  const fetching = new AbortController();
  setTimeout(() => fetching.abort(), FETCH_MS);
  try {
    const response = await fetch(src, { signal: fetching.signal });
    const buffer = await mixer().context.decodeAudioData(await response.arrayBuffer());
    const entry = cache.get(src);
    if (entry) entry.bytes = buffer.length * buffer.numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
    evict();
    return buffer;
  } catch {
    cache.delete(src);
    return null;
  }
}

function load(src: string): Promise<AudioBuffer | null> {
  const entry = cache.get(src) ?? { buffer: decode(src), bytes: 0 };
  cache.delete(src);
  cache.set(src, entry);
  return entry.buffer;
}

/** Has a short file ready, so that `playDecoded` sounds it at once. False if it could not be fetched or decoded. */
export async function preload(src: string): Promise<boolean> {
  return (await load(src)) !== null;
}

/**
 * Plays a file from memory: on time, and with no gap in a loop. A minute takes 23 MB there, so this is only for files
 * that are known to be short. Whatever a user brings goes to `stream`.
 */
export function playDecoded(src: string, { loop, ...options }: DecodedOptions): Playback {
  const { context, isBlocked } = mixer();
  return startPlayback({ ...options, loop: loop !== undefined }, ({ output, offset, begin, finish }) => {
    let state: "loading" | "released" | AudioBuffer | AudioBufferSourceNode = "loading";

    const resume = (): void => {
      if (!(state instanceof AudioBuffer) || isBlocked()) return;
      const [buffer, from] = [state, offset()];
      state = new AudioBufferSourceNode(context, { buffer });
      state.onended = () => finish("ended");
      state.connect(output);
      if (loop) Object.assign(state, { loop: true, loopStart: loop.start, loopEnd: loop.end });
      state.start(0, loop && from > loop.start ? loop.start + ((from - loop.start) % (loop.end - loop.start)) : from);
      begin();
    };
    void load(src).then((buffer) => {
      if (state === "released") return;
      if (!buffer) return finish("failed");
      state = buffer;
      resume();
    });

    return {
      resume,
      poll: () => (state === "loading" ? 0 : context.currentTime),
      release() {
        if (state instanceof AudioBufferSourceNode) state.stop();
        state = "released";
      },
    };
  });
}
