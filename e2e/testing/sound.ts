import { expect, type Page } from "@playwright/test";
import config from "../../playwright.config.ts";

/** One file that began to play. */
export interface Sounded {
  /** The path of its URL. */
  file: string;
  /** By the page's `Date.now()`. */
  at: number;
  /** Where in the file it began, in seconds. */
  offset: number;
  loop: boolean;
  decoded: boolean;
  playing: boolean;
  /** All the gains between the file and the limiter, multiplied. Zero once it is over. */
  gain: number;
  /** The highest sample that the file has given so far, before any gain. Null if it bypasses the context. */
  peak: number | null;
}

export interface Spoken {
  text: string;
  voice: string | undefined;
  lang: string;
  pitch: number;
  rate: number;
  volume: number;
  at: number;
}

export interface StandInVoice {
  name: string;
  lang: string;
  /** True unless told. */
  localService?: boolean;
  /** `error` fails as an online voice does with no internet, `mute` never starts, and `endless` never ends. */
  fault?: "error" | "mute" | "endless";
}

/**
 * For `test.use`, at the top of a file. `user-gesture-required` locks each element, as Safari does;
 * `document-user-activation-required` locks the page and its AudioContext, as Chrome does.
 */
export function autoplayPolicy(policy: string) {
  const { launchOptions } = config.use ?? {};
  return { launchOptions: { ...launchOptions, args: [...(launchOptions?.args ?? []), `--autoplay-policy=${policy}`] } };
}

/** Playwright's own `evaluate`, and so every locator, counts as a gesture for the next five seconds. This does not. */
export async function withoutGesture(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async <Value>(expression: string): Promise<Value> => {
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  };
}

/** A click that is over at once. Opening a window uses up the gesture, which would otherwise last for five seconds. */
export async function clickOnce(page: Page): Promise<void> {
  const run = await withoutGesture(page);
  await page.mouse.click(5, 5);
  await run("open().close()");
  expect(await run("navigator.userActivation.isActive")).toBe(false);
}

