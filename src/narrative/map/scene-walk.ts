import { Interpreter } from "../runtime/interpreter/interpreter.ts";
import type { assemble } from "../runtime/runtime.ts";
import type { FlowGraph } from "../validate/graph.ts";
import { LONGEST_STRETCH, type Stretch } from "./explorer.ts";
import { placeOf } from "./scene-map.ts";
import { placeText, type StoryMap } from "./story-map.ts";

/** Plays the routes in a real runtime. */
export function walkScenes(
  { runtime: $, core }: ReturnType<typeof assemble>,
  start: string,
  graph: FlowGraph,
  map: StoryMap,
): Stretch {
  const commands = new Map(graph.nodes.flatMap((node) => (node.step ? [[placeOf(node), node] as const] : [])));
  const owners = new Map(map.nodes.flatMap(({ id, lines }) => lines.map(({ place }) => [place, id] as const)));
  const pointsAt = (place: string): string[] => [place, owners.get(place) ?? place];
  const isAsked = graph.nodes.some(({ scene, index }) => index === 0 && scene.script.source.includes("_last_choice"));

  const readOn = (): Stretch => {
    const lines: string[][] = [];
    const here = (): string => placeText($.story.position());
    for (let steps = 0; $.story.running() && steps < LONGEST_STRETCH; steps++) {
      if ($.dialog.isOpen() && $.dialog.page() === 0 && commands.get(here())?.step?.op === "say") {
        lines.push(pointsAt(here()));
      }
      if ($.story.waitingChoice()) break;
      $.story.advance();
    }
    const current = $.story.waitingChoice() ? commands.get(here()) : undefined;
    const menu = current?.step?.op === "say" ? graph.after(current) : current;
    if (menu?.step?.op !== "choice") return { lines, options: [], facts: [], state: "" };
    const save = $.dialog.saveState({ read: false, backlog: 0 });
    const { flow } = core.reader;
    const calls = flow instanceof Interpreter && flow.bookmark().calls;
    const facts = Object.entries(save.flags)
      .filter(([name]) => isAsked || name !== "_last_choice")
      .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      .sort();
    const places = menu.step.choices.flatMap(({ condition }, option) =>
      condition === undefined || $.story.check(condition) ? placeOf(menu, option) : [],
    );
    const options = places.map((place, index) => ({
      points: pointsAt(place),
      take(): Stretch {
        $.dialog.restore(save);
        $.story.choose(index);
        return readOn();
      },
    }));
    return { lines, options, facts, state: JSON.stringify([menu.id, facts, calls]) };
  };
  $.story.play(start);
  return readOn();
}
