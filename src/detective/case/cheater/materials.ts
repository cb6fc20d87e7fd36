import { type Case, type Line, STAGES } from "../case.ts";

function spoken(lines: Line[]): string {
  return lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)).join("\n");
}

/**
 * All that a team has heard and read by the end of a stage, with the safe clues of its answer round. Fallback documents
 * count, as they stand for what search finds.
 */
export function materialsBy(edition: Case, stage: number): string {
  return STAGES.filter((number) => number <= stage)
    .flatMap((number) => [
      spoken(edition.stages[number].briefing),
      ...edition.documents
        .filter((document) => document.stage === number)
        .map(({ title, text, image }) => `# ${title}\n${text}\n${image?.alt ?? ""}`),
      ...edition.stages[number].fields.filter(({ safe }) => safe).map(({ clue }) => clue.text),
    ])
    .join("\n\n");
}
