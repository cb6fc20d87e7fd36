import { createHash } from "node:crypto";
import pLimit from "p-limit";
import { plainText, requiredFacts } from "../../../judge/examiner.ts";
import type { HostRuling, Teaching } from "../../../judge/judge.ts";
import type { Records } from "../../../store/records.ts";
import type { FilingJob } from "../../rules/teaching.ts";
import { PUBLISHED, RULING, type StoredRuling } from "./records.ts";

const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);

/** A ruling holds for the facts that it was made on, so it outlives any edit of a case but theirs. */
function prefixOf(identity: string, field: Teaching): string {
  return `${identity}/${digest([field.lang, requiredFacts(field).map(plainText)])}/`;
}

export type ListedRuling = StoredRuling & { id: string };

/** What hosts have ruled on each case's own-words answers, on any night. A case is named by its identity. */
export class PastRulings {
  readonly #records: Records;
  /** A ruling and its undoing must not overtake each other. */
  readonly #inOrder = pLimit(1);

  constructor(records: Records) {
    this.#records = records;
  }

  file(identity: string, { about: { game, rubric }, key, ruling }: FilingJob, at: number): Promise<void> {
    const id = prefixOf(identity, rubric) + digest([game, key]);
    return this.#inOrder(async () => {
      if (!ruling) await this.#records.remove(RULING, id);
      else
        await this.#records.put(RULING, id, { ...ruling, game, language: rubric.lang, question: rubric.question, at });
    });
  }

  /** The latest last, and without those of the game that asks. */
  async forGame(identity: string, field: Teaching, game?: string): Promise<HostRuling[]> {
    return (await this.#list(prefixOf(identity, field)))
      .filter((ruling) => ruling.game !== game)
      .map(({ answer, correct }) => ({ answer, correct }));
  }

  /** For the case that the library now holds under this written id. */
  async about(id: string, field: Teaching): Promise<HostRuling[]> {
    return this.forGame((await this.#records.head(PUBLISHED, { slug: id }))?.id ?? id, field);
  }

  async of(identity: string): Promise<ListedRuling[]> {
    return (await this.#list(`${identity}/`)).map((ruling) => ({
      ...ruling,
      id: ruling.id.slice(identity.length + 1),
    }));
  }

  async remove(identity: string, ids: string[]): Promise<void> {
    for (const id of ids) await this.#records.remove(RULING, `${identity}/${id}`);
  }

  async clear(identity: string): Promise<void> {
    await this.#records.removeAll(RULING, `${identity}/`);
  }

  async #list(prefix: string): Promise<ListedRuling[]> {
    const stored = await this.#records.list(RULING, prefix);
    return stored
      .flatMap(({ id, value }) => (value ? { ...value, id } : []))
      .sort((first, second) => first.at - second.at);
  }
}
