export interface MidiEvent {
  seconds: number;
  bytes: number[];
}

/** At MIDI's default of 120 bpm, a tick then lasts a millisecond. */
const TICKS_PER_BEAT = 500;

function variableLength(value: number): number[] {
  const bytes = [value & 0x7f];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift((rest & 0x7f) | 0x80);
  return bytes;
}

function chunk(type: string, bytes: number[]): Buffer {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(bytes.length, 4);
  return Buffer.concat([head, Buffer.from(bytes)]);
}

/** A Standard MIDI File of one track, which lasts at least `seconds`. */
export function midiFile(events: MidiEvent[], seconds: number): Buffer {
  const sorted = events.toSorted((one, other) => one.seconds - other.seconds);
  let now = 0;
  const track = [...sorted, { seconds, bytes: [0xff, 0x2f, 0] }].flatMap((event) => {
    const wait = Math.max(0, Math.round(event.seconds * 1000) - now);
    now += wait;
    return [...variableLength(wait), ...event.bytes];
  });
  return Buffer.concat([chunk("MThd", [0, 0, 0, 1, TICKS_PER_BEAT >> 8, TICKS_PER_BEAT & 0xff]), chunk("MTrk", track)]);
}
