import { mixer } from "./mixer.ts";
import { type Playback, type PlaybackOptions, startPlayback } from "./playback.ts";

/** Once an element has a node, it sounds only through it. */
const nodes = new Map<HTMLAudioElement, AudioNode>();
/** The elements in use, oldest first, each with a way to take it back. */
const busy = new Map<HTMLAudioElement, { loop: boolean | undefined; stop(): void }>();

/** A context hears only silence from a file of another origin, and on disk every file is one. */
function canRoute(url: URL): boolean {
  return url.origin === origin && url.origin.startsWith("http");
}

/** Half of the pool is kept out of the context. When a half is all in use, its oldest clip gives way. */
function borrow(src: string, routed: boolean): HTMLAudioElement | undefined {
  const half = mixer().elements.filter((_, index) => index % 2 === Number(routed));
  const idle = half.filter((audio) => !busy.has(audio));
  const free = idle.find((audio) => audio.src === src) ?? idle.find((audio) => !audio.src) ?? idle[0];
  if (free) return free;
  const [oldest, user] = [...busy].find(([audio, { loop }]) => half.includes(audio) && !loop) ?? [];
  user?.stop();
  return oldest;
}

/** Plays a file of any length as it arrives. For a gapless loop or a cue that must be on time, see `playDecoded`. */
export function stream(src: string, options: PlaybackOptions): Playback {
  const { context, noteRejection } = mixer();
  const { loop } = options;
  const url = new URL(src, document.baseURI);
  const routed = canRoute(url);

  return startPlayback(options, ({ output, gain, offset, begin, finish }) => {
    const listening = new AbortController();
    let audio: HTMLAudioElement | undefined;

    const release = (): void => {
      listening.abort();
      if (!audio) return;
      busy.delete(audio);
      nodes.get(audio)?.disconnect();
      // A clip that has ended stays loaded, as it may be a blip that repeats. Any other would hold its connection.
      if (!audio.ended) {
        audio.removeAttribute("src");
        audio.load();
      }
      audio = undefined;
    };
    const load = (element: HTMLAudioElement): void => {
      const on = (type: string, hear: () => void): void => element.addEventListener(type, hear, listening);
      const seek = (): void => {
        const from = loop ? offset() % element.duration || 0 : offset();
        if (from) element.currentTime = from;
      };
      busy.set(element, {
        loop,
        stop() {
          finish("stopped");
          release();
        },
      });
      if (routed) nodes.set(element, nodes.get(element) ?? context.createMediaElementSource(element));
      nodes.get(element)?.connect(output);
      element.loop = Boolean(loop);
      if (element.src === url.href) element.currentTime = offset();
      else element.src = url.href;
      on("loadedmetadata", seek);
      on("playing", begin);
      on("ended", () => finish("ended"));
      on("error", () => finish("failed"));
    };
    const poll = (): number => {
      // iOS ignores the volume, but not this.
      if (audio && !routed) Object.assign(audio, { volume: Math.min(1, gain()), muted: gain() < 0.001 });
      return audio?.currentTime ?? 0;
    };

    return {
      resume() {
        if (!audio) {
          audio = borrow(url.href, routed);
          if (audio) load(audio);
        }
        poll();
        if (audio?.paused) audio.play().catch(noteRejection);
      },
      poll,
      release,
    };
  });
}
