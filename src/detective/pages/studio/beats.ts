/** A spoken line of a story, with the picture and the clip that are set just before it. */
export interface Beat {
  /** Comments and commands above the line, which the studio's form leaves as they are. */
  above: string[];
  image: string;
  voice: string;
  speaker: string;
  /** As typed, with its brackets. */
  mood: string;
  text: string;
  /** The number of its last line in the file. */
  line: number;
}

export interface Beats {
  beats: Beat[];
  below: string[];
}

const SPEECH = /^\s*(?:~|([\w-]+)(\s?\([^)]*\))?:) ?(.*)$/s;
const MEDIA = /^\s*(image|voice)\s+(\S+)\s*$/;

export function emptyBeat(): Beat {
  return { above: [], image: "", voice: "", speaker: "", mood: "", text: "", line: 0 };
}

export function parseBeats(source: string): Beats {
  const beats: Beat[] = [];
  let waiting: string[] = [];
  const lines = source === "" ? [] : source.replace(/\n$/, "").split("\n");
  for (const [index, line] of lines.entries()) {
    const speech = SPEECH.exec(line);
    if (!speech) {
      waiting.push(line);
      continue;
    }
    const [, speaker = "", mood = "", text = ""] = speech;
    const beat = { ...emptyBeat(), above: waiting, speaker, mood, text, line: index + 1 };
    for (;;) {
      const [, kind, path = ""] = MEDIA.exec(beat.above.at(-1) ?? "") ?? [];
      if ((kind !== "image" && kind !== "voice") || beat[kind] !== "") break;
      beat[kind] = path;
      beat.above.pop();
    }
    beats.push(beat);
    waiting = [];
  }
  return { beats, below: waiting };
}

export function writeBeats({ beats, below }: Beats): string {
  const lines = beats.flatMap(({ above, image, voice, speaker, mood, text }) => [
    ...above,
    ...(image ? [`image ${image}`] : []),
    ...(voice ? [`voice ${voice}`] : []),
    `${speaker ? `${speaker}${mood}:` : "~"} ${text.replace(/\n/g, " ")}`,
  ]);
  return [...lines, ...below].map((line) => `${line}\n`).join("");
}
