export type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "voiceURI">;

/** How one speaker sounds. */
export interface Part<Known extends Voice = SpeechSynthesisVoice> {
  voice: Known;
  pitch: number;
  rate: number;
}

const NATURAL = /natural|premium|enhanced/i;
/** eSpeak, and Apple's joke and legacy voices, which outnumber its good ones. */
const ROBOTIC =
  /espeak|eloquence|speech\.synthesis|^(albert|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|grand[mp]a|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox|\w+ news)\b/i;

/** From 0, for a robotic voice. An online voice needs the internet, so it wins only by being of a better kind. */
export function rank({ name, voiceURI, localService }: Voice): number {
  const label = `${name} ${voiceURI}`;
  return ROBOTIC.test(label) ? 0 : (NATURAL.test(label) ? 3 : 1) + Number(localService);
}

/** A step from -1 to 1 in a cycle of an odd length. It starts at 0, and neighbours lie far apart. */
const stepOf = (speaker: number, half: number): number => (((speaker + 1) * half) % (2 * half + 1)) / half - 1;

/** Deals the best of these voices out by number. Pitch and rate tell apart 35 speakers who share one. */
export function cast<Known extends Voice>(voices: Known[], speaker: number): Part<Known> | undefined {
  const top = Math.max(...voices.map(rank));
  const best = voices.filter((voice) => rank(voice) === top);
  const voice = best[speaker % best.length];
  return voice && { voice, pitch: 1 + 0.2 * stepOf(speaker, 3), rate: 1 + 0.08 * stepOf(speaker, 2) };
}
