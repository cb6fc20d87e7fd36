import { expect, test } from "vitest";
import { YES } from "./bet.ts";
import { allRight, field, Night, played, right, wrong } from "./testing/night.ts";

test("closing registration keeps the teams that are in, and still lets their mates join", () => {
  const night = new Night();
  night.host("set-registration", { open: false });
  expect([night.register("c"), night.join("mate", "a")]).toEqual(["registration-closed", "ok"]);
  expect(night.sees("b").roster).toHaveLength(2);
  expect(night.goTo("STAGE_1/play").handIn("b", {})).toBe("ok");
});

test("late teams join until stage 1 ends; then only the host adds them, with zero for what they missed", () => {
  const night = new Night({ at: "STAGE_1/play" });
  expect(night.wait(60_000).register("c")).toBe("ok");
  expect(night.sees("c").room.timer).toEqual(night.sees("a").room.timer);
  expect(night.goTo("STAGE_2/play").register("d")).toBe("registration-closed");
  night.host("add-team", { name: "Late", emoji: "🦊", players: 2 });
  night.phone("d", "join-team", { code: night.console.teams.at(-1).code, nickname: "" });
  night.handIn("d", allRight(2));
  expect([night.points("t4", 1), night.points("t4", 2)]).toEqual([0, 200]);
});

test.each(["team A", "  TEAM   a ", "Teama", "Team\u200b a"])("%j is the same name as Team a", (name) => {
  expect(new Night().register("c", name)).toBe("name-taken");
});

test.each([
  ["Совы", "Cовы"],
  ["Owls", "Оwls"],
  ["ВОРОН", "BOPOH"],
  ["Owls", "ＯＷＬＳ"],
  ["Owls", "𝐎𝐰𝐥𝐬"],
  ["Owls", "Ow\u2800Is"],
])("beside %j, %j is taken, whoever types it", (first, second) => {
  const night = new Night();
  expect([night.register("c", first), night.register("d", second)]).toEqual(["ok", "name-taken"]);
  expect(night.host("rename-team", { team: "t1", name: second })).toBe("name-taken");
});

test("names that only resemble each other are all free", () => {
  const night = new Night();
  const names = ["Совы", "Сова", "Owls", "Owl", "Мой", "Мои", "שלום לכולם!", "🦉", "?"];
  expect(names.map((name) => night.register(name, name))).toEqual(names.map(() => "ok"));
});

test.each(["", "   ", "\u200b", "\u3164", "\u2800", "\u2800 \u0301", "\u{1D159}"])("%j is no name", (name) => {
  const night = new Night();
  expect([night.register("c", name), night.phone("a", "set-nickname", { nickname: name })]).toEqual([
    "name-blank",
    "name-blank",
  ]);
});

test("a name has at most 40 characters, three marks on a letter and two very wide signs, and its emoji is one picture", () => {
  const night = new Night();
  const withEmoji = (emoji) => night.phone("d", "create-team", { name: "Owls", emoji, players: 2, nickname: "" });
  expect([night.register("c", "x".repeat(41)), withEmoji("🦉🦉"), withEmoji("👩‍👩‍👧")]).toEqual([
    "malformed",
    "malformed",
    "ok",
  ]);
  night.register("c", `Z${"\u0352".repeat(20)}${"\uFDFD".repeat(10)}`);
  expect(night.sees("c").team.name).toBe("Z\u0352\u0352\u0352\uFDFD\uFDFD");
});

test.each(["LOBBY", "STAGE_1/play"])("in %s a team goes with its last player, unless the host added it", (at) => {
  const night = new Night({ at });
  night.host("add-team", { name: "Paper", emoji: "🦊", players: 2 });
  night.phone("pest", "join-team", { code: night.console.teams[2].code, nickname: "" });
  for (let round = 0; round < 58; round++) {
    expect([night.phone("pest", "leave-team"), night.register("pest", `Spam ${round}`)]).toEqual(["ok", "ok"]);
  }
  expect(night.screen.roster.map(({ name }) => name)).toEqual(["Team a", "Team b", "Paper", "Spam 57"]);
});

