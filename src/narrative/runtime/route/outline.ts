import { fingerprint } from "../../../text/fingerprint.ts";
import { bookmarkShape } from "../interpreter/bookmark.ts";
import type { Program } from "../interpreter/program.ts";
import type { SceneFiles, StoryRun } from "../story/sources.ts";
import type { Place } from "./format.ts";

/** What routes need to know of a story's text, in either language. */
export interface Outline {
  files(): string[];
  /** Changes with any edit to these files that could change play. */
  edition(files: string[]): string;
  labels(): string[];
  /** For each option on offer: where it leads, and what it does. */
  effects(): [string, string][];
  /** Whether the story sets this flag itself. */
  owns(flag: string): boolean;
  /** What the bookmark of a save with no route still tells. Throws if it is not a bookmark. */
  clues(bookmark: unknown): Clues;
}

export interface Clues {
  /** The bookmark can be used as it is: `"surely"` if the story is known to be unchanged. */
  intact: "surely" | "seemingly" | false;
  kind: Place["kind"];
  /** The hash in the id of the stop. */
  hash: string;
  seed?: number;
  /** How many options another bookmark has taken that this one has not, and the other way round. */
  compare?(other: unknown): { extra: number; missing: number };
}

/** The hash in `label.hash`, which may end in the number of a repeat. */
export const hashInNode = (node: string): string => /(\w+)(?:-\d+)?$/.exec(node)?.[1] ?? "";

const editions = new WeakMap<Program, string>();

function editionOf(program: Program | undefined): string {
  if (!program) return "";
  const edition =
    editions.get(program) ??
    // Lines are nearly all of a script, and their ids are hashes that play needs in any case.
    fingerprint(
      program.steps
        .map((step, at) => (step.op === "say" ? program.node(at) + step.expression : JSON.stringify(step)))
        .join(),
    );
  editions.set(program, edition);
  return edition;
}

function sceneOutline({ cursor, opened, open }: SceneFiles): Outline {
  return {
    files: () => [...opened.keys()],
    edition: (files) => files.map((file) => editionOf(open(file))).join(),
    labels: () => cursor.first.steps.flatMap((step) => (step.op === "label" ? step.name : [])),
    effects: () => cursor.options.map(({ goto, commits }) => [goto ?? "", JSON.stringify(commits)]),
    owns: (flag) =>
      [...opened.values()].some(({ steps }) =>
        steps.some((step) => {
          const commits = step.op === "choice" ? step.choices.flatMap(({ commits }) => commits) : [step];
          return commits.some((commit) => "key" in commit && commit.key === flag);
        }),
      ),
    clues(saved) {
      const { at, calls, showing } = bookmarkShape(saved, "save.story.bookmark");
      const stands = [at, ...calls].every(({ file, index, node, applied }) => {
        const program = open(file);
        const now = program && index < program.steps.length ? program.anchor(index) : undefined;
        return now?.node === node && String(now.applied) === String(applied);
      });
      const hash = hashInNode(at.node);
      const kind = !showing ? "command" : hash === fingerprint("menu") ? "menu" : "line";
      return { intact: stands && "seemingly", kind, hash };
    },
  };
}

export function outlineOf({ source }: StoryRun): Outline {
  return "cursor" in source ? sceneOutline(source) : source;
}
