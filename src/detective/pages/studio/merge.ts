import type { Settle } from "../../../ui/autosave/autosave.ts";
import type { Change } from "../../../ui/autosave/unsent.ts";
import type { Path } from "../../case/findings.ts";
import { CASE_FILE } from "../../case/layout.ts";
import { Manuscript } from "../../case/manuscript.ts";
import { isRecord } from "../../case/values.ts";
import type { Contents } from "../../server/library/contents.ts";

type Three<Value> = [base: Value, mine: Value, theirs: Value];

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
const commentsIn = (yaml: string): string[] => yaml.match(/(?<=^|\s)#.*/gm) ?? [];

/** Lists merge item by item only while ids show that each item has kept its place. */
function areAligned(versions: Three<Manuscript>, path: Path): boolean {
  const values = versions.map((version) => version.at(path));
  if (!values.every(Array.isArray)) return values.every(isRecord);
  const ids = versions[0].ids(path);
  return !ids.includes("") && versions.every((version) => same(version.ids(path).slice(0, ids.length), ids));
}

/** Merges value by value. Null where that cannot be done: a version is broken, or a new comment would be lost. */
function mergeYaml(texts: Three<string>, settle: Settle): string | null {
  const open = (text: string): Manuscript => new Manuscript({ [CASE_FILE]: text });
  const versions: Three<Manuscript> = [open(texts[0]), open(texts[1]), open(texts[2])];
  if (!versions.every(({ readable }) => readable)) return null;
  const [base, mine] = versions;
  const merged = open(texts[2]);
  const visit = (path: Path): void => {
    const [was, my, their] = versions.map((version) => version.at(path));
    if (same(was, my) || same(my, their)) return;
    if (path.length === 0 || (!same(was, their) && areAligned(versions, path))) {
      const inner = [...base.list(path), ...mine.list(path)];
      for (const step of new Map(inner.map((it) => [it.at(-1), it])).values()) visit(step);
    } else if (same(was, their) || settle(`${CASE_FILE} (${path.join(".")})`) === "mine") merged.copy(path, mine);
  };
  visit([]);
  const text = merged.text(CASE_FILE);
  const added = [...commentsIn(texts[1]), ...commentsIn(texts[2])].filter((comment) => !texts[0].includes(comment));
  return added.every((comment) => text.includes(comment)) ? text : null;
}

function mergeFiles<File>(
  [base, mine, theirs]: Three<Record<string, File>>,
  settle: Settle,
  combine?: (path: string, versions: Three<File>) => File | null,
): Record<string, File> {
  const merged = { ...theirs };
  for (const path of Object.keys({ ...base, ...mine })) {
    const [was, my, their] = [base[path], mine[path], theirs[path]];
    if (same(was, my) || same(my, their)) continue;
    const both = !same(was, their) && was && my && their && combine?.(path, [was, my, their]);
    const file = both || (same(was, their) || settle(path) === "mine" ? my : their);
    if (file === undefined) delete merged[path];
    else merged[path] = file;
  }
  return merged;
}

/** Files merge whole, except for `case.yaml`. */
export function merge({ base, mine }: Change<Contents>, theirs: Contents, settle: Settle): Contents {
  return {
    texts: mergeFiles([base.texts, mine.texts, theirs.texts], settle, (path, versions) =>
      path === CASE_FILE ? mergeYaml(versions, settle) : null,
    ),
    media: mergeFiles([base.media, mine.media, theirs.media], settle),
  };
}

/** A case without the files that it shares with another. Merging needs no more. */
export function apartFrom({ texts, media }: Contents, other: Contents): Contents {
  return {
    texts: Object.fromEntries(Object.entries(texts).filter(([path, text]) => text !== other.texts[path])),
    media: Object.fromEntries(Object.entries(media).filter(([path, file]) => !same(file, other.media[path]))),
  };
}