function recorder() {
  const [outputs, files, elementNodes, entries] = [new WeakMap(), new WeakMap(), new WeakMap(), []];
  let speakers = null;
  let loudest = 0;
  const wrap = ({ prototype }, name, after) => {
    const original = prototype[name];
    prototype[name] = function (...given) {
      const result = original.apply(this, given);
      after(this, result, ...given);
      return result;
    };
  };
  const { connect } = AudioNode.prototype;
  const tap = (node, fftSize) => connect.call(node, new AnalyserNode(node.context, { fftSize }));
  const peakOf = (analyser) => {
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
  const gainFrom = (node) => {
    if (!node) return 0;
    if (node instanceof DynamicsCompressorNode || node instanceof AudioDestinationNode) return 1;
    return (node.gain?.value ?? 1) * gainFrom(outputs.get(node));
  };
  const note = (source, node, url, facts) => {
    const sounded = { file: new URL(url).pathname, at: Date.now(), playing: true, peak: node ? 0 : null, ...facts };
    entries.push({ source, node, sounded, analyser: node && tap(node, 16384) });
  };
  const sample = () => {
    for (const { sounded, analyser } of entries) {
      if (sounded.playing && analyser) sounded.peak = Math.max(sounded.peak, peakOf(analyser));
    }
    if (speakers) loudest = Math.max(loudest, peakOf(speakers));
  };
  const end = (source) => {
    sample();
    for (const entry of entries) if (entry.source === source) entry.sounded.playing = false;
  };

  wrap(AudioNode, "connect", (node, _, to) => {
    outputs.set(node, to);
    if (to instanceof AudioDestinationNode) speakers = tap(node, 4096);
  });
  wrap(Response, "arrayBuffer", ({ url }, bytes) => bytes.then((read) => files.set(read, url)).catch(() => {}));
  wrap(BaseAudioContext, "decodeAudioData", (_, buffer, bytes) =>
    buffer.then((decoded) => files.set(decoded, files.get(bytes))).catch(() => {}),
  );
  wrap(AudioBufferSourceNode, "start", (node, _, _when, offset = 0) => {
    note(node, node, files.get(node.buffer), { offset, loop: node.loop, decoded: true });
    node.addEventListener("ended", () => end(node));
  });
  wrap(AudioContext, "createMediaElementSource", (_, node, audio) => elementNodes.set(audio, node));
  const started = ({ target: audio }) => {
    if (audio.paused || entries.some(({ source, sounded }) => source === audio && sounded.playing)) return;
    note(audio, elementNodes.get(audio), audio.src, { offset: audio.currentTime, loop: audio.loop, decoded: false });
  };
  const stopped = ({ target }) => end(target);
  wrap(HTMLAudioElement, "play", (audio) => {
    audio.addEventListener("playing", started);
    for (const type of ["pause", "emptied"]) audio.addEventListener(type, stopped);
  });
  setInterval(sample, 80);

  const gainOf = ({ source, node }) => (node ? gainFrom(node) : source.volume * Number(!source.muted));
  window.recordedSound = {
    played: () => entries.map((entry) => ({ ...entry.sounded, gain: entry.sounded.playing ? gainOf(entry) : 0 })),
    level: () => (speakers ? peakOf(speakers) : 0),
    loudest: () => loudest,
  };
}

/** Call it before the page loads. A reload starts the record afresh. Reading it is no gesture. */
export async function recordSound(page: Page) {
  await page.addInitScript(recorder);
  const read = await withoutGesture(page);
  const played = () => read<Sounded[]>("window.recordedSound?.played() ?? []");
  return {
    /** All that has begun to play, in order. */
    played,
    playing: async () => (await played()).filter(({ playing }) => playing),
    /** The peak of the real signal at the speakers, over the last tenth of a second. */
    level: () => read<number>("recordedSound.level()"),
    /** The highest such peak so far. */
    loudest: () => read<number>("recordedSound.loudest()"),
  };
}

function speechStandIn({ voices, sentenceMs }) {
  const synthesis = Object.assign(new EventTarget(), { speaking: false, onvoiceschanged: null });
  let [listed, current, timer] = [[], null, undefined];
  const tell = (target, type, more = {}) => {
    const event = Object.assign(new Event(type), more);
    target[`on${type}`]?.(event);
    target.dispatchEvent(event);
  };
  const finish = (type, more) => {
    const utterance = current;
    clearTimeout(timer);
    [current, synthesis.speaking] = [null, false];
    if (utterance) queueMicrotask(() => tell(utterance, type, more));
  };
  const start = () => {
    const { text, voice, lang, pitch, rate, volume } = current;
    if (voice?.fault === "mute") return;
    if (voice?.fault === "error") return finish("error", { error: "network" });
    window.standInSpeech.spoken.push({ text, voice: voice?.name, lang, pitch, rate, volume, at: Date.now() });
    if (voice?.fault !== "endless" && sentenceMs !== null) timer = setTimeout(() => finish("end"), sentenceMs);
    tell(current, "start");
  };
  Object.assign(synthesis, {
    getVoices: () => listed,
    cancel: () => finish("error", { error: "interrupted" }),
    speak(utterance) {
      if (!utterance.text) return;
      if (current) throw new Error("Two utterances at once");
      [current, synthesis.speaking] = [utterance, true];
      timer = setTimeout(start);
    },
  });
  // As in Chrome, the list is empty at first.
  setTimeout(() => {
    listed = voices.map((voice) => ({ localService: true, voiceURI: voice.name, ...voice }));
    tell(synthesis, "voiceschanged");
  }, 300);
  window.standInSpeech = { spoken: [], endSentence: () => finish("end") };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  // A real utterance takes only a real voice.
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      Object.assign(this, { text, lang: "", pitch: 1, rate: 1, volume: 1 });
    }
  };
}

/**
 * Gives the page these voices in place of the device's. Call it before the page loads.
 * With a `sentenceMs` of null, a sentence lasts until `endSentence`.
 */
export async function standInForSpeech(page: Page, voices: StandInVoice[], sentenceMs: number | null = 50) {
  await page.addInitScript(speechStandIn, { voices, sentenceMs });
  const read = await withoutGesture(page);
  return {
    /** Each sentence that has begun, in order. */
    spoken: () => read<Spoken[]>("window.standInSpeech?.spoken ?? []"),
    endSentence: () => read<void>("standInSpeech.endSentence()"),
  };
}

/** A sine wave, as a WAV file. */
export function tone(seconds: number, { hertz = 400, peak = 0.5 } = {}): Buffer {
  const [rate, header] = [8000, 44];
  const wav = Buffer.alloc(header + 2 * Math.round(seconds * rate));
  wav.write("524946460000000057415645666d74201000000001000100401f0000803e00000200100064617461", "hex");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - header, 40);
  for (let at = header; at < wav.length; at += 2) {
    wav.writeInt16LE(Math.round(32767 * peak * Math.sin((Math.PI * hertz * (at - header)) / rate)), at);
  }
  return wav;
}
