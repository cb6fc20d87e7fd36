import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import { decodeText } from "../text/decode.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import type { Question } from "./judge.ts";

/** No case is in two splits: one fits the embedded model's head, one fits confidence, one measures. */
export type Split = "train" | "calibration" | "test";

export interface Labelled extends Question {
  case: string;
  kind: string;
  correct: boolean;
}

const answersByKind = z.record(z.string(), z.array(z.string()));
const fieldsSchema = z.array(
  z.object({
    case: z.string(),
    question: z.string(),
    reference: z.union([z.string(), z.array(z.string())]),
    points: z.array(z.string()).optional(),
    decoys: z.array(z.string()).optional(),
    right: answersByKind,
    wrong: answersByKind,
  }),
);

const fileOf = (split: Split, lang: Language): URL =>
  new URL(`../../content/judge/${split}.${lang}.yaml`, import.meta.url);

/** A language of the interface need not have labelled answers. */
export const languagesOf = (split: Split): Language[] => LANGUAGES.filter((lang) => existsSync(fileOf(split, lang)));

export async function readSplit(split: Split): Promise<Labelled[]> {
  const answers: Labelled[] = [];
  for (const lang of languagesOf(split)) {
    const text = decodeText(await readFile(fileOf(split, lang)), `${split}.${lang}.yaml`);
    for (const { right, wrong, ...field } of fieldsSchema.parse(parse(text))) {
      for (const group of [right, wrong]) {
        for (const [kind, texts] of Object.entries(group)) {
          answers.push(...texts.map((answer) => ({ ...field, lang, kind, answer, correct: group === right })));
        }
      }
    }
  }
  return answers;
}
