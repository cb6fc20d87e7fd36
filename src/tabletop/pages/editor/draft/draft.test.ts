import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { TestClock } from "../../../../live/testing/clock.ts";
import { byId } from "../../../campaign/cards.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { sample } from "../../../campaign/testing/files.ts";
import { openClub } from "../../../server/testing/club.ts";
import { addTo, duplicate, remove } from "../changes.ts";
import { Draft } from "./draft.ts";
import { Unsent } from "./unsent.ts";

const MILL = JSON.parse(sample("records-v1.json")).find(({ kind }) => kind === "campaign").data.campaign;
const UNREACHABLE = { ok: false, code: "unreachable", message: "" };

const club = await openClub();
afterAll(() => club.close());

/** A campaign on a real server, and one browser whose tabs edit it over a line that the test can cut. */
async function desk() {
  const id = await club.campaign(MILL);
  const path = `/api/campaigns/${id}`;
  const kept = new Map();
  const memory = { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value) };
  const ask = async (method, body) => {
    const { line } = browser;
    if (line === "down") return UNREACHABLE;
    const reply = await club.api(method, path, body);
    if (line === "loses answers") return UNREACHABLE;
    return reply.status === 200 ? { ok: true, value: reply.body } : { ok: false, ...reply.body };
  };
  const browser = {
    line: "up",
    clock: new TestClock(),
    stored: async () => (await club.must("GET", path)).campaign,
    async tab() {
      const calls = { get: () => ask("GET"), put: (body) => ask("PUT", body) };
      return new Draft(await club.must("GET", path), {
        ...calls,
        unsent: new Unsent(memory, id),
        clock: browser.clock,
      });
    },
  };
  return browser;
}

const rename = (name) => (campaign) => Object.assign(campaign, { name });
const addNpc = (id) => (campaign) => addTo(campaign, "npcs", { id, name: id, picture: null });
const npcsOf = ({ npcs }) => npcs.map(({ id }) => id).sort();

describe("edits save themselves", () => {
  test("a moment after they are made", async () => {
    const { tab, clock, stored } = await desk();
    const draft = await tab();
    draft.edit(rename("New mill"));
    expect(draft.state.saved).toBe(false);
    await clock.advance(400);
    expect([draft.state.saved, (await stored()).name]).toEqual([true, "New mill"]);
  });

  test.each(["down", "loses answers"])("once the line that was %s is back", async (line) => {
    const browser = Object.assign(await desk(), { line });
    const draft = await browser.tab();
    draft.edit(addNpc("cat"));
    await browser.clock.advance(400);
    expect(draft.state).toMatchObject({ saved: false, trouble: "unreachable" });
    draft.travel("undo");
    draft.edit(addNpc("dog"));
    browser.line = "up";
    await browser.clock.advance(3000);
    expect([draft.state.trouble, npcsOf(await browser.stored())]).toEqual([null, ["dog", "miller"]]);
  });

  test("from the next tab, if theirs was closed with no connection", async () => {
    const { tab, stored } = await desk();
    (await tab()).edit((campaign) => remove(campaign, "yard", "pit"));
    await (await tab()).flush();
    expect((await stored()).scenes).toEqual([{ ...MILL.scenes[0], traps: [] }, MILL.scenes[1]]);
  });

  test("and one past a limit is refused, so that it cannot block the rest", async () => {
    const draft = await (await desk()).tab();
    const crowd = (length, from) => (campaign) => {
      for (let index = from; index < length; index++) addNpc(`n${index}`)(campaign);
    };
    expect(draft.edit(rename("x".repeat(LIMITS.name + 1)))).toBe(false);
    expect(draft.edit(crowd(LIMITS.entries, 1))).toBe(true);
    expect(draft.edit(addNpc("one-more"))).toBe(false);
    expect(await draft.flush()).toBe(true);
  });
});

describe("undo", () => {
  test.each(["watchman", "miller", "yard", "at-night", "gate"])(
    "of deleting %s brings back all of its data, and all that went with it",
    async (id) => {
      const { tab, stored } = await desk();
      const draft = await tab();
      draft.edit((campaign) => remove(campaign, "yard", id));
      await draft.flush();
      expect(JSON.stringify(await stored())).not.toContain(`"${id}"`);
      draft.travel("undo");
      await draft.flush();
      expect(await stored()).toEqual(MILL);
    },
  );

  test("takes a run of typing as one step, and a new edit ends redo", async () => {
    const { tab, clock } = await desk();
    const draft = await tab();
    for (const name of ["M", "Mi", "Mill"]) draft.edit(rename(name), { group: "name" });
    await clock.advance(2000);
    draft.edit(rename("Mills"), { group: "name" });
    const names = ["undo", "undo", "redo"].map((direction) => draft.travel(direction).campaign.name);
    expect(names).toEqual(["Mill", MILL.name, "Mill"]);
    draft.edit(addNpc("cat"));
    expect(draft.state.canRedo).toBe(false);
  });
});

describe("two tabs", () => {
  test("keep each other's work on one scene, and both rewritings of its notes", async () => {
    const { tab, stored } = await desk();
    const [left, right] = [await tab(), await tab()];
    left.edit(({ scenes: [yard] }) => Object.assign(yard, { notes: "Left", walls: [], name: "Yard" }));
    right.edit(({ scenes: [yard] }) => Object.assign(yard, { notes: "Right", dark: false }));
    right.edit((campaign) => duplicate(campaign, "yard", "pit", "second-pit"));
    await left.flush();
    await right.flush();
    const [yard] = (await stored()).scenes;
    expect(yard).toMatchObject({ name: "Yard", dark: false, notes: "Right\n\nLeft", walls: [] });
    expect(byId(yard.traps, "second-pit")).toMatchObject({ label: "Яма", at: [90, 50] });
  });

  test("lose no addition and revive no deletion, in any order and on any line", async () => {
    const step = fc.record({
      by: fc.nat(1),
      does: fc.constantFrom("add", "add", "delete", "save", "save"),
      line: fc.constantFrom("up", "up", "down", "loses answers"),
    });
    const play = async (steps) => {
      const browser = await desk();
      const tabs = [await browser.tab(), await browser.tab()];
      const own = [["miller"], []];
      for (const [index, { by, does, line }] of steps.entries()) {
        browser.line = line;
        if (does === "save") await tabs[by].flush();
        else if (does === "delete") tabs[by].edit((campaign) => remove(campaign, undefined, own[by].pop() ?? ""));
        else if (tabs[by].edit(addNpc(`n${index}`))) own[by].push(`n${index}`);
      }
      browser.line = "up";
      for (const tab of tabs) expect(await tab.flush()).toBe(true);
      expect(npcsOf(await browser.stored())).toEqual(own.flat().sort());
    };
    const plans = fc.array(step, { minLength: 8, maxLength: 16 });
    await fc.assert(fc.asyncProperty(plans, play), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });
  });
});