test("a phone leaves three teams behind at most, and removing them all at once bars it", () => {
  const night = new Night({ at: "STAGE_1/play" });
  const abandon = (name) => {
    const answer = night.register("pest", name);
    night.edit("pest", { q1: right(field("q1")) });
    night.phone("pest", "leave-team");
    return answer;
  };
  expect(["One", "Two", "Three", "Four"].map(abandon)).toEqual(["ok", "ok", "ok", "too-many-teams"]);
  night.host("remove-teams", { teams: ["t3", "t4", "t5"] });
  expect([night.game.teams.length, night.console.controls.barred, abandon("Five")]).toEqual([2, 1, "barred"]);
});

test("the number of teams is limited by the evening's settings", () => {
  expect(new Night({ settings: { maxTeams: 2 } }).register("c")).toBe("game-full");
});

test("a game takes 60 teams, a team 20 phones and 60 flags, and one more is refused", () => {
  const night = new Night({ teams: 60, at: "STAGE_2/play" });
  const { id: document } = night.sees("a").materials.documents[0];
  const upTo = (count, act) => Array.from({ length: count }, (_, index) => act(index)).slice(-2);
  expect(night.host("add-team", { name: "Late", emoji: "🦊", players: 2 })).toBe("game-full");
  expect(upTo(20, (index) => night.join(`mate ${index}`, "a"))).toEqual(["ok", "team-full"]);
  expect(upTo(61, (passage) => night.phone("a", "flag", { document, passage, on: true }))).toEqual([
    "ok",
    "too-many-flags",
  ]);
});

test("a mate joins by the team's code in any phase, and never by its name or the game's code", () => {
  const night = new Night({ at: "FINAL" });
  const join = (code) => night.phone("mate", "join-team", { code, nickname: "" });
  expect([join("Team a"), join("CODE")]).toEqual(["wrong-code", "wrong-code"]);
  expect(join(` ${[...night.sees("a").team.code.toLowerCase()].join(" ")}`)).toBe("ok");
  expect(night.sees("mate").team.members.map(({ nickname }) => nickname)).toEqual(["Player 1", "Player 2"]);
});

test("a device that the captain removed cannot rejoin, nor can a private tab with the old code", () => {
  const night = new Night();
  const { code } = night.sees("a").team;
  night.join("pest", "a");
  expect(night.phone("pest", "remove-member", { device: "a" })).toBe("not-captain");
  night.phone("a", "remove-member", { device: "pest" });
  expect(night.sees("pest").team).toBeUndefined();
  expect([night.join("pest", "a"), night.phone("tab", "join-team", { code, nickname: "" })]).toEqual([
    "barred",
    "wrong-code",
  ]);
});

test("the devices of a removed team are barred until the host readmits them", () => {
  const night = new Night();
  night.host("remove-team", { team: "t1" });
  expect([night.register("a", "Back again"), night.join("a", "b")]).toEqual(["barred", "barred"]);
  night.host("lift-bars");
  expect(night.register("a", "Back again")).toBe("ok");
});

test("merging moves the players, and the answers that the other team lacks", () => {
  const night = new Night({ teams: 3, at: "STAGE_1/play" });
  night.handIn("b", allRight(1));
  night.host("merge-teams", { from: "t2", into: "t1" });
  expect(night.sees("b").team).toMatchObject({ id: "t1", captain: "a" });
  expect(night.goTo("BETWEEN_1").table.map(({ team, total }) => [team, total])).toEqual([
    ["t1", 100],
    ["t3", 0],
  ]);
});

test("merged forms are filled field by field, whether each was handed in or is still a draft", () => {
  const [q1, q2] = ["q1", "q2"].map((id) => ({ [id]: right(field(id)) }));
  for (const write of ["edit", "handIn"]) {
    const night = new Night({ teams: 3, at: "STAGE_1/play" });
    night[write]("a", q1);
    night.handIn("b", { ...q2, q1: wrong(field("q1")) });
    night.host("merge-teams", { from: "t2", into: "t1" });
    expect(night.goTo("BETWEEN_1").points("t1", 1)).toBe(40);
  }
});

