import { compileInk, copyStory } from "../ink/compile.ts";
import { InkRun } from "../ink/run.ts";
import { createRuntime } from "../node.ts";
import type { Novel } from "../player/novel.ts";
import { ManualClock } from "../runtime/clock.ts";
import { assemble, type Runtime, type RuntimeOptions } from "../runtime/runtime.ts";
import type { StoryFormat } from "../runtime/story/sources.ts";
import { own } from "../script/own.ts";
import { isInk } from "../script/paths.ts";
import { Explorer, LONGEST_STRETCH, type Route } from "./explorer.ts";
import { surveyInk } from "./ink-map.ts";
import { reopenMenu } from "./ink-menu.ts";
import { walkInk } from "./ink-walk.ts";
import { sceneGraph, sceneMap } from "./scene-map.ts";
import { walkScenes } from "./scene-walk.ts";
import { type Jump, type MenuChange, placeText, type StoryMap } from "./story-map.ts";

/** One edition of a story's scripts: its map, and the ways to each point of it. */
export interface Atlas {
  map: StoryMap;
  jump(point: string, lang: string): Promise<Jump>;
  /** Only for ink. */
  reopenMenu?: ((change: MenuChange) => string | null) | undefined;
}

type Scripts = Pick<Novel, "files" | "start">;

interface Chart extends Omit<Atlas, "jump"> {
  explorer: Explorer;
  /** Whether a point with no route is sure to have none. */
  isSettled(): boolean;
  /** Plays the story that is compiled already, with these random numbers. */
  seededInk?(seed: number): StoryFormat;
}

/** Enough to play every route of a short story, and too few to keep the map of a long one waiting. */
const FIRST_MOVES = 150;
const LONGEST_SEARCH_MS = 5000;
const OPENING: Route = { seed: 0, choices: [], line: 0 };

function hostsFor({ files }: Scripts): RuntimeOptions {
  return { fs: { readText: (path) => own(files, path) ?? null }, clock: new ManualClock() };
}

function hurry($: Runtime): void {
  // The page lists the story's errors already.
  $.on("error", () => {});
  $.dialog.speed(0);
}

async function chartScenes(scripts: Scripts): Promise<Chart> {
  const graph = sceneGraph(scripts.files, scripts.start);
  const map = sceneMap(graph);
  const assembled = assemble(hostsFor(scripts));
  hurry(assembled.runtime);
  const explorer = new Explorer([walkScenes(assembled, scripts.start, graph, map)]);
  await explorer.search(FIRST_MOVES, () => false);
  return { map, explorer, isSettled: () => explorer.isComplete };
}

async function chartInk({ files, start }: Scripts): Promise<Chart | undefined> {
  const { story, edition } = compileInk(start, files[start] ?? "", (path) => own(files, path) ?? null);
  if (!story) return undefined;
  const survey = surveyInk(story, files, start);
  const walk = walkInk(story, survey);
  const explorer = new Explorer(walk.openings);
  await explorer.search(FIRST_MOVES, () => false);
  const isSettled = (): boolean => explorer.isComplete && !survey.isRandom && !survey.hasExternals && !walk.isCutShort;
  // Compiled JSON may count the visits of only some knots.
  if (isSettled() && /\.ink$/i.test(start)) {
    for (const node of survey.map.nodes.slice(1)) node.reachable = walk.entered.has(node.id);
  }
  const seededInk =
    (seed: number): StoryFormat =>
    (core, request) => {
      const copy = copyStory(story);
      copy.state.storySeed = seed;
      return new InkRun(core, request, copy, edition, {});
    };
  return { map: survey.map, explorer, isSettled, seededInk, reopenMenu: (change) => reopenMenu(story, survey, change) };
}

/** Reads the story as a reader would, so that the save is one that a reader could have. */
function follow(scripts: Scripts, route: Route, lang: string, ink?: StoryFormat): Jump {
  const $ = createRuntime({ ...hostsFor(scripts), lang, ink });
  hurry($);
  const [choices, places]: [string[], string[]] = [[], []];
  let lines = 0;
  $.on("line", ({ page }) => page === 0 && lines++);
  $.story.play(scripts.start);
  const hasArrived = (): boolean =>
    choices.length === route.choices.length && (route.line === null ? $.story.waitingChoice() : lines >= route.line);
  for (let steps = 0; $.story.running() && steps < LONGEST_STRETCH; steps++) {
    places.push(placeText($.story.position()));
    if (hasArrived()) {
      return { kind: "route", save: $.dialog.saveState({ read: false }), choices, places: [...new Set(places)] };
    }
    const option = $.dialog.choices()[route.choices[choices.length] ?? -1];
    if (option) {
      choices.push(option.text);
      [lines, steps] = [0, 0];
      $.story.choose(option.index);
    } else if (!$.story.advance()) break;
  }
  return { kind: "not-found" };
}

export async function openAtlas(scripts: Scripts): Promise<Atlas> {
  const chart = await (isInk(scripts.start) ? chartInk(scripts) : chartScenes(scripts));
  if (!chart) return { map: { nodes: [], flags: [], readOnly: [] }, jump: async () => ({ kind: "not-found" }) };
  const { map, explorer, isSettled } = chart;
  for (const node of map.nodes) {
    for (const line of node.lines)
      line.reachable &&= node.reachable && (!isSettled() || explorer.routes.has(line.place));
  }
  const nodes = new Map(map.nodes.map((node) => [node.id, node]));
  const lines = new Map(map.nodes.flatMap((node) => node.lines.map((line) => [line.place, line])));

  /** A node with nothing to read is left at once, so the reader stands where it leads. */
  const firstStop = (point: string): string => {
    const passed = new Set([point]);
    for (const id of passed) {
      const { lines = [], exits = [] } = nodes.get(id) ?? {};
      if (lines.length === 0 && exits.length === 1 && !explorer.routes.has(id))
        for (const { to } of exits) passed.add(to);
    }
    return [...passed].at(-1) ?? point;
  };
  return {
    map,
    reopenMenu: chart.reopenMenu,
    async jump(point, lang) {
      const wanted = nodes.get(point) ?? lines.get(point);
      if (!wanted?.reachable) return { kind: wanted ? "unreachable" : "not-found" };
      const stop = firstStop(point);
      const isSilent = nodes.get(stop)?.lines.length === 0;
      const points = [stop, ...(nodes.get(stop)?.lines.map(({ place }) => place) ?? [])];
      const routeTo = (): Route | undefined =>
        wanted === map.nodes[0] ? OPENING : points.map((at) => explorer.routes.get(at)).find(Boolean);
      const deadline = Date.now() + LONGEST_SEARCH_MS;
      await explorer.search(Infinity, () => routeTo() !== undefined || Date.now() > deadline);
      const route = routeTo();
      if (route) return follow(scripts, route, lang, chart.seededInk?.(route.seed));
      return { kind: isSettled() && !isSilent ? "unreachable" : "not-found" };
    },
  };
}
