import type { Commit, FlagValue } from "../../script/ir.ts";
import type { Core } from "../core.ts";
import type { Callback, FlagTest } from "../dialog/conversation.ts";
import type { ProgramOption, ProgramStep } from "../interpreter/program.ts";
import { type JsonShape, listOf, object, text } from "../shape.ts";
import { type Effects, hasEffects, playEffects } from "../stage/effects.ts";

interface Changes {
  set?: Record<string, FlagValue>;
  add?: Record<string, number>;
  do?: Callback;
  if?: FlagTest;
  goto?: string;
}

export interface BeatOption extends Changes {
  text: string;
}

export interface Ending {
  id: string;
  title?: string;
  text?: string;
}

/** A beat may have several keys. It stages first, then changes state, then speaks, then jumps. */
export interface Beat extends Changes, Effects {
  label?: string;
  location?: string;
  /** A member of the cast; true is `who`, or the hero. */
  show?: string | true;
  hide?: string | true;
  pose?: string;
  anim?: string;
  music?: string | false | null;
  volume?: number;
  zoom?: number;
  emit?: string;
  data?: unknown;
  marker?: string;
  once?: boolean;
  say?: string;
  who?: string;
  voice?: string;
  narrate?: string;
  choose?: BeatOption[];
  /** Beats, or a label. Without `then` or `else`, `if` guards the beat itself. */
  then?: BeatList | Beat | string;
  else?: BeatList | Beat | string;
  ending?: string | Ending;
}

/** A bare string is a line of the hero's. */
export type BeatList = (Beat | string)[];

const armShape: JsonShape<unknown> = (arm, path) => (Array.isArray(arm) ? beatsShape : beatShape)(arm, path);
const optionShape = object(({ need }) => need("text", text));
const beatFields = object(({ may }) => [
  ...["say", "narrate", "who", "label", "goto"].map((key) => may(key, text)),
  may("choose", listOf(optionShape)),
  may("then", armShape),
  may("else", armShape),
]);
const beatShape: JsonShape<unknown> = (beat, path) => typeof beat === "string" || beatFields(beat, path);
export const beatsShape: JsonShape<unknown> = listOf(beatShape);

/** What a timeline does for the beats that the IR has no instruction for. */
export interface BeatHandlers {
  stage(beat: Beat, hurried: boolean): void;
  emit(name: string, data: unknown): void;
  marker(name: string, once: boolean, hurried: boolean): void;
  ending(ending: Ending): void;
}

function commitsOf({ set = {}, add = {} }: Changes): Commit[] {
  return [
    ...Object.entries(set).map(([key, value]): Commit => ({ key, mode: "=", value })),
    ...Object.entries(add).map(([key, value]): Commit => ({ key, mode: "+=", value })),
  ];
}

function optionOf(option: BeatOption): ProgramOption {
  const { text, goto = null } = option;
  return { text, goto, commits: commitsOf(option), condition: option.if, effect: option.do };
}

export function compileBeats(core: Core, script: BeatList, hero: string, handlers: BeatHandlers): ProgramStep[] {
  const steps: ProgramStep[] = [];
  let branches = 0;
  const run = (name: string, action: (hurried: boolean) => void): void => {
    steps.push({ op: "run", name, run: (hurried) => void action(hurried) });
  };

  const addPlain = (beat: Beat): void => {
    const { location, show, hide, pose, anim, music, zoom, do: callback, emit, marker, say, narrate, ending } = beat;
    const staged = JSON.stringify({ location, show, hide, pose, anim, music, zoom });
    if (staged !== "{}") run(staged, (hurried) => handlers.stage(beat, hurried));
    for (const commit of commitsOf(beat)) steps.push({ op: "commit", ...commit });
    if (callback) run("do", () => core.callGame(callback));
    if (emit) run(emit, () => handlers.emit(emit, beat.data));
    if (marker) run(marker, (hurried) => handlers.marker(marker, beat.once ?? true, hurried));
    if (hasEffects(beat))
      steps.push({ op: "run", name: "effects", run: (hurried) => playEffects(core, beat, hurried) });
    const text = say ?? narrate;
    const speaker = say === undefined ? "" : (beat.who ?? hero);
    const options = beat.voice ? { options: { voice: beat.voice } } : {};
    const byHero = say !== undefined && beat.who === undefined;
    if (text !== undefined) steps.push({ op: "say", speaker, byHero, expression: pose ?? "", text, ...options });
    if (beat.choose) steps.push({ op: "choice", choices: beat.choose.map(optionOf) });
    if (ending) {
      const reached = typeof ending === "string" ? { id: ending } : ending;
      steps.push({ op: "commit", key: `ending:${reached.id}`, mode: "=", value: true });
      const card = [reached.title, reached.text].filter(Boolean).join("[br]");
      if (card) steps.push({ op: "say", speaker: "", expression: "", text: card });
      run(`ending:${reached.id}`, () => handlers.ending(reached));
      steps.push({ op: "end" });
    }
    if (beat.goto) steps.push({ op: "goto", goto: beat.goto });
  };

  const addArm = (arm: Beat["then"]): void => {
    if (typeof arm === "string") steps.push({ op: "goto", goto: arm });
    else for (const beat of [arm ?? []].flat()) add(beat);
  };

  const add = (entry: Beat | string): void => {
    const beat = typeof entry === "string" ? { say: entry } : entry;
    if (beat.label) steps.push({ op: "label", name: beat.label });
    if (beat.if === undefined) {
      addPlain(beat);
      return;
    }
    const [taken, after] = [`#then${branches}`, `#after${branches++}`];
    steps.push({ op: "branch", condition: beat.if, goto: taken });
    addArm(beat.else);
    steps.push({ op: "goto", goto: after }, { op: "label", name: taken });
    addPlain(beat);
    addArm(beat.then);
    steps.push({ op: "label", name: after });
  };

  addArm(script);
  return steps;
}
