/** Scripts make numbers and text. A game may also keep its lists and tables here, to have them saved. */
export type FlagValue = number | string | boolean | object;

export interface Commit {
  key: string;
  mode: "=" | "+=" | "-=";
  value: FlagValue;
}

export interface MenuOption {
  text: string;
  /** Null falls through to whatever follows the menu. */
  goto: string | null;
  commits: Commit[];
  condition?: string;
}

interface StagingData {
  image: { path: string | null; seconds: number };
  fade: { direction: "in" | "out"; seconds: number };
  camera: { target: string; seconds: number };
  move: { actor: string; to: string | number; run: boolean };
  face: { actor: string; to: string };
  anim: { actor: string; clip: string; speed: number };
  ai: { actor: string; on: boolean };
  sound: { path: string };
  music: { path: string | null; volume: number };
  voice: { path: string };
  objective: { text: string };
  theme: { name: string };
  show: { speaker: string; expression: string; slot: string };
  hide: { speaker: string };
}

export type Staging = {
  [Name in keyof StagingData]: { op: "command"; command: Name; data: StagingData[Name] };
}[keyof StagingData];

export interface Say {
  op: "say";
  speaker: string;
  expression: string;
  text: string;
}

export type Instruction =
  | Say
  | { op: "choice"; choices: MenuOption[] }
  | ({ op: "commit" } & Commit)
  | { op: "label"; name: string }
  | { op: "goto"; goto: string }
  | { op: "branch"; condition: string; goto: string }
  | { op: "call"; goto: string }
  | { op: "return" }
  | { op: "wait"; seconds: number }
  | { op: "bubble"; speaker: string; expression: string; text: string }
  | { op: "end" }
  | Staging;

export interface SyntaxFault<Words = string> {
  line: number;
  column: number;
  message: Words;
}

export interface Script<Words = string> {
  commands: Instruction[];
  /** Where each label stands in `commands`. Of two labels with one name, the first counts. */
  labels: Record<string, number>;
  free: boolean;
  errors: SyntaxFault<Words>[];
  /** The source line of each command. A menu has its first option's. */
  lines: number[];
  source: string;
}

export const SLOTS = ["far-left", "left", "center", "right", "far-right"] as const;
export type Slot = (typeof SLOTS)[number];

export function toSlot(name: string | undefined): Slot | undefined {
  return SLOTS.find((slot) => slot === name);
}

export function labelsOf(commands: readonly { op: string; name?: string }[]): Record<string, number> {
  const labels = new Map<string, number>();
  commands.forEach(({ op, name }, index) => {
    if (op === "label" && name !== undefined && !labels.has(name)) labels.set(name, index);
  });
  return Object.fromEntries(labels);
}

/** `other.scene#label` and `other.scene` leave the file; anything else is a label of this one. */
export function splitTarget(target: string): { file: string | null; label: string | null } {
  const [, file, label] = /^(.+\.scene)(?:#(.+))?$/i.exec(target) ?? [];
  return file ? { file, label: label ?? null } : { file: null, label: target };
}