test("a duplicate's “sure” does not pass to a bet on someone else", () => {
  const night = new Night({ teams: 3, at: "STAGE_3/play" });
  night.edit("a", { bet: wrong(field("bet")) });
  night.edit("b", { bet: right(field("bet")), sure: YES });
  night.host("merge-teams", { from: "t2", into: "t1" });
  expect(night.goTo("BETWEEN_3").points("t1", 3)).toBe(0);
});

test("a player who made a team by mistake moves by the right team's code, and in the lobby the empty one goes", () => {
  const night = new Night({ teams: 4 });
  const names = () => night.screen.roster.map(({ name }) => name);
  expect(night.phone("b", "join-team", { code: "WRONG", nickname: "" })).toBe("wrong-code");
  expect([night.join("b", "a"), night.sees("b").team.id]).toEqual(["ok", "t1"]);
  expect([names(), night.console.controls.barred]).toEqual([["Team a", "Team c", "Team d"], 0]);
  night.goTo("STAGE_1/play").handIn("c", allRight(1));
  night.join("c", "a");
  expect([names(), night.points("t3", 1)]).toEqual([["Team a", "Team c", "Team d"], 100]);
});

test("a team-mate cannot take over from an active captain", () => {
  const night = new Night({ at: "STAGE_2/play" }).wait(100_000);
  night.join("mate", "a");
  night.presence.people.set("a", { role: "player", online: true, activeAt: night.now });
  const take = () => night.phone("mate", "take-captaincy", { term: 1 });
  night.wait(59_999);
  expect(take()).toBe("captain-active");
  night.wait(1);
  expect(take()).toBe("ok");
  expect(night.game.protocol.at(-1)).toMatchObject({ action: "captain-taken", team: "Team a", detail: "mate" });
});

test("the draft stays with a new captain, and the old one's queued writes leave it alone even if the role returns", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.join("mate", "a");
  expect(night.edit("mate", {})).toBe("not-captain");
  night.edit("a", { q1: right(field("q1")) });
  night.phone("a", "pass-captaincy", { device: "mate" });
  expect(night.sees("mate").draft).toEqual({ q1: right(field("q1")) });
  night.host("assign-captain", { team: "t1", device: "a" });
  night.edit("a", { q1: wrong(field("q1")) }, { term: 1 });
  expect(night.sees("a").draft).toEqual({ q1: right(field("q1")) });
});

test("a captain who leaves is succeeded", () => {
  const night = new Night();
  night.join("mate", "a");
  night.phone("a", "leave-team");
  expect(night.sees("mate").team.captain).toBe("mate");
});

test("only released documents can be claimed and flagged, and only the team sees it", () => {
  const night = new Night({ at: "STAGE_2/play" });
  const [open, later] = [2, 3].map(
    (stage) => played.documents.find((each) => each.stage === stage && !each.fallback).id,
  );
  expect(night.phone("a", "claim", { document: later, on: true })).toBe("unknown-document");
  night.phone("a", "claim", { document: open, on: true });
  night.phone("a", "flag", { document: open, passage: 2, on: true });
  expect(night.sees("a").team.notes).toEqual({
    claims: { [open]: "a" },
    flags: [{ document: open, passage: 2, by: "a" }],
  });
  expect(night.sees("b").team.notes).toEqual({ claims: {}, flags: [] });
});

test("the fallback document comes only where there is no internet, or when the host releases it", () => {
  const { id } = played.documents.find(({ fallback }) => fallback);
  const holds = (night) => night.sees("a").materials.documents.some((document) => document.id === id);
  const night = new Night({ at: "STAGE_4/play" });
  expect([holds(night), holds(new Night({ at: "STAGE_4/play", settings: { noInternet: true } }))]).toEqual([
    false,
    true,
  ]);
  night.host("release-fallback");
  expect(holds(night)).toBe(true);
});
