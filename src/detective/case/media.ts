import { byStage, type Case, CHAPTERS, type Field, type Line, type Media, type Person, STAGES } from "./case.ts";
import type { StoryName } from "./layout.ts";

const TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".mp3": "audio/mpeg",
  ".m4a": "audio/mp4",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
};

export type MediaKind = "image" | "audio";

export function mediaType(path: string): string | undefined {
  return TYPES[/\.\w+$/.exec(path.toLowerCase())?.[0] ?? ""];
}

export function extensionOf(type: string): string {
  return Object.keys(TYPES).find((extension) => TYPES[extension] === type) ?? "";
}

export function isKind(path: string, kind: MediaKind): boolean {
  return mediaType(path)?.startsWith(kind) ?? false;
}

export function extensionsFor(kind: MediaKind): string[] {
  return Object.keys(TYPES).filter((extension) => isKind(extension, kind));
}

/** Every story of a case, in playing order. */
export function storiesOf({ stages, interlude, reveal }: Case): { name: StoryName; lines: Line[] }[] {
  return [
    ...STAGES.map((stage) => ({ name: `brief-${stage}` as const, lines: stages[stage].briefing })),
    { name: "interlude", lines: interlude },
    ...CHAPTERS.map((name) => ({ name, lines: reveal[name] })),
  ];
}

/** The same case with every picture, clip and file of examples renamed. */
export function renameMedia(source: Case, rename: (media: Media) => Media): Case {
  const optional = (media: Media | null): Media | null => (media === null ? null : rename(media));
  const person = <Who extends Person>(who: Who): Who => ({ ...who, portrait: rename(who.portrait) });
  const story = (lines: Line[]): Line[] =>
    lines.map((line) => ({
      ...line,
      portrait: optional(line.portrait),
      voice: optional(line.voice),
      image: optional(line.image),
    }));
  const field = (it: Field): Field =>
    it.kind !== "time" && it.rubric?.examplesFile !== undefined
      ? { ...it, rubric: { ...it.rubric, examplesFile: rename(it.rubric.examplesFile) } }
      : it;
  const { truth, clues, decoy, hook } = source.reveal;
  return {
    ...source,
    cover: rename(source.cover),
    victim: person(source.victim),
    suspects: source.suspects.map(person),
    stages: byStage((stage) => ({
      ...source.stages[stage],
      briefing: story(source.stages[stage].briefing),
      fields: source.stages[stage].fields.map(field),
    })),
    documents: source.documents.map((document) => ({
      ...document,
      image: document.image && { ...document.image, file: rename(document.image.file) },
    })),
    interlude: story(source.interlude),
    reveal: { truth: story(truth), clues: story(clues), decoy: story(decoy), hook: story(hook) },
  };
}

export function isVoiced(played: Case): boolean {
  return storiesOf(played).some(({ lines }) => lines.some(({ voice }) => voice));
}
