import type { Script } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { Beat, BeatList } from "./beats.ts";

interface Location {
  bg?: string;
  title?: string;
  /** Left out, the music goes on; null stops it. */
  music?: string | null;
  volume?: number;
  /** Milliseconds that the background takes to change. */
  fade?: number;
  mood?: string;
  sfx?: string;
}

/** `x`, `bottom` and `height` are shares of the stage; over 2, pixels of a 1280 by 720 one. */
interface CastMember {
  name?: string;
  poses?: Record<string, string>;
  pose?: string;
  x?: number;
  bottom?: number;
  height?: number;
  mirror?: boolean;
}

export interface TimelineLine {
  id: string;
  who: string;
  text: string;
}

export interface TimelineDefinition {
  /** Beats, or a `.scene` as text or parsed. */
  script: BeatList | string | Script;
  locations?: Record<string, Location>;
  cast?: Record<string, CastMember>;
  /** Who speaks when a beat names nobody; by default the first of the cast. */
  hero?: string;
  /** A folder of `<id>.ogg`, a path with `{id}` in it, paths by id, or a function. Ids are those of `lines()`. */
  voice?: string | Record<string, string> | ((line: TimelineLine) => string | null | undefined);
  /** A theme's name. */
  dialogTheme?: string;
  speed?: number;
}

export function heroOf({ hero, cast = {} }: TimelineDefinition): string {
  return hero ?? Object.keys(cast)[0] ?? "";
}

export function voiceOf({ voice }: TimelineDefinition, line: TimelineLine): string | undefined {
  if (typeof voice === "function") return voice(line) ?? undefined;
  if (typeof voice !== "string") return own(voice, line.id);
  return voice.includes("{id}") ? voice.replace("{id}", line.id) : `${voice.replace(/\/$/, "")}/${line.id}.ogg`;
}

const share = (value: number, pixels: number): number => (Math.abs(value) > 2 ? value / pixels : value);

export function stand({ stage }: Core, definition: TimelineDefinition, id: string, wanted?: string): boolean {
  const member = own(definition.cast, id) ?? {};
  const { poses = {}, pose: usual, x = 0.5, bottom = 0, height = 0.86, mirror = false } = member;
  const pose = wanted ?? stage.figure(id)?.pose ?? usual ?? Object.keys(poses)[0] ?? "";
  const src = own(poses, pose);
  if (src)
    stage.show({ id, pose, src, x: share(x, 1280), bottom: share(bottom, 720), height: share(height, 720), mirror });
  return src !== undefined;
}

export function goToLocation({ stage }: Core, definition: TimelineDefinition, id: string, hurried: boolean): boolean {
  const location = own(definition.locations, id);
  if (!location) return false;
  const { bg = null, title = "", mood = "", music, volume = 1, fade = 400, sfx } = location;
  const score = music === undefined ? {} : { music, musicVolume: volume };
  stage.set({ location: id, image: bg, title, mood, ...score }, hurried ? 0 : fade);
  if (sfx && !hurried) stage.sound(sfx);
  return true;
}

export function stageBeat(core: Core, id: string, definition: TimelineDefinition, beat: Beat, hurried: boolean): void {
  const { location, show, hide, pose, anim, music, zoom, ms = 400 } = beat;
  const { events, stage } = core;
  const who = beat.who ?? (typeof show === "string" ? show : heroOf(definition));
  const lacks = (what: string): void => events.warn("TIMELINE_STAGE", { file: id }, `The timeline has no ${what}.`);
  if (location && !goToLocation(core, definition, location, hurried)) lacks(`location "${location}"`);
  if (hide) stage.hide(hide === true ? who : hide);
  if (show && !stand(core, definition, show === true ? who : show)) lacks(`figure "${show}"`);
  if (pose && !stand(core, definition, who, pose)) lacks(`pose "${pose}" for "${who}"`);
  if (music !== undefined) stage.set({ music: music || null, musicVolume: beat.volume ?? 1 });
  if (zoom !== undefined) stage.set({ zoom }, hurried ? 0 : ms);
  if (anim && !hurried) events.post("effect", { kind: "anim", figure: who, name: anim, ms });
}
