import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { TestClock } from "../../../../live/testing/clock.ts";
import { byId } from "../../../campaign/cards.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { sample } from "../../../campaign/testing/files.ts";
import { openClub } from "../../../server/testing/club.ts";
import { addTo, duplicate, remove } from "../changes.ts";
import { CampaignAutosave } from "./campaign-autosave.ts";

const MILL = JSON.parse(sample("records-v1.json")).find(({ kind }) => kind === "campaign").data.campaign;
const UNREACHABLE = { ok: false, code: "unreachable", message: "" };

const club = await openClub();
afterAll(() => club.close());

/** A campaign on a real server, and one browser whose tabs edit it over a line that the test can cut. */
async function openBrowser() {
  const id = await club.campaign(MILL);
  const path = `/api/campaigns/${id}`;
  const kept = new Map();
  const memory = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => !browser.full && Boolean(kept.set(key, value)),
  };
  const ask = async (method, body) => {
    const { line } = browser;
    browser.requests++;
    if (line === "down") return UNREACHABLE;
    const reply = await club.api(method, path, body);
    if (line === "loses answers") return UNREACHABLE;
    return reply.status === 200 ? { ok: true, value: reply.body } : { ok: false, ...reply.body };
  };
  const browser = {
    id,
    kept,
    line: "up",
    full: false,
    requests: 0,
    clock: new TestClock(),
    stored: async () => (await club.must("GET", path)).campaign,
    async tab() {
      const calls = { load: () => ask("GET"), save: (body) => ask("PUT", body) };
      return new CampaignAutosave(id, await club.must("GET", path), { ...calls, memory, clock: browser.clock });
    },
  };
  return browser;
}

const rename = (name) => (campaign) => Object.assign(campaign, { name });
const addNpc = (id) => (campaign) => addTo(campaign, "npcs", { id, name: id, picture: null });
const npcsOf = ({ npcs }) => npcs.map(({ id }) => id).sort();

describe("edits save themselves", () => {
  test("a moment after they are made", async () => {
    const { tab, clock, stored } = await openBrowser();
    const editor = await tab();
    editor.edit(rename("New mill"));
    expect(editor.state.saved).toBe(false);
    await clock.advance(400);
    expect([editor.state.saved, (await stored()).name]).toEqual([true, "New mill"]);
  });

  test.each(["down", "loses answers"])("once the line that was %s is back", async (line) => {
    const browser = Object.assign(await openBrowser(), { line });
    const editor = await browser.tab();
    editor.edit(addNpc("cat"));
    await browser.clock.advance(400);
    expect(editor.state).toMatchObject({ saved: false, kept: true, trouble: { kind: "failed" } });
    editor.travel("undo");
    editor.edit(addNpc("dog"));
    browser.line = "up";
    await browser.clock.advance(3000);
    expect([editor.state.trouble, npcsOf(await browser.stored())]).toEqual([null, ["dog", "miller"]]);
  });

  test("from the next tab, if theirs was closed with no connection", async () => {
    const { tab, stored } = await openBrowser();
    (await tab()).edit((campaign) => remove(campaign, "yard", "pit"));
    await (await tab()).flush();
    expect((await stored()).scenes).toEqual([{ ...MILL.scenes[0], traps: [] }, MILL.scenes[1]]);
  });

  test("from the storage of release 1", async () => {
    const { id, kept, tab, stored } = await openBrowser();
    const base = { ...MILL, scenes: [], cards: [], choices: [], npcs: [], players: [], tokens: [], materials: [] };
    kept.set(`storyhall unsent 1 ${id}`, JSON.stringify({ tab: { base, mine: { ...base, name: "Left behind" } } }));
    await (await tab()).flush();
    expect([await stored(), [...kept.values()]]).toEqual([{ ...MILL, name: "Left behind" }, ["{}"]]);
  });

  test("from the next tab, with what was undone after a lost answer", async () => {
    const browser = Object.assign(await openBrowser(), { line: "loses answers" });
    const editor = await browser.tab();
    editor.edit(addNpc("cat"));
    await editor.flush();
    editor.travel("undo");
    browser.line = "up";
    await (await browser.tab()).flush();
    expect(await browser.stored()).toEqual(MILL);
  });

  test("but restored ones replace newer work only when the GM says so", async () => {
    const { tab, stored } = await openBrowser();
    const [closed, open] = [await tab(), await tab()];
    closed.edit(rename("Older"));
    closed.edit(addNpc("cat"));
    open.edit(rename("Newer"));
    await open.flush();
    const next = await tab();
    expect([await next.flush(), next.state.trouble]).toEqual([false, { kind: "conflict", names: ["Newer"] }]);
    next.choose("theirs");
    await next.flush();
    expect([(await stored()).name, npcsOf(await stored())]).toEqual(["Newer", ["cat", "miller"]]);
    next.travel("undo");
    expect(next.state.document.name).toBe("Older");
  });

  test("and it is known when the browser cannot keep them", async () => {
    const editor = await Object.assign(await openBrowser(), { full: true }).tab();
    editor.edit(addNpc("cat"));
    expect(editor.state).toMatchObject({ saved: false, kept: false });
  });

  test("until the campaign turns out to be deleted", async () => {
    const browser = await openBrowser();
    const editor = await browser.tab();
    await club.must("DELETE", `/api/campaigns/${browser.id}`);
    for (const npc of ["cat", "dog"]) {
      editor.edit(addNpc(npc));
      await browser.clock.advance(60_000);
    }
    expect([editor.state.trouble, browser.requests]).toEqual([{ kind: "gone" }, 1]);
  });

  test("and one past a limit is refused, so that it cannot block the rest", async () => {
    const editor = await (await openBrowser()).tab();
    const crowd = (length, from) => (campaign) => {
      for (let index = from; index < length; index++) addNpc(`n${index}`)(campaign);
    };
    expect(editor.edit(rename("x".repeat(LIMITS.name + 1)))).toBe(false);
    expect(editor.edit(crowd(LIMITS.entries, 1))).toBe(true);
    expect(editor.edit(addNpc("one-more"))).toBe(false);
    expect(await editor.flush()).toBe(true);
  });
});

describe("undo", () => {
  test.each(["watchman", "miller", "yard", "at-night", "gate"])(
    "of deleting %s brings back all of its data, and all that went with it",
    async (id) => {
      const { tab, stored } = await openBrowser();
      const editor = await tab();
      editor.edit((campaign) => remove(campaign, "yard", id));
      await editor.flush();
      expect(JSON.stringify(await stored())).not.toContain(`"${id}"`);
      editor.travel("undo");
      await editor.flush();
      expect(await stored()).toEqual(MILL);
    },
  );

  test("takes a run of typing as one step, and a new edit ends redo", async () => {
    const { tab, clock } = await openBrowser();
    const editor = await tab();
    for (const name of ["M", "Mi", "Mill"]) editor.edit(rename(name), { group: "name" });
    await clock.advance(2000);
    editor.edit(rename("Mills"), { group: "name" });
    const names = ["undo", "undo", "redo"].map((direction) => {
      editor.travel(direction);
      return editor.state.document.name;
    });
    expect(names).toEqual(["Mill", MILL.name, "Mill"]);
    editor.edit(addNpc("cat"));
    expect(editor.state.canRedo).toBe(false);
  });
});

describe("two tabs", () => {
  test("keep each other's work on one scene, and both rewritings of its notes", async () => {
    const { tab, stored } = await openBrowser();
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
      const browser = await openBrowser();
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
