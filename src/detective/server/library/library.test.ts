import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Refused } from "../../../access/refused.ts";
import { Work } from "../../../platform/work/work.ts";
import { CASE, openVenue } from "../../../server/testing/venue.ts";
import { withZip } from "../../../store/archive.ts";
import { sample, swap, unzipCase, zipOf } from "../../case/testing/sample.ts";
import { playNight } from "../rehearsal/night.ts";
import { DRAFT, FIGURES, ORDER, PROGRESS, PUBLISHED, RULING } from "./records.ts";
import frozen from "./samples/records-1.json" with { type: "json" };
import frozen2 from "./samples/records-2.json" with { type: "json" };
import * as tasks from "./tasks.ts";

const venue = await openVenue();
afterAll(venue.close);

let people = 0;
async function person(role) {
  const account = await venue.account(`${role} ${++people}`, role);
  const { cookie } = account;
  const send = async (method, path, body) => {
    const raw = body instanceof Uint8Array;
    const response = await (raw
      ? fetch(`${venue.origin}/api/${path}`, { method, body, headers: { cookie, "content-type": "application/zip" } })
      : venue.request(method, `/api/${path}`, { cookie, body }));
    const value = await response.json();
    return response.ok ? value : `${response.status} ${value.code}`;
  };
  const fetched = (path, headers) => venue.request("GET", `/api/${path}`, { cookie, headers });
  const bytes = async (path) => new Uint8Array(await (await fetched(path)).arrayBuffer());
  return { ...account, send, fetched, bytes, get: (path) => send("GET", path) };
}

const zipped = (id, ...changes) =>
  zipOf(sample({ "case.yaml": [swap("id: night-ferry", `id: ${id}`), ...changes] }).files);
const cardOf = async (reader, id) => (await reader.get("cases")).find((card) => card.id === id);
const imported = async (author, id, ...changes) =>
  (await author.send("POST", "drafts/import", await zipped(id, ...changes))).draft;
/** Knowingly replaces whatever has the id. */
async function publish(author, id, ...changes) {
  return author.send("POST", `drafts/${await imported(author, id, ...changes)}/publish`, {
    replace: await cardOf(author, id),
  });
}
const DAY = swap("en: The Night Ferry", "en: The Day Ferry");
const titleOf = async (reader, id) => (await cardOf(reader, id)).editions[1].title;
const edit = async (author, id) => (await author.send("POST", "drafts", { copy: id })).id;

describe("an order", () => {
  const wish = { theme: "Ferry", setting: "", difficulty: "hard", date: "2031-05-09" };

  test("is open again when its author's access ends or its case is removed, and a zip delivers it", async () => {
    const [host, ann, bob] = await Promise.all(["host", "author", "author"].map(person));
    const { id: order } = await host.send("POST", "orders", wish);
    const progress = async () => (await host.get("orders"))[0].progress;
    const deliver = async (author, id) => author.send("POST", `drafts/import?order=${order}`, await zipped(id));
    await ann.send("POST", "drafts", { title: "Ferry", languages: ["en"], order });
    const { draft: lost } = await deliver(ann, "too-late");
    expect([await progress(), await deliver(bob, "ordered")]).toMatchObject([{ draft: lost }, "409 order-taken"]);

    await venue.server.access.accounts.close(ann.id);
    expect(await progress()).toEqual({ state: "ordered" });
    const { draft } = await deliver(bob, "ordered");
    await venue.server.access.accounts.reopen(ann.id);
    await ann.send("POST", `drafts/${lost}/publish`);
    expect(await progress()).toMatchObject({ state: "in-work", draft });

    await bob.send("POST", `drafts/${draft}/publish`);
    expect(await progress()).toMatchObject({ state: "delivered", case: "ordered", author: { name: bob.name } });
    await bob.send("DELETE", "cases/ordered");
    await publish(ann, "ordered");
    expect(await progress()).toEqual({ state: "ordered" });
    await host.send("DELETE", `orders/${order}`);
  });

  test("stays delivered when edits that came too late for publishing are discarded", async () => {
    const [host, ann] = await Promise.all(["host", "author"].map(person));
    const { id: order } = await host.send("POST", "orders", wish);
    const { id } = await ann.send("POST", "drafts", { title: "Ferry", languages: ["en"], order });
    const draft = await ann.get(`drafts/${id}`);
    const { records } = venue.server.store;
    vi.spyOn(records, "remove").mockImplementationOnce(async (...removal) => {
      await ann.send("PUT", `drafts/${id}`, { ...draft, texts: { ...draft.texts, "late.md": "Late" } });
      return records.remove(...removal);
    });
    const published = await ann.send("POST", `drafts/${id}/publish`);
    expect(await ann.send("DELETE", `drafts/${id}`)).toEqual({});
    expect(await host.get("orders")).toMatchObject([{ progress: { state: "delivered", case: published.id } }]);
    await host.send("DELETE", `orders/${order}`);
  });

  test("is ordered, taken by one author, given back, and delivered", async () => {
    const [host, stranger, ann, bob] = await Promise.all(["host", "host", "author", "author"].map(person));
    const { id: order } = await host.send("POST", "orders", wish);
    const progress = async () => (await host.get("orders"))[0].progress;
    const take = (author) => author.send("POST", "drafts", { title: "Ferry", languages: ["en"], order });
    expect([await progress(), await stranger.get("orders")]).toEqual([{ state: "ordered" }, []]);
    expect(await stranger.send("DELETE", `orders/${order}`)).toBe("404 not-found");

    const first = await take(ann);
    expect([await take(bob), await bob.get("drafts")]).toEqual(["409 order-taken", []]);
    expect(await progress()).toMatchObject({ state: "in-work", author: { name: ann.name } });
    await ann.send("DELETE", `drafts/${first.id}`);
    expect(await progress()).toEqual({ state: "ordered" });

    const { id } = await bob.send("POST", `drafts/${(await take(bob)).id}/publish`);
    expect(await progress()).toMatchObject({ state: "delivered", case: id });
    expect(await cardOf(host, id)).toMatchObject({
      author: bob.name,
      editions: [{ title: "Ferry", difficulty: "hard", language: "en" }],
    });
  });
});

