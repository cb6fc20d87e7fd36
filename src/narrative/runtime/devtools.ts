import type { Core } from "./core.ts";
import { type DialogFacts, dialogFacts } from "./dialog/facts.ts";
import type { StoryRun } from "./story/sources.ts";

const SECTIONS = ["identity", "transform", "gameplay", "physics", "presentation", "narrative"] as const;
export type InspectorSection = (typeof SECTIONS)[number];

const FIELDS: [InspectorSection, RegExp][] = [
  ["identity", /^(id|name|tags?|type|kind|class)$/],
  ["transform", /^(x|y|z|w|h|width|height|angle|rotation|scale[XY]?|position)$/],
  ["physics", /^(vx|vy|velocity|mass|body|gravity|friction|grounded|collider)$/],
  ["presentation", /^(sprite|texture|colou?r|alpha|opacity|visible|layer|clip|facing)$/],
];

export interface NarrativeFacts
  extends Pick<DialogFacts, "step" | "speaker" | "displayName" | "expression" | "theme" | "typing" | "choices">,
    Pick<DialogFacts, "worldMode" | "flags" | "voice" | "prefetch" | "i18n"> {
  scene: string | null;
  inputLock: "none" | "advisory" | "hard";
}

/** `$.devtools`: what the F2 inspector shows. */
export class Devtools {
  readonly #core: Core;
  #entity: object | null = null;
  #open = false;

  constructor(core: Core) {
    this.#core = core;
  }

  narrative(): NarrativeFacts {
    const facts = dialogFacts(this.#core);
    const { speaker, displayName, expression, theme, typing, choices, worldMode, flags, voice, prefetch } = facts;
    const { reader } = this.#core;
    const flow: Partial<StoryRun> | undefined = reader.flow ?? [...reader.waiting].at(-1);
    const scene = facts.definition ?? flow?.id ?? null;
    const at = flow?.position?.();
    const step = at?.line ? `${at.file}:${at.line}` : facts.step;
    const inputLock = facts.inputHardLocked ? "hard" : facts.inputLocked ? "advisory" : "none";
    const line = { scene, step, speaker, displayName, expression, theme, typing, choices };
    return { ...line, worldMode, inputLock, flags, voice, prefetch, i18n: facts.i18n };
  }

  sections(): InspectorSection[] {
    return [...SECTIONS];
  }

  /** Any object of the host's. Its fields are sorted into sections by name; one named after a section fills it. */
  select(entity?: object | null): object | null {
    if (entity !== undefined) this.#entity = entity;
    return this.#entity;
  }

  inspect(section: InspectorSection): Record<string, unknown> {
    if (section === "narrative") return { ...this.narrative() };
    const fields = Object.entries(this.#entity ?? {}).flatMap(([name, value]): [string, unknown][] => {
      if (SECTIONS.some((other) => other === name)) return name === section ? Object.entries(value ?? {}) : [];
      const home = FIELDS.find(([, names]) => names.test(name))?.[0] ?? "gameplay";
      return home === section && typeof value !== "function" ? [[name, value]] : [];
    });
    return Object.fromEntries(fields);
  }

  isOpen(): boolean {
    return this.#open;
  }

  toggle(open = !this.#open): boolean {
    this.#open = open;
    this.#core.events.changed();
    return open;
  }
}
