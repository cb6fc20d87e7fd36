import { expect, test } from "vitest";
import { byId } from "../campaign/cards.ts";
import { AN_EVENING, go, keep, paint } from "./testing/keep.ts";
import { Play, wait } from "./testing/play.ts";

function loadedAfter(edit, commands = [...AN_EVENING, wait(4000)]) {
  const campaign = keep();
  edit(campaign, campaign.scenes[0]);
  return new Play().do(...commands).nextWeek(campaign);
}

function drop(items, id) {
  items.splice(items.indexOf(byId(items, id)), 1);
}

test("what the show touched keeps its saved value, and the rest follows the editor", () => {
  const play = loadedAfter((_, { tokens }) => {
    Object.assign(byId(tokens, "hoard"), { at: [25, 25], label: "Coffer" });
    byId(tokens, "lurker").at = [75, 75];
    tokens.unshift({ id: "newcomer", figure: "goblin", label: "", at: [5, 5], hidden: false, path: null });
  });
  expect(["hoard", "lurker", "newcomer"].map((id) => play.token(id))).toMatchObject([
    { at: [425, 225], name: "Coffer" },
    { at: [75, 75], hidden: false },
    { at: [5, 5] },
  ]);
  expect(play.panel.show.skipped).toEqual([]);
});

test.each([
  ["token", "Chest", (_, { tokens }) => drop(tokens, "hoard")],
  ["token", "Count Orlok", (_, { tokens }) => drop(tokens, "lurker")],
  ["trap", "Spiked pit", (_, { traps }) => drop(traps, "pit")],
  ["marker", "Loose stone", (_, { markers }) => drop(markers, "lever")],
  ["door", "", (_, { doors }) => drop(doors, "oak-door")],
  ["player", "Bo", ({ players }) => drop(players, "bo")],
  ["npc", "Goblin", ({ npcs }) => drop(npcs, "goblin")],
  ["material", "Letter", ({ materials }) => drop(materials, "letter")],
  ["card", "Yard", ({ cards }) => drop(cards, "gate")],
])("a deleted %s (%s) is skipped and listed, and the rest loads", (kind, name, edit) => {
  const play = loadedAfter(edit);
  expect(play.panel.show.skipped).toEqual([{ kind, name }]);
  expect([play.tv.ground.card, play.tv.darkness.length, play.token("ada").at]).toEqual(["upper", 2, [275, 225]]);
});

test("a token whose path was redrawn stays where the players last saw it", () => {
  const play = loadedAfter((_, { tokens }) => {
    byId(tokens, "patrol").path.points = [[125, 625]];
  });
  expect([play.token("patrol").at, play.panel.show.skipped]).toEqual([[325, 125], [{ kind: "path", name: "Sentry" }]]);
});

test("if the saved card is gone, the TV stays black until the GM picks one", () => {
  const play = loadedAfter(({ cards }) => drop(cards, "upper"));
  expect(play.panel.show.skipped).toEqual([{ kind: "card", name: "Upper crypt" }]);
  expect(play.tv).toMatchObject({ ground: null, seen: null, overlay: null });
  expect(play.try(paint("fog", [1, 1]))).toBe("no-card");
  expect(play.do(go("gate")).tv.effects).toEqual([paint("rain", [300, 300]).patch]);
});

test("what was revealed on one scene never opens another that its card points at now", () => {
  const play = loadedAfter(({ cards }) => {
    byId(cards, "upper").scene = "camp";
  });
  expect(play.do(go("upper")).panel).toMatchObject({ darkness: [], effects: [] });
});

test("a scene that was shown outside the graph keeps its state once it has a card", () => {
  const addCard = ({ cards }) => cards.push({ id: "rest", scene: "camp", title: "", at: [0, 0] });
  const { panel } = loadedAfter(addCard, [go("camp"), paint("fire", [9, 9])]);
  expect([panel.card.key, panel.effects.length, panel.show.skipped]).toEqual(["rest", 1, []]);
});
