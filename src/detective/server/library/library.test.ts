import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { readZip, writeZip } from "../../../platform/media/zip.ts";
import { CASE, openVenue } from "../../../server/testing/venue.ts";
import { unzipCase } from "../../case/folder.ts";
import { sample, swap } from "../../case/testing/sample.ts";
import { playNight } from "../rehearsal/night.ts";
import { Checker } from "./checker.ts";
import { Drafts } from "./drafts.ts";
import { DRAFT, FIGURES, ORDER, PROGRESS, PUBLISHED, RULING } from "./records.ts";
import frozen from "./samples/records-1.json" with { type: "json" };
import { Shelf } from "./shelf.ts";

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
  const fetched = (path) => venue.request("GET", `/api/${path}`, { cookie });
  const bytes = async (path) => new Uint8Array(await (await fetched(path)).arrayBuffer());
  return { ...account, send, fetched, bytes, get: (path) => send("GET", path) };
}

const zipped = (id, ...changes) =>
  writeZip(sample({ "case.yaml": [swap("id: night-ferry", `id: ${id}`), ...changes] }).files);
async function publish(author, id, ...changes) {
  const { draft } = await author.send("POST", "drafts/import", await zipped(id, ...changes));
  return author.send("POST", `drafts/${draft}/publish`);
}
const cardOf = async (reader, id) => (await reader.get("cases")).find((card) => card.id === id);

describe("an order", () => {
  const wish = { theme: "Ferry", setting: "", difficulty: "hard", date: "2031-05-09" };

  test("stays delivered when edits that came too late for publishing are discarded", async () => {
    const [host, ann] = await Promise.all(["host", "author"].map(person));
    const { id: order } = await host.send("POST", "orders", wish);
    const { id } = await ann.send("POST", "drafts", { title: "Ferry", languages: ["en"], order });
    const published = await ann.get(`drafts/${id}`);
    await ann.send("PUT", `drafts/${id}`, { ...published, texts: { ...published.texts, "late.md": "Late" } });
    await new Drafts(venue.server.store.records, venue.clock).deliver(ann, published, "ferry");
    expect(await ann.send("DELETE", `drafts/${id}`)).toEqual({});
    expect(await host.get("orders")).toMatchObject([{ progress: { state: "delivered", case: "ferry" } }]);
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
    const newer = await zipped("newer", swap("format: 1", "format: 2"));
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

  test("a case's identity is never reused, an unseen version is not replaced, and a replaced one comes back", async () => {
    const [ann, checker] = [{ ...(await person("author")), role: "author" }, new Checker()];
    onTestFinished(() => checker.close());
    const shelf = new Shelf(venue.server.store, checker, []);
    const card = async () => (await shelf.cards()).find(({ id }) => id === "twice");
    await publish(ann, "twice");
    const seen = await card();
    const draft = await ann.get(`drafts/${(await ann.send("POST", "drafts", { copy: "twice" })).id}`);
    expect(draft.source).toEqual({ identity: seen.identity, revision: 1 });

    await publish(ann, "twice", swap("en: The Night Ferry", "en: The Day Ferry"));
    for (const version of [seen, null]) {
      const late = shelf.publish(ann, "twice", draft, [], { seen: version });
      await expect(late).rejects.toMatchObject({ refusal: "record-changed" });
    }
    expect(await shelf.versions(ann, "twice")).toMatchObject([{ revision: 1, value: seen.value }]);
    await shelf.bringBack(ann, "twice", 2, 1, 0);
    expect(await card()).toMatchObject({ identity: seen.identity, revision: 3, value: seen.value });
    expect((await cardOf(ann, "twice")).editions[1].title).toBe("The Night Ferry");

    await ann.send("DELETE", "cases/twice");
    await publish(ann, "twice");
    expect((await card()).identity).not.toBe(seen.identity);
  });

  test("a damaged case, draft, order or ruling fails no list, and can be deleted", async () => {
    const owner = await person("owner");
    const { records } = venue.server.store;
    const cut = { data: '{"te', bytes: 4, summary: null, files: "" };
    for (const kind of [PUBLISHED, DRAFT, ORDER, PROGRESS, FIGURES])
      await records.insert(kind, "cut", cut, { owner: owner.id, slug: "cut" });
    await records.insert(RULING, `${CASE}/cut`, cut);
    expect([await cardOf(owner, CASE), await owner.get(`cases/${CASE}/rulings`)]).toMatchObject([{ id: CASE }, []]);
    for (const list of ["drafts", "orders"])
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
    await venue.server.store.records.put(RULING, "ruled/facts/answer", frozen[RULING.name]);
    await publish(owner, "ruled", swap("en: The Night Ferry", "en: The Day Ferry"));
    expect(await owner.get("cases/ruled/rulings")).toMatchObject([{ id: "facts/answer", answer: "For the money" }]);
    await owner.send("DELETE", "cases/ruled");
    expect(await owner.get("cases/ruled/rulings")).toEqual([]);
  });

  test("a game keeps its own copy when the case is edited or withdrawn", async () => {
    const [ann, host] = await Promise.all(["author", "host"].map(person));
    await publish(ann, "edited");
    const game = `games/${(await host.send("POST", "games", { case: "edited", language: "en" })).id}`;
    const before = await host.get(`${game}/preparation`);
    expect(before.verdicts.ok).toBe(true);

    await publish(ann, "edited", swap("en: The Night Ferry", "en: The Day Ferry"));
    expect((await cardOf(host, "edited")).editions[1].title).toBe("The Day Ferry");
    expect(await host.get(`${game}/preparation`)).toEqual({ ...before, verdicts: null });
    await ann.send("DELETE", "cases/edited");
    expect(await host.bytes(`${game}/media/${before.case.cover}`)).toEqual(
      Uint8Array.from(sample().get("media/cover.svg")),
    );
    const clips = await readZip(await host.bytes(`${game}/audio`), { maxFiles: 9, maxBytes: 1e6 });
    expect([...clips.keys()]).toEqual(["3-brief-3-02.mp3"]);
    expect(await (await person("host")).get(`${game}/preparation`)).toBe("404 not-found");
  });

  test("a case can be swapped until the lobby opens", async () => {
    const host = await person("host");
    const settings = { venue: "The Anchor" };
    const { id, code } = await host.send("POST", "games", { case: CASE, language: "en", settings });
    const swapTo = (other) => host.send("PUT", `games/${id}/case`, { case: other, language: "ru" });
    expect(await swapTo("giant-pumpkin")).toEqual({});
    await (await venue.seat(id, "host", host.cookie)).send({ type: "next", from: "DRAFT" });
    expect(await swapTo(CASE)).toBe("409 lobby-open");
    expect(await host.get(`games/${id}/preparation`)).toMatchObject({
      code,
      settings,
      case: { id: "giant-pumpkin", language: "ru" },
    });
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