describe("a draft", () => {
  test("is its author's alone, and a stale window cannot overwrite it", async () => {
    const [ann, bob, host] = await Promise.all(["author", "author", "host"].map(person));
    const path = `drafts/${(await ann.send("POST", "drafts", { title: "Mine", languages: ["ru"] })).id}`;
    expect([await bob.get(path), await host.get(path)]).toEqual(["404 not-found", "403 forbidden"]);
    const draft = await ann.get(path);
    const save = (file, text) => ann.send("PUT", path, { ...draft, texts: { ...draft.texts, [file]: text } });
    expect(await save("../notes.md", "out of the folder")).toBe("400 malformed");
    expect([await save("notes.md", "one"), await save("notes.md", "one")]).toEqual(Array(2).fill({ revision: 2 }));
    expect(await save("notes.md", "two")).toBe("409 draft-changed");
    expect((await ann.get(path)).texts["notes.md"]).toBe("one");
  });

  test("is imported whole or not at all, and never published while broken", async () => {
    const ann = await person("author");
    const broken = await zipped("broken", swap("decoy: nora", "decoy: norah"));
    const newer = await zipped("newer", swap("format: 1", "format: 3"));
    const send = (zip, query = "") => ann.send("POST", `drafts/import${query}`, zip);
    expect(await send(broken)).toMatchObject({ draft: null, findings: [{ code: "CASE_REFERENCE" }] });
    expect(await send(newer, "?keep=broken")).toMatchObject({ draft: null, findings: [{ code: "CASE_NEWER" }] });
    expect(await send(broken.subarray(0, 5000))).toBe("422 mistake");
    expect(await ann.send("POST", "drafts/media", Buffer.from("<html>"))).toBe("422 not-media");
    expect(await ann.get("drafts")).toEqual([]);

    const { draft } = await send(broken, "?keep=broken");
    expect(await ann.send("POST", `drafts/${draft}/publish`)).toBe("422 case-not-ready");
    expect(await cardOf(ann, "broken")).toBeUndefined();
  });
});

