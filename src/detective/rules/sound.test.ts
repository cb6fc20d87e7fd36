import { expect, test } from "vitest";
import { SERVER } from "../../live/rules.ts";
import { SOUND } from "./attendance.ts";
import { readingTime } from "./stories.ts";
import { Night, played } from "./testing/night.ts";

const SCREEN = { role: "screen", id: "screen" };
const JINGLE = { id: "a1", hash: "f".repeat(64), type: "audio/mpeg", name: "jingle.mp3" };
const [FIRST, SECOND] = played.interlude;

const lineOn = (night) => night.screen.show.cue?.line;
const report = (night, type, take = night.screen.show.cue.take) => night.do(SCREEN, { type, take });

test("volumes, mute and pads reach the screen and the console, after the final too, and stay out of the protocol", () => {
  const night = new Night({ at: "FINAL" });
  const { protocol } = night.game;
  night.host("set-volume", { channel: "music", volume: 40 });
  night.host("set-muted", { on: true });
  night.host("set-host-reads", { on: true });
  for (const pad of ["gong", "gong"]) night.host("play-pad", { pad });
  expect(night.screen.sound).toMatchObject({
    volumes: { music: 40, voice: 100, cues: 90 },
    muted: true,
    hostReads: true,
    pad: { name: "gong", count: 2, at: night.now },
  });
  expect(night.console.sound).toEqual(night.screen.sound);
  expect(night.game.protocol).toEqual(protocol);
  expect(night.sees("a")).not.toHaveProperty("sound");
});

test("a volume that is already set stores nothing, and one out of range is refused", () => {
  const night = new Night();
  const stored = night.events.length;
  expect(night.host("set-volume", { channel: "voice", volume: 100 })).toBe("ok");
  expect(night.host("set-volume", { channel: "voice", volume: 101 })).toBe("malformed");
  expect(night.events).toHaveLength(stored);
});

test("the music keeps its beginning through every step that it plays on", () => {
  const night = new Night({ at: "STAGE_1/locked" });
  const since = night.now;
  expect(night.wait(60_000).goTo("BETWEEN_1").screen.sound.music).toEqual({ slot: "break", since });
  expect(night.goTo("STAGE_2/brief").screen.sound.music).toEqual({ slot: "thinking", since: night.now });
});

test("an interlude waits for the end of a line that is being voiced", () => {
  const night = new Night({ at: "STAGE_2/locked" });
  report(night, "line-begun");
  expect(lineOn(night.wait(readingTime(FIRST) + 30_000))).toEqual(FIRST);
  report(night, "line-heard");
  expect(lineOn(night)).toEqual(SECOND);
});

test("an interlude goes on when the device that voiced a line has gone", () => {
  const night = new Night({ at: "STAGE_2/locked" });
  report(night, "line-begun");
  expect(lineOn(night.wait(readingTime(FIRST) + 90_000))).toEqual(SECOND);
  expect(lineOn(night.wait(readingTime(SECOND)))).not.toEqual(SECOND);
});

test("while the host reads, no story moves on by itself, and afterwards the line has its whole time", () => {
  const night = new Night({ at: "STAGE_2/locked" });
  night.host("set-host-reads", { on: true });
  report(night, "line-heard");
  expect(lineOn(night.wait(600_000))).toEqual(FIRST);
  night.host("set-host-reads", { on: false });
  expect(lineOn(night.wait(readingTime(FIRST) - 1))).toEqual(FIRST);
  expect(lineOn(night.wait(1))).toEqual(SECOND);
});

test("a file that fails is reported once, to the console alone, and an unknown one not at all", () => {
  const night = new Night();
  night.do(SERVER, { type: "set-own-sound", slot: "winner", file: JINGLE });
  for (const media of ["a1", "a1", "nothing"]) night.do(SCREEN, { type: "sound-failed", media });
  expect(night.console.soundFiles).toEqual({ names: { winner: "jingle.mp3" }, failed: ["a1"] });
  expect(night.screen.sound.own).toEqual({ winner: "a1" });
  expect(JSON.stringify(night.screen)).not.toMatch(/jingle|ffff/);
});

test("no client can name a stored file as a sound", () => {
  expect(new Night().host("set-own-sound", { slot: "winner", file: JINGLE })).toBe("malformed");
});

test.each([
  [[], "absent"],
  [[SOUND.blocked], "silent"],
  [[SOUND.voiceless, SOUND.blocked], "voiceless"],
  [[SOUND.voiceless, SOUND.on, SOUND.blocked], "ready"],
])("screens that say %j are %s on the console", (statuses, state) => {
  const night = new Night();
  for (const status of statuses) night.presence.people.set(status, { role: "screen", online: true, status });
  expect(night.console.attendance.screen).toBe(state);
});
