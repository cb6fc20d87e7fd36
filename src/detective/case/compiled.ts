import { z } from "zod";

// Every game's log holds its case in this shape, so old logs must still fit after a change here.

const text = z.string();
const media = z.string();
const person = z.object({ name: text, role: text, about: text, portrait: media });

const rubric = z.object({
  question: text,
  reference: text,
  facts: z.array(text),
  decoys: z.array(text),
  /** What rehearsal bots answer. The judge is never taught these. */
  examples: z.object({ right: z.array(text), wrong: z.array(text) }),
  /** The file of example answers that teach the judge, if the field has one. */
  examplesFile: media.optional(),
});

export const anyField = z.object({
  id: text,
  topic: z.enum([
    "question",
    "motive",
    "alibi",
    "place",
    "time",
    "bet",
    "who",
    "weapon",
    "where",
    "when",
    "why",
    "how",
  ]),
  /** Absent where the interface's own word for the topic serves. */
  label: text.nullable(),
  suspect: text.nullable(),
  points: z.number(),
  sealed: z.boolean(),
  clue: z.object({ text, document: text.nullable() }),
  /** The clue gives nothing away, so the answer round may show it. */
  safe: z.literal(true).optional(),
});
const options = z.array(z.object({ id: text, text }));
const field = z.discriminatedUnion("kind", [
  anyField.extend({ kind: z.literal("choice"), options, answer: text, rubric: rubric.nullable() }),
  anyField.extend({ kind: z.literal("time"), answer: z.number(), tolerance: z.number() }),
  anyField.extend({ kind: z.literal("text"), rubric }),
]);

const lines = z.array(
  z.object({
    speaker: text,
    text,
    portrait: media.nullable(),
    voice: media.nullable(),
    image: media.nullable(),
    /** What kind of voice reads the line where it has no clip. */
    timbre: z.enum(["female", "male"]).optional(),
  }),
);

const stage = z.object({
  title: text,
  task: text,
  minutes: z.number(),
  script: text,
  boardScript: text,
  briefing: lines,
  fields: z.array(field),
});

export const stageNumber = z.literal([1, 2, 3, 4]);

const document = z.object({
  /** The author's name for it, which may give things away; players get `id` alone. */
  name: text,
  id: text,
  stage: stageNumber,
  kind: z.enum(["report", "statement", "chat", "receipt", "log", "letter", "note", "article", "plan", "photo"]),
  title: text,
  text,
  image: z.object({ file: media, alt: text }).nullable(),
  fallback: z.boolean(),
  /** The passages that its constraints rest on. */
  quotes: z.array(text).optional(),
});

export const compiledCase = z.object({
  id: text,
  language: text,
  title: text,
  tagline: text,
  difficulty: z.enum(["easy", "medium", "hard"]),
  mood: z.enum(["noir", "classical", "playful"]).optional(),
  cover: media,
  victim: person,
  suspects: z.array(person.extend({ id: text })),
  window: z.object({ from: z.number(), to: z.number() }),
  stages: z.object({ 1: stage, 2: stage, 3: stage, 4: stage }),
  documents: z.array(document),
  bet: z.object({ hint: text, hintPrice: z.number(), surePoints: z.number(), surePenalty: z.number() }),
  canon: z.object({ who: text, motive: text, how: text }),
  /** The culprit's face once the mask is off. */
  unmasked: media.optional(),
  decoy: text,
  hook: z.object({ fact: text, source: text }),
  chain: z.array(z.object({ text, documents: z.array(text) })),
  /** Every innocent suspect in the order that the chain clears them, with the passages that the solver needs for it. */
  eliminations: z
    .array(z.object({ suspect: text, evidence: z.array(z.object({ document: text, quote: text })) }))
    .optional(),
  interlude: lines,
  reveal: z.object({ truth: lines, clues: lines, decoy: lines, hook: lines }),
});
