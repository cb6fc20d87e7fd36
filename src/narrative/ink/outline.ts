import type { Story } from "inkjs/types";
import { fingerprint } from "../../text/fingerprint.ts";
import type { Outline } from "../runtime/route/outline.ts";
import { amount, count, object, recordOf, text, yesNo } from "../runtime/shape.ts";
import { offeredChoices, spokenShape } from "./lines.ts";
import { type InkContainer, isContainer, partsOf, textOf } from "./places.ts";

const positionShape = object(({ need, may }) => ({ file: need("file", text), line: may("line", count) }));

export const inkBookmarkShape = object(({ need, may }) => ({
  edition: need("edition", text),
  state: need("state", text),
  spoken: need("spoken", spokenShape),
  position: may("position", positionShape),
  failed: may("failed", yesNo) ?? false,
}));

const stateShape = object(({ need }) => ({
  visits: need("visitCounts", recordOf(amount)),
  seed: need("storySeed", amount),
}));

function readBookmark(saved: unknown) {
  const bookmark = inkBookmarkShape(saved, "save.story.bookmark");
  return { ...bookmark, ...stateShape(JSON.parse(bookmark.state), "save.story.bookmark.state") };
}

/** The times that options were taken in the one and not in the other. ink names an option's branch `c-` and a number. */
function surplus(one: Record<string, number>, other: Record<string, number>): number {
  // A knot or a stitch that only one of them knows may have been renamed.
  const options = Object.entries(one).filter(([path]) => /\.c-\d+$/.test(path) && path.replace(/\.\d.*/, "") in other);
  return options.reduce((sum, [path, visits]) => sum + Math.max(0, visits - (other[path] ?? 0)), 0);
}

/** What an option's branch says, and what it does. Paths by number are left out, since any edit shifts them. */
function effectsOf(branch: InkContainer): [string, string] {
  const [words, deeds]: [string[], string[]] = [[], []];
  for (const part of partsOf(branch)) {
    if ("targetPathString" in part) {
      const target = "targetPath" in part ? String(part.targetPath) : "";
      if (!/(^|\.)(\d|[cg]-\d|\$r)/.test(target)) words.push(target.slice(target.lastIndexOf(".") + 1));
    } else if ("isNewline" in part) words.push(textOf(part));
    else if ("variableName" in part) deeds.push(String(part.variableName).replace("$r", ""));
    else if ("valueObject" in part && typeof part.valueObject !== "object") deeds.push(String(part.valueObject));
    else if ("numberOfParameters" in part) deeds.push(String(part));
  }
  return [words.join(""), deeds.join("")];
}

/** Every knot, stitch and named gather, as a story may be told to begin there. */
function labelsIn(container: InkContainer, prefix = ""): string[] {
  return [...container.content, ...(container.namedOnlyContent?.values() ?? [])].filter(isContainer).flatMap((part) => {
    const named = part.name !== null && !/^(s$|b$|s\d|\$|[cg]-\d|global decl)/.test(part.name);
    return named ? [prefix + part.name, ...labelsIn(part, `${prefix}${part.name}.`)] : labelsIn(part, prefix);
  });
}

export function inkOutline(name: string, story: Story, edition: string): Outline {
  return {
    files: () => [name],
    edition: () => edition,
    labels: () => labelsIn(story.mainContentContainer),
    effects: () =>
      offeredChoices(story).map(({ targetPath }) => {
        const branch = targetPath && story.ContentAtPath(targetPath).container;
        return branch ? effectsOf(branch) : ["", ""];
      }),
    owns: (flag) => story.variablesState.GlobalVariableExistsWithName(flag),
    clues(saved) {
      const { edition: savedEdition, spoken, visits, seed } = readBookmark(saved);
      return {
        intact: savedEdition === edition && "surely",
        kind: spoken.repeat ? "menu" : "line",
        hash: fingerprint(spoken.text),
        seed,
        compare(bookmark) {
          const other = readBookmark(bookmark).visits;
          return { extra: surplus(other, visits), missing: surplus(visits, other) };
        },
      };
    },
  };
}
