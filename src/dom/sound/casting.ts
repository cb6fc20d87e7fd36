export type Timbre = "female" | "male";

export interface Speaker {
  lang: string;
  /** From 0. The same number and timbre always sound the same on one device, and other numbers sound different. */
  speaker?: number | undefined;
  timbre?: Timbre | null | undefined;
}

type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "voiceURI">;

const NATURAL = /natural|neural|premium|enhanced/i;
/** eSpeak, and Apple's joke and legacy voices, which outnumber its good ones. */
const ROBOTIC =
  /espeak|eloquence|speech\.synthesis|^(albert|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|grand[mp]a|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox|\w+ news)\b/i;
/** A voice does not say whose it is. These are the men of Windows, Apple and RHVoice; most others are women. */
const MALE =
  /\b(male|aaron|aleksandr|alex|andrew|arthur|brian|christopher|daniel|david|dmitry|eric|george|gordon|guy|james|mark|oliver|pavel|rishi|roger|ryan|thomas|tom|william|yuri)|юрий/i;

const PITCHES = [1, 0.86, 1.14, 0.93, 1.07, 0.79, 1.21];
const RATES = [1, 1.06, 0.94, 1.1, 0.97];
/** For a part that has to be read in a voice of the other timbre. */
const SHIFT = { female: 1.35, male: 0.65 };

/** An online voice needs the internet, so it beats a local one only by being of a better kind. */
function rank({ name, voiceURI, localService }: Voice): number {
  const label = `${name} ${voiceURI}`;
  return ROBOTIC.test(label) ? 0 : (NATURAL.test(label) ? 3 : 1) + Number(localService);
}

const timbreOf = ({ name }: Voice): Timbre => (MALE.test(name) ? "male" : "female");
const languageOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

/** Chooses how a speaker sounds. Null if none of the voices speaks the language. */
export function cast<Known extends Voice>(
  voices: Known[],
  { lang, speaker = 0, timbre }: Speaker,
): { voice: Known; pitch: number; rate: number } | null {
  const native = voices.filter((voice) => languageOf(voice.lang) === languageOf(lang));
  const fitting = native.filter((voice) => rank(voice) > 0 && timbreOf(voice) === timbre);
  const able = fitting.length > 0 ? fitting : native;
  const best = able.filter((voice) => rank(voice) === Math.max(...able.map(rank)));
  const voice = best[speaker % best.length];
  if (!voice) return null;
  const shift = timbre && timbre !== timbreOf(voice) ? SHIFT[timbre] : 1;
  return { voice, pitch: shift * (PITCHES[speaker % PITCHES.length] ?? 1), rate: RATES[speaker % RATES.length] ?? 1 };
}
