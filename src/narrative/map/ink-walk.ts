import type { Story } from "inkjs/types";
import { isBlank, offeredChoices } from "../ink/lines.ts";
import { asksRestart } from "../ink/staging.ts";
import { LONGEST_STRETCH, type Stretch } from "./explorer.ts";
import type { InkSurvey } from "./ink-map.ts";

const LONGEST_SILENCE_MS = 1000;
const SEEDS = 24;

export interface InkWalk {
  openings: Stretch[];
  /** The knots and stitches that the routes played so far have been in. */
  entered: Set<string>;
  /** A route has hung or thrown, so nothing is known of what lies beyond it. */
  isCutShort: boolean;
}

/** Plays the routes in inkjs itself, which goes back to a menu far sooner than a runtime loads a save. */
export function walkInk(story: Story, { map, pointsOf, choiceAt, counted, isRandom }: InkSurvey): InkWalk {
  const lost: Stretch = { lines: [], options: [], facts: [], state: "" };
  const walk: InkWalk = { openings: [], entered: new Set(), isCutShort: false };
  const ids = new Set(map.nodes.map(({ id }) => id));
  const visits = (path: string): number => story.state.VisitCountAtPathString(path) ?? 0;
  const noteEntered = (): void => {
    for (const id of ids) if (visits(id) > 0) walk.entered.add(id);
  };
  story.allowExternalFunctionFallbacks = true;
  // With no handler inkjs throws, and the line before the fault is lost.
  story.onError = () => {};

  const readOn = (): Stretch => {
    const lines: string[][] = [];
    for (let steps = 0; story.canContinue; steps++) {
      story.ContinueAsync(LONGEST_SILENCE_MS);
      if (!story.asyncContinueComplete || steps > LONGEST_STRETCH) throw new Error("The route has no end.");
      const spoken = { knot: "", text: story.currentText ?? "", tags: story.currentTags ?? [], repeat: false };
      // What follows is the story from its top, which is played already.
      if (asksRestart(spoken.tags)) {
        noteEntered();
        return { ...lost, lines };
      }
      const [first = [], ...glued] = story.state.outputStream.map(pointsOf).filter(({ length }) => length > 0);
      // A line is in the node that it starts in, though glue may bring it words from others.
      if (!isBlank(spoken, story)) lines.push([...first, ...glued.flat().filter((point) => !ids.has(point))]);
    }
    noteEntered();
    const state = story.state.toJson();
    const facts = [
      ...map.flags.map((name) => `${name}=${story.variablesState.$(name)}`),
      ...counted.map((path) => `${path}#${visits(path)}`),
    ];
    const options = offeredChoices(story).map(({ index, sourcePath }) => ({
      points: pointsOf(choiceAt(sourcePath)),
      take: () =>
        guarded(() => {
          story.state.LoadJson(state);
          story.ChooseChoiceIndex(index);
        }),
    }));
    return { lines, options, facts, state };
  };
  const guarded = (first: () => void): Stretch => {
    try {
      // inkjs cannot leave a line that it is still in the middle of.
      if (!story.asyncContinueComplete) return lost;
      first();
      return readOn();
    } catch {
      walk.isCutShort = true;
      return lost;
    }
  };
  const top = story.state.toJson();
  walk.openings = Array.from({ length: isRandom ? SEEDS : 1 }, (_, seed) =>
    guarded(() => {
      story.state.LoadJson(top);
      story.state.storySeed = seed;
    }),
  );
  return walk;
}
