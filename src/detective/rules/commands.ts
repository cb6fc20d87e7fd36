import { z } from "zod";
import type { Outcome } from "../../judge/judge.ts";
import { STAGES } from "../case/case.ts";
import type { Game } from "./game.ts";
import { MAX_ANSWER, MAX_CORRECTION, MAX_NAME, MAX_NICKNAME, MAX_NOTE, MAX_PLAYERS } from "./limits.ts";
import { isSameName, tidy } from "./names.ts";
import { settings } from "./settings.ts";

function line(max: number): z.ZodType<string, string> {
  return z.string().transform(tidy).pipe(z.string().max(max));
}

function filled(max: number): z.ZodType<string, string> {
  return line(max).refine((text) => !isSameName(text, ""));
}

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const stage = z.literal(STAGES);
const team = z.string().regex(/^t\d{1,5}$/);
const device = z.string().max(64);
const field = z.string().max(16);
const document = z.string().regex(/^d\d{1,3}$/);
const key = z.string().max(8000);
const answer = z.union([
  z.strictObject({ option: z.string().max(8) }),
  z.strictObject({ text: z.string().max(MAX_ANSWER) }),
]);
const answers = z.record(field, answer);
const newTeam = {
  name: filled(MAX_NAME),
  players: z.number().int().min(1).max(MAX_PLAYERS),
  emoji: z.emoji().max(16),
};
/** An entry of the outbox names the stage and the captain's term for which it was made, and when. */
const form = { stage, term: z.number().int(), madeAt: z.number() };

export const playerCommand = z.discriminatedUnion("type", [
  command("create-team", { ...newTeam, nickname: line(MAX_NICKNAME) }),
  command("join-team", { code: z.string().max(40), nickname: line(MAX_NICKNAME) }),
  command("leave-team", {}),
  command("set-nickname", { nickname: filled(MAX_NICKNAME) }),
  command("remove-member", { device }),
  command("change-code", {}),
  command("pass-captaincy", { device }),
  command("take-captaincy", { term: z.number().int() }),
  command("edit", { ...form, changes: z.record(field, answer.nullable()) }),
  command("hand-in", { ...form, answers }),
  command("buy-hint", { term: z.number().int() }),
  command("claim", { document, on: z.boolean() }),
  command("flag", { document, passage: z.number().int().min(0).max(500), on: z.boolean() }),
  command("dispute", { field, note: line(MAX_NOTE) }),
  command("rate", { stars: z.number().int().min(1).max(5) }),
]);

const lineHeard = command("line-heard", { take: z.number().int() });

export const screenCommand = lineHeard;

export const hostCommand = z.discriminatedUnion("type", [
  command("next", { from: z.string().max(32), confirmed: z.boolean().optional() }),
  command("back", { from: z.string().max(32) }),
  command("change-settings", { settings }),
  command("set-address", { address: z.url({ protocol: /^https?$/ }).max(200) }),
  command("set-registration", { open: z.boolean() }),
  command("test-sound", {}),
  command("confirm-sound", { heard: z.boolean() }),
  command("set-blackout", { on: z.boolean() }),
  command("show-finale", { page: z.enum(["table", "photo", "next"]) }),
  command("announce", { text: line(MAX_NOTE) }),
  command("release-fallback", {}),
  command("play-line", { story: z.enum(["briefing", "interlude"]), line: z.number().int().min(0) }),
  command("stop-story", {}),
  lineHeard,
  command("add-time", { stage }),
  command("set-paused", { stage, paused: z.boolean() }),
  command("extend-team", { stage, team }),
  command("close-forms", { stage }),
  command("add-team", newTeam),
  command("rename-team", { team, name: newTeam.name }),
  command("merge-teams", { from: team, into: team }),
  command("remove-team", { team }),
  command("remove-device", { team, device }),
  command("lift-bars", {}),
  command("assign-captain", { team, device }),
  command("unlock", { stage, team, reason: filled(MAX_NOTE) }),
  command("enter-paper", { stage, team, answers }),
  command("settle-late", { stage, team, accept: z.boolean() }),
  command("set-void", { field, void: z.boolean() }),
  command("rule", { key, correct: z.boolean(), comment: line(MAX_NOTE).optional() }),
  command("undo-ruling", { number: z.number().int() }),
  command("retry-judge", {}),
  command("correct-points", {
    team,
    stage,
    points: z.number().int().min(-MAX_CORRECTION).max(MAX_CORRECTION),
    comment: filled(MAX_NOTE),
  }),
  command("note-error", { text: filled(MAX_NOTE) }),
]);

export type PlayerCommand = z.output<typeof playerCommand>;
export type HostCommand = z.output<typeof hostCommand>;
export type ScreenCommand = z.output<typeof screenCommand>;
export type ServerCommand =
  | ({ type: "swap-case" } & Pick<Game, "case" | "assets" | "settings">)
  | { type: "time-up" }
  | { type: "collect" }
  | { type: "judged"; key: string; outcome: Outcome; onDraft: boolean };
export type Command = PlayerCommand | HostCommand | ServerCommand;

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