describe("the library", () => {
  test("exports a case as it was imported, and keeps it from other authors", async () => {
    const [ann, bob] = await Promise.all(["author", "author"].map(person));
    await publish(ann, "anns");
    const filesOf = async (zip) => Object.fromEntries((await unzipCase(zip)).files.map(([k, v]) => [k, String(v)]));
    expect(await filesOf(await bob.bytes("cases/anns/zip"))).toEqual(await filesOf(await zipped("anns")));
    expect([await publish(bob, "anns"), await publish(bob, CASE)]).toEqual(Array(2).fill("409 case-id-taken"));
    expect(await bob.send("DELETE", "cases/anns")).toBe("403 forbidden");
    expect((await bob.fetched("cases/anns/cover")).headers.get("content-security-policy")).toMatch(/^sandbox;/);
  });

  test("is listed without solving, and a case that is too slow to solve fails only its own checks", async () => {
    const owner = await person("owner");
    await publish(owner, "slow");
    const { run } = Work.prototype;
    const tooSlow = new Refused(422, "check-too-slow");
    const ran = vi.spyOn(Work.prototype, "run").mockImplementation(function (task, ...rest) {
      return task === tasks.check || task === tasks.eliminations
        ? Promise.reject(tooSlow)
        : run.call(this, task, ...rest);
    });
    onTestFinished(() => ran.mockRestore());
    await venue.restart();
    expect([await titleOf(owner, "slow"), ran.mock.calls]).toEqual(["The Night Ferry", []]);
    expect(await owner.get("cases/slow")).toBe("422 check-too-slow");
    const { id } = await owner.send("POST", "games", { case: "slow", language: "en" });
    expect(await owner.get(`games/${id}/preparation`)).toMatchObject({ verdicts: null });
    expect(await owner.send("DELETE", "cases/slow")).toEqual({});
  });

  test("gives a game the eliminations of its case, in its language, and a shipped case's without solving", async () => {
    const owner = await person("owner");
    await publish(owner, "staged");
    const copyOf = async (body) => owner.get(`games/${(await owner.send("POST", "games", body)).id}/preparation`);
    const published = await copyOf({ case: "staged", language: "ru" });
    expect(published.verdicts.ok).toBe(true);
    expect(published.case.eliminations).toMatchObject([
      { suspect: "s3", evidence: [{ document: "d4", quote: "Платье и волосы Ады совершенно сухие" }] },
      { suspect: "s1" },
    ]);
    const ran = vi.spyOn(Work.prototype, "run");
    onTestFinished(() => ran.mockRestore());
    await copyOf({ case: "staged", language: "en" });
    expect((await copyOf({ case: CASE, language: "en" })).case.eliminations).toHaveLength(4);
    expect(ran.mock.calls.filter(([task]) => task === tasks.eliminations)).toEqual([]);
  });

  test("sends a part of a clip from a case, a draft and a game", async () => {
    const owner = await person("owner");
    await publish(owner, "ranged");
    const { media } = await owner.get(`drafts/${await edit(owner, "ranged")}`);
    const game = `games/${(await owner.send("POST", "games", { case: "ranged", language: "en" })).id}`;
    const { voice } = (await owner.get(`${game}/preparation`)).case.stages[3].briefing[1];
    const [query, { hash }] = ["?path=media/mate.mp3", media["media/mate.mp3"]];
    for (const path of [`cases/ranged/media${query}`, `drafts/media/${hash}${query}`, `${game}/media/${voice}`]) {
      const reply = await owner.fetched(path, { range: "bytes=0-2" });
      expect([reply.status, reply.headers.get("content-type"), await reply.text()], path).toEqual([
        206,
        "audio/mpeg",
        "ID3",
      ]);
    }
  });

  test("a damaged case, draft, order or ruling fails no list, and can be deleted", async () => {
    const owner = await person("owner");
    const { records } = venue.server.store;
    const cut = { data: '{"te', bytes: 4, summary: null, files: "" };
    for (const kind of [PUBLISHED, DRAFT, ORDER, PROGRESS, FIGURES])
      await records.insert(kind, "cut", cut, { owner: owner.id, slug: "cut" });
    await records.insert(RULING, `${CASE}/cut`, cut);
    expect([await cardOf(owner, CASE), await owner.get(`cases/${CASE}/rulings`)]).toMatchObject([{ id: CASE }, []]);
    for (const list of ["cases", "drafts", "orders"])
      expect(await owner.get(list)).toContainEqual(expect.objectContaining({ id: "cut", problem: "damaged" }));
    for (const list of ["cases", "drafts"]) expect(await owner.get(`${list}/cut`)).toBe("422 record-damaged");
    for (const list of ["cases", "drafts", "orders"]) expect(await owner.send("DELETE", `${list}/cut`)).toEqual({});
  });

  test("tells nothing to a visitor who is not signed in", async () => {
    const paths = ["cases", `cases/${CASE}`, `cases/${CASE}/zip`, `cases/${CASE}/media?path=media/cover.svg`, "orders"];
    for (const path of paths) expect((await venue.request("GET", `/api/${path}`)).status, path).toBe(401);
  });

  test("a case's rulings outlive an edit, and go with the case", async () => {
    const owner = await person("owner");
    await publish(owner, "ruled");
    const { identity } = await cardOf(owner, "ruled");
    const rule = () => venue.server.store.records.put(RULING, `${identity}/facts/answer`, frozen[RULING.name]);
    await rule();
    await publish(owner, "ruled", DAY);
    expect(await owner.get("cases/ruled/rulings")).toMatchObject([{ id: "facts/answer", answer: "For the money" }]);
    await owner.send("DELETE", "cases/ruled");
    expect(await venue.server.store.records.list(RULING, identity)).toEqual([]);
    // A game of the removed case may still file one.
    await rule();
    await publish(owner, "ruled");
    expect(await owner.get("cases/ruled/rulings")).toEqual([]);
  });

  test("a game keeps its own copy when the case is edited or withdrawn", async () => {
    const [ann, host] = await Promise.all(["author", "host"].map(person));
    await publish(ann, "edited");
    const game = `games/${(await host.send("POST", "games", { case: "edited", language: "en" })).id}`;
    const before = await host.get(`${game}/preparation`);
    expect(before.verdicts.ok).toBe(true);

    await publish(ann, "edited", DAY);
    expect((await cardOf(host, "edited")).editions[1].title).toBe("The Day Ferry");
    expect(await host.get(`${game}/preparation`)).toEqual({ ...before, verdicts: null });
    await ann.send("DELETE", "cases/edited");
    expect(await host.bytes(`${game}/media/${before.case.cover}`)).toEqual(
      Uint8Array.from(sample().get("media/cover.svg")),
    );
    expect(await host.bytes(`${game}/cover`)).toEqual(Uint8Array.from(sample().get("media/cover.svg")));
    const { entries } = await withZip(
      await host.bytes(`${game}/audio`),
      { maxFiles: 9, maxBytes: 1e6 },
      async (zip) => zip,
    );
    expect(entries.map(({ path }) => path)).toEqual(["3-brief-3-02.mp3"]);
    expect(await (await person("host")).get(`${game}/preparation`)).toBe("404 not-found");
  });

  test("a case can be swapped until the lobby opens", async () => {
    const host = await person("host");
    const settings = { venue: "The Anchor" };
    const { id, code } = await host.send("POST", "games", { case: CASE, language: "en", settings });
    const swapTo = (other) => host.send("PUT", `games/${id}/case`, { case: other, language: "ru" });
    expect(await swapTo("giant-pumpkin")).toEqual({});
    expect(await host.bytes(`games/${id}/cover`)).toEqual(await host.bytes("cases/giant-pumpkin/cover"));
    await (await venue.seat(id, "host", host.cookie)).send({ type: "next", from: "DRAFT" });
    expect(await swapTo(CASE)).toBe("409 lobby-open");
    expect(await host.get(`games/${id}/preparation`)).toMatchObject({
      code,
      settings,
      case: { id: "giant-pumpkin", language: "ru" },
    });
  });
});

