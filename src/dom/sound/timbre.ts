import { cast, type Part, rank, type Voice } from "./casting.ts";

export type Timbre = "female" | "male";

/** A voice does not say whose it is. These are the men of Windows, Apple and RHVoice; most others are women. */
const MALE =
  /\b(male|aaron|aleksandr|alex|andrew|arthur|brian|christopher|daniel|david|dmitry|eric|george|gordon|guy|james|mark|oliver|pavel|rishi|roger|ryan|thomas|tom|william|yuri)\b|юрий/i;
/** For a part that has to be read in a voice of the other timbre. */
const PITCH_SHIFT = { female: 1.35, male: 0.65 };

const timbreOf = ({ name }: Voice): Timbre => (MALE.test(name) ? "male" : "female");

/** Casts from the voices of this timbre, or failing those, bends another towards it. */
export function castByTimbre<Known extends Voice>(
  voices: Known[],
  speaker: number,
  timbre: Timbre,
): Part<Known> | undefined {
  const fitting = voices.filter((voice) => rank(voice) > 0 && timbreOf(voice) === timbre);
  const part = cast(fitting, speaker) ?? cast(voices, speaker);
  return part && timbreOf(part.voice) !== timbre ? { ...part, pitch: part.pitch * PITCH_SHIFT[timbre] } : part;
}
