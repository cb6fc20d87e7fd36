import fc from "fast-check";
import type { Beat, DialogDefinition, Runtime } from "../index.ts";
import { ink } from "../ink.ts";
import { type Rig, rig } from "./rig.ts";

type Move =
  | { kind: "say"; pages: number }
  | { kind: "add"; flag: string; amount: number }
  | { kind: "effect" | "wait" | "call" }
  | { kind: "if"; flag: string; over: number; ahead: number }
  | { kind: "menu"; options: { flag: string; guarded: boolean; ahead: number }[] };

/** Chapters whose jumps only lead forward, so that every plot ends. */
export type Plot = Move[][];

const flag = fc.constantFrom("a", "b");
const ahead = fc.integer({ min: 1, max: 3 });
const move: fc.Arbitrary<Move> = fc.oneof(
  fc.record({ kind: fc.constant("say" as const), pages: fc.integer({ min: 1, max: 2 }) }),
  fc.record({ kind: fc.constant("add" as const), flag, amount: fc.integer({ min: -2, max: 3 }) }),
  fc.record({ kind: fc.constantFrom("effect" as const, "wait" as const, "call" as const) }),
  fc.record({ kind: fc.constant("if" as const), flag, over: fc.nat(2), ahead }),
  fc.record({
    kind: fc.constant("menu" as const),
    options: fc.array(fc.record({ flag, guarded: fc.boolean(), ahead }), { minLength: 1, maxLength: 3 }),
  }),
);
export const plots: fc.Arbitrary<Plot> = fc.array(fc.array(move, { minLength: 2, maxLength: 6 }), {
  minLength: 2,
  maxLength: 6,
});

/** Names each move, and turns "so many chapters ahead" into a label. */
function spell<Part>(
  plot: Plot,
  label: (name: string) => Part,
  write: (move: Move, id: string, to: (ahead: number) => string) => Part[],
): Part[] {
  return [...plot, []].flatMap((moves, chapter) => [
    label(`c${chapter}`),
    ...moves.flatMap((entry, index) =>
      write(entry, `m${chapter}x${index}`, (steps) => `c${Math.min(plot.length, chapter + steps)}`),
    ),
  ]);
}

function asScene(plot: Plot): string {
  const lines = spell(
    plot,
    (name) => `:${name}`,
    (entry, id, to) => {
      if (entry.kind === "say") return [`A: ${Array(entry.pages).fill("Same words").join("[page]")}`];
      if (entry.kind === "add") return [`set ${entry.flag} += ${entry.amount}`];
      if (entry.kind === "if") return [`if ${entry.flag} > ${entry.over} -> ${to(entry.ahead)}`];
      if (entry.kind === "menu") {
        return entry.options.map(
          (option) => `- ${option.guarded ? "[if a > 0] " : ""}Go {${option.flag} += 1} -> ${to(option.ahead)}`,
        );
      }
      return [{ effect: `objective ${id}`, wait: "move hero 20\nfade out 0.2", call: "call side.scene" }[entry.kind]];
    },
  );
  return lines.join("\n");
}

function asInk(plot: Plot): string {
  const lines = spell(
    plot,
    (name) => `-> ${name}\n== ${name}`,
    (entry, id, to) => {
      if (entry.kind === "say") return ["Same words # speaker: A"];
      if (entry.kind === "add") return [`~ ${entry.flag} += ${entry.amount}`];
      if (entry.kind === "if") return [`{${entry.flag} > ${entry.over}: -> ${to(entry.ahead)}}`];
      if (entry.kind === "menu") {
        const options = entry.options.map(
          (option) => `+ ${option.guarded ? "{a > 0} " : ""}[Go]\n~ ${option.flag} += 1\n-> ${to(option.ahead)}`,
        );
        return [...options, "+ ->\n-"];
      }
      return [{ effect: `~ note("${id}")`, wait: "# image: a.png", call: "-> side ->" }[entry.kind]];
    },
  );
  return ["EXTERNAL note(id)\nVAR a = 0\nVAR b = 0", ...lines, "-> END\n== side\n~ b += 1\nAside\n->->"].join("\n");
}

function asBeats(plot: Plot, note: (id: string) => void): Beat[] {
  return spell<Beat>(
    plot,
    (label) => ({ label }),
    (entry, id, to) => {
      if (entry.kind === "say") return [{ say: "Same words" }];
      if (entry.kind === "add") return [{ add: { [entry.flag]: entry.amount } }];
      if (entry.kind === "if") return [{ if: `${entry.flag} > ${entry.over}`, goto: to(entry.ahead) }];
      if (entry.kind === "menu") {
        const choose = entry.options.map((option) => ({
          text: "Go",
          if: !option.guarded || "a > 0",
          add: { [option.flag]: 1 },
          do: () => note(id),
          goto: to(option.ahead),
        }));
        return [{ choose }];
      }
      return [{ effect: { do: () => note(id) }, wait: { wait: 200 }, call: { marker: "once" } }[entry.kind]];
    },
  );
}

function asDefinition(plot: Plot, $: Runtime, note: (id: string) => void): DialogDefinition {
  type Entry = [string, DialogDefinition["nodes"][string]];
  const add = (key: string, amount: number) => () => $.dialog.flag(key, Number($.story.flags[key] ?? 0) + amount);
  const entries = spell<Entry>(
    plot,
    (name) => [name, { if: false }],
    (entry, id, to) => {
      if (entry.kind === "say") return [[id, { text: Array(entry.pages).fill("Same words") }]];
      if (entry.kind === "add") return [[id, { text: id, do: add(entry.flag, entry.amount) }]];
      if (entry.kind !== "menu") return [[id, { text: id, if: entry.kind !== "if" || "b > 0", do: () => note(id) }]];
      const choices = entry.options.map((option) => ({
        text: "Go",
        if: !option.guarded || "a > 0",
        do: add(option.flag, 1),
        to: to(option.ahead),
      }));
      return [[id, { text: id, choices }]];
    },
  );
  return {
    nodes: Object.fromEntries(
      entries.map(([id, node], index) => [id, { ...node, to: entries[index + 1]?.[0] ?? null }]),
    ),
  };
}

export const FORMATS = ["scene", "ink", "timeline", "definition"] as const;

/** The host's side of a game: what outlives a runtime. */
export interface Outside {
  effects: string[];
  hero: { x: number; y: number };
}

/** A new runtime that knows the plot in one format, and a way to start it. */
export function stagePlot(plot: Plot, format: (typeof FORMATS)[number], outside: Outside): Rig & { start(): void } {
  const note = (id: string): void => void outside.effects.push(id);
  const files = { "a.scene": asScene(plot), "side.scene": "set b += 1\n~ Aside", "a.ink": asInk(plot) };
  const made = rig(files, { ink: ink({ functions: { note } }) });
  const { $ } = made;
  $.story.actor("hero", outside.hero);
  $.on("story:objective", ({ text }) => note(text));
  $.timeline.on("marker", () => note("marker"));
  $.timeline.define("a", { script: asBeats(plot, note) });
  $.dialog.define("a", asDefinition(plot, $, note));
  const start = (): boolean =>
    format === "timeline"
      ? $.timeline.play("a")
      : format === "definition"
        ? $.dialog.play("a")
        : $.story.play(`a.${format}`);
  return { ...made, start };
}