describe("publishing", () => {
  test("two copies of one case get two ids, and a case with the same id is replaced only knowingly", async () => {
    const [ann, owner] = await Promise.all(["author", "owner"].map(person));
    await publish(ann, "shared");
    const bob = await person("author");
    const copies = [await edit(bob, "shared"), await edit(bob, "shared")];
    const ids = await Promise.all(
      copies.map(async (id) => (await bob.get(`drafts/${id}`)).texts["case.yaml"].match(/^id: (.+)/m)[1]),
    );
    expect(new Set([...ids, "shared"]).size).toBe(3);

    const path = `drafts/${await imported(owner, "shared", DAY)}`;
    const refused = await venue.request("POST", `/api/${path}/publish`, owner);
    const when = new Date(venue.clock.now()).toISOString().slice(0, 10);
    expect(await refused.json()).toEqual({
      code: "case-changed",
      message: expect.stringContaining(`${ann.name}, ${when}`),
    });
    const { rival } = await owner.get(`${path}/check`);
    expect(rival).toMatchObject({ by: ann.name, changedAt: venue.clock.now(), mayReplace: true });
    expect(await owner.send("POST", `${path}/publish`, { id: rival.freeId })).toEqual({ id: rival.freeId });
    expect([await titleOf(ann, "shared"), await titleOf(ann, rival.freeId)]).toEqual([
      "The Night Ferry",
      "The Day Ferry",
    ]);
    expect((await ann.get(`cases/${rival.freeId}`)).case.id).toBe(rival.freeId);
  });

  test("Edit returns to the open draft, which does not revert newer work unasked, and a replaced version comes back", async () => {
    const [ann, owner] = await Promise.all(["author", "owner"].map(person));
    await publish(ann, "twice");
    const first = await cardOf(ann, "twice");
    const [draft, again] = await Promise.all([edit(ann, "twice"), edit(ann, "twice")]);
    expect(again).toBe(draft);
    await publish(owner, "twice", DAY);
    const send = (replace) => ann.send("POST", `drafts/${draft}/publish`, { replace });
    expect([await send(), await send(first)]).toEqual(Array(2).fill("409 case-changed"));
    const { rival } = await ann.get(`drafts/${draft}/check`);
    expect([rival.by, await send(rival), await titleOf(ann, "twice")]).toEqual([
      owner.name,
      { id: "twice" },
      "The Night Ferry",
    ]);

    expect(await ann.get("cases/twice/versions")).toMatchObject([
      { revision: 2, by: owner.name },
      { revision: 1, by: ann.name },
    ]);
    const bringBack = (revision, replace) => ann.send("POST", "cases/twice/bring-back", { revision, replace });
    const seen = await cardOf(ann, "twice");
    expect([await bringBack(2, seen), await bringBack(2, seen), await bringBack(1, seen)]).toEqual([
      {},
      {},
      "409 case-changed",
    ]);
    expect(await cardOf(ann, "twice")).toMatchObject({ identity: first.identity, revision: 4, author: ann.name });
    expect((await ann.get("cases/twice?language=en")).case.title).toBe("The Day Ferry");
  });

  test("a double click and a later repeat get the first answer, and the other tab carries on from the case", async () => {
    const [ann, bob] = await Promise.all(["author", "author"].map(person));
    await publish(ann, "clicked");
    const draft = await edit(ann, "clicked");
    const send = (author) => author.send("POST", `drafts/${draft}/publish`);
    expect([...(await Promise.all([send(ann), send(ann)])), await send(ann)]).toEqual(Array(3).fill({ id: "clicked" }));
    expect([await send(bob), (await cardOf(ann, "clicked")).revision]).toEqual(["404 not-found", 2]);

    const revive = (author, more) => author.send("POST", "drafts", { revive: draft, title: "Mine", ...more });
    const { identity } = await cardOf(ann, "clicked");
    expect(await ann.get(`drafts/${(await revive(ann)).id}`)).toMatchObject({
      source: { identity, revision: 2 },
      media: sample().media,
    });
    expect(await revive(bob)).toBe("404 not-found");
    const own = { texts: { "notes.md": "Unsent" }, media: {} };
    expect(await bob.get(`drafts/${(await revive(bob, own)).id}`)).toMatchObject({
      ...own,
      title: "Mine",
      source: null,
    });
    expect(await revive(bob, { ...own, media: { "a.png": { hash: "0".repeat(64), size: 1 } } })).toBe("400 malformed");
  });

  test("a draft of the released version replaces its case once the author has confirmed", async () => {
    const ann = await person("author");
    await publish(ann, "older");
    const { texts, media } = await ann.get(`drafts/${await imported(ann, "older", DAY)}`);
    const data = JSON.stringify({ ...frozen[DRAFT.name], texts, media });
    await venue.server.store.records.insert(
      { ...DRAFT, version: 1 },
      "old",
      { data, bytes: 0, summary: null, files: "" },
      { owner: ann.id },
    );
    expect(await ann.send("POST", "drafts/old/publish")).toBe("409 case-changed");
    await ann.send("POST", "drafts/old/publish", { replace: (await ann.get("drafts/old/check")).rival });
    expect(await titleOf(ann, "older")).toBe("The Day Ferry");
  });

  test("a new case inherits no night, report or ruling from a removed one with its id", async () => {
    const [ann, bob, host] = await Promise.all(["author", "author", "owner"].map(person));
    await publish(ann, "reused");
    // A venue's games are of one shipped case, so it is handed this one instead.
    const made = await host.send("POST", "games", { case: "reused", language: "en" });
    const request = vi.spyOn(venue, "request").mockResolvedValueOnce(Response.json(made));
    const { id, ...game } = await venue.game({ host }).finally(() => request.mockRestore());
    const [owls] = [await game.team("Owls"), await game.team("Foxes")];
    await game.goTo("STAGE_4/play");
    await owls.until(({ room: { position } }) => position.stage === 4 && position.step === "play");
    await game.write(owls, "hand-in", { who: { option: game.case.canon.who }, how: { text: "With a push" } });
    await game.goTo("FINAL");
    await expect.poll(() => host.get("cases/reused/rulings")).toMatchObject([{ answer: "With a push" }]);
    expect([(await cardOf(host, "reused")).badges.plays, (await ann.get(`games/${id}/report`)).teams]).toEqual([1, 1]);

    await ann.send("DELETE", "cases/reused");
    await publish(bob, "reused");
    expect(await cardOf(host, "reused")).toMatchObject({ badges: { plays: 0 }, played: [] });
    expect(await host.get("cases/reused/rulings")).toEqual([]);
    expect([await bob.get("cases/reused/nights"), await bob.get(`games/${id}/report`)]).toEqual([[], "404 not-found"]);
  });
});

