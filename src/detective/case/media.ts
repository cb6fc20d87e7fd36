import mime from "mime/lite";
import { byStage, type Case, CHAPTERS, type Field, type Line, type Media, type Person, STAGES } from "./case.ts";
import type { StoryName } from "./layout.ts";

/** The names that a case's pictures and clips may have. */
export const EXTENSIONS = {
  image: [".svg", ".png", ".jpg", ".jpeg", ".webp"],
  audio: [".mp3", ".m4a", ".ogg", ".wav"],
};

export type MediaKind = keyof typeof EXTENSIONS;

export function isKind(path: string, kind: MediaKind): boolean {
  return EXTENSIONS[kind].some((extension) => path.toLowerCase().endsWith(extension));
}

export function mediaType(path: string): string | undefined {
  return isKind(path, "image") || isKind(path, "audio")
    ? (mime.getType(path.split(".").pop() ?? "") ?? undefined)
    : undefined;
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
    ...(source.unmasked !== undefined && { unmasked: rename(source.unmasked) }),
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
