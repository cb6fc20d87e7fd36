import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findCase } from "../detective/case/library.ts";
import { teachingsOf } from "../detective/case/teachings.ts";
import { PastRulings } from "../detective/server/library/past-rulings.ts";
import type { CaseFields } from "../judge/answer-file.ts";
import { openStore } from "../store/store.ts";
import { Problem } from "../text/message.ts";
import type { JudgeFlags } from "./judge.ts";
import { USUAL_DATA } from "./serving.ts";

export interface NamedCase {
  fields: CaseFields;
  /** The file of a shipped case's test answers. */
  testAnswers(): string;
}

/** The case that `--case` names. A server's rulings count only if its data is named too. */
export async function namedCase({ case: name, data, database }: JudgeFlags): Promise<NamedCase | undefined> {
  if (name === undefined) return undefined;
  const { id, folder } = await findCase(name);
  const store = database || (data && existsSync(data)) ? await openStore(data ?? USUAL_DATA, { database }) : undefined;
  const fields: CaseFields = {};
  try {
    for (const { name: field, teaching } of teachingsOf(folder)) {
      const rulings = store && (await new PastRulings(store.records).about(id, teaching));
      fields[field] = { ...fields[field], [teaching.lang]: { ...teaching, rulings } };
    }
  } finally {
    await store?.close();
  }
  function testAnswers(): string {
    const path = fileURLToPath(new URL(`../../content/judge/rooms/${id}.jsonl`, import.meta.url));
    if (!existsSync(path)) throw new Problem("cli.no-test-answers", { id });
    return path;
  }
  return { fields, testAnswers };
}