test("a finished night gives badges and a report, and a rehearsal gives none", async () => {
  const [host, stranger, author] = await Promise.all(["host", "host", "author"].map(person));
  const game = await venue.game({ host, settings: { venue: "The Anchor", date: "2031-05-09" } });
  const { canon, decoy, suspects } = game.case;
  const [owls, foxes] = [await game.team("Owls"), await game.team("Foxes"), await game.team("No-show")];
  const play = async (stage, ...forms) => {
    await game.goTo(`STAGE_${stage}/play`);
    for (const [index, team] of [owls, foxes].entries()) {
      await team.until(({ room: { position } }) => position.stage === stage && position.step === "play");
      expect(await game.write(team, "hand-in", forms[index])).toMatchObject({ ok: true });
    }
  };
  await play(3, { bet: { option: decoy } }, { bet: { option: decoy } });
  await play(4, { who: { option: canon.who } }, { who: { option: decoy } });
  expect((await cardOf(host, CASE)).badges).toEqual({ plays: 0, solveRate: null, rating: null });
  expect(await host.get(`games/${game.id}/report`)).toBe("409 not-finished");
  await game.goTo("FINAL");
  expect((await cardOf(host, CASE)).badges).toEqual({ plays: 1, solveRate: 0.5, rating: null });
  await game.must(owls, { type: "rate", stars: 5 });
  await game.must(foxes, { type: "rate", stars: 4 });

  const [, played] = venue.server.games.detective.library.find(({ id }) => id === CASE).editions;
  await playNight({ origin: venue.origin, session: host.session, case: played, teams: 2, phones: 1, seed: 1 });
  const badges = { plays: 1, solveRate: 0.5, rating: 4.5 };
  expect(await cardOf(host, CASE)).toMatchObject({ badges, played: [{ venue: "The Anchor", date: "2031-05-09" }] });
  expect(await cardOf(stranger, CASE)).toMatchObject({ badges, played: [] });

  const report = await author.get(`games/${game.id}/report`);
  const { name } = suspects.find(({ id }) => id === decoy);
  expect(report.suspects).toContainEqual({ name, part: "decoy", bets: 2, sure: 0, accusations: 1 });
  const who = report.fields.find(({ id }) => id === "who");
  expect(who).toMatchObject({ right: 1, wrong: 1, blank: 0, mistakes: [{ text: name, teams: 1 }] });
  expect(JSON.stringify(report)).not.toMatch(/Owls|Foxes/);
  expect(await stranger.get(`games/${game.id}/report`)).toBe("404 not-found");
  expect([await author.get(`cases/${CASE}/nights`), await stranger.get(`cases/${CASE}/nights`)]).toMatchObject([
    [{ id: game.id, teams: 2, solved: 1 }],
    [],
  ]);
});

test.each([PUBLISHED, DRAFT, ORDER, PROGRESS, FIGURES, RULING])("a stored $name of version 1 opens", async (kind) => {
  const { records } = venue.server.store;
  await records.put({ ...kind, version: 1 }, "frozen", frozen[kind.name]);
  const upgraded = kind === DRAFT && { changedAt: undefined, source: null };
  expect(await records.get(kind, "frozen")).toEqual({ ...frozen[kind.name], ...upgraded });
  await records.put({ ...kind, version: kind.version + 1 }, "frozen", {});
  await expect(records.get(kind, "frozen")).rejects.toThrow("newer Storyhall");
  await records.remove(kind, "frozen");
});

test.each([PUBLISHED, DRAFT])("a stored $name of version 2 opens", async (kind) => {
  const { records } = venue.server.store;
  await records.put({ ...kind, version: 2 }, "frozen", frozen2[kind.name]);
  expect(await records.get(kind, "frozen")).toEqual(frozen2[kind.name]);
  await records.remove(kind, "frozen");
});
