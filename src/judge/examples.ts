/** An answer that teaches the judge. */
export interface Example {
  answer: string;
  /** For each required fact, whether the answer conveys it; null where nobody has said. */
  facts: (boolean | null)[];
}

export const MAX_EXAMPLES = 2000;
export const MAX_EXAMPLE_LENGTH = 500;

export interface ExampleFault {
  line: number;
  fault: "no-marks" | "mark-count" | "too-long" | "too-many";
}

const MARKED = /^([+?\-−–]+)\s+(.+)$/;

export const isBlankOrComment = (line: string): boolean => /^\s*(#|$)/.test(line);

/** Reads `+- answer`: a mark for each fact, then the text. */
export function parseExample(line: string): Example | undefined {
  const [, marks, answer] = MARKED.exec(line.trim()) ?? [];
  if (!marks || !answer) return undefined;
  return { answer, facts: [...marks].map((mark) => (mark === "?" ? null : mark === "+")) };
}

export function writeExample({ answer, facts }: Example): string {
  const marks = facts.map((found) => (found === null ? "?" : found ? "+" : "-"));
  return `${marks.join("")} ${answer.replace(/\s+/g, " ").trim()}`;
}

export function parseExamples(
  text: string,
  facts: number,
): { examples: (Example & { line: number })[]; faults: ExampleFault[] } {
  const examples: (Example & { line: number })[] = [];
  const faults: ExampleFault[] = [];
  for (const [index, written] of text.split("\n").entries()) {
    if (isBlankOrComment(written)) continue;
    const line = index + 1;
    if (examples.length === MAX_EXAMPLES) return { examples, faults: [...faults, { line, fault: "too-many" }] };
    if (written.length > MAX_EXAMPLE_LENGTH) {
      faults.push({ line, fault: "too-long" });
      continue;
    }
    const example = parseExample(written);
    if (example?.facts.length === facts) examples.push({ ...example, line });
    else faults.push({ line, fault: example ? "mark-count" : "no-marks" });
  }
  return { examples, faults };
}
