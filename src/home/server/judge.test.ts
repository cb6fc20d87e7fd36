import { expect, onTestFinished, test } from "vitest";
import { describeCause } from "../../judge/cause.ts";
import { openJudge } from "../../judge/open.ts";
import { chatCompletion, from, knowing, standIn } from "../../judge/testing/endpoint.ts";
import { openVenue } from "../../server/testing/venue.ts";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "../../store/testing/folders.ts";

/** A real server on the given data, whose cache folder is its own and which never downloads the built-in model. */
async function serve(data: string) {
  const cacheDir = scratchFolder();
  let judge = openJudge({ kind: "none" });
  const open: typeof openJudge = (settings, options) => {
    judge = openJudge(settings.kind === "local" ? { kind: "none" } : settings, { ...options, cacheDir });
    return judge;
  };
  const venue = await openVenue({ data, judge, openJudge: open });
  onTestFinished(() => venue.server.close());
  const { cookie } = await venue.account(`Owner ${crypto.randomUUID().slice(0, 8)}`, "owner");
  const send = (method: string, path: string, body?: unknown) => venue.request(method, path, { cookie, body });
  const status = async (language = "en") => {
    await judge.settled();
    return (await venue.request("GET", "/api/judge", { cookie, headers: { "accept-language": language } })).json();
  };
  return { send, status, stop: () => venue.server.close() };
}

test("only the owner's press buys a calibration, and it is bought once", async () => {
  const [data, reply] = [scratchFolder(), await knowing()];
  let [model, credit] = ["a", false];
  const endpoint = await standIn((request) =>
    credit ? from(model, chatCompletion(reply(request))) : { status: 402, body: {} },
  );
  const asked = (): number => endpoint.requests.splice(0).length;
  const choice = { kind: "openai", url: endpoint.url, model: "m" };
  const uncalibrated = { state: "ready", calibrated: [] };
  const calibrated = { state: "ready", calibrated: ["ru", "en"] };

  const first = await serve(data);
  await first.send("PUT", "/api/judge/settings", choice);
  expect([await first.status(), asked()]).toMatchObject([{ cause: "out-of-credit" }, 1]);
  const { reason, detail } = await first.status("ru");
  expect(reason).toBe(describeCause("out-of-credit", "ru"));
  expect(detail).toContain("Сервер ответил: «402");
  credit = true;
  await first.send("POST", "/api/judge/restart", {});
  expect([await first.status(), asked()]).toMatchObject([uncalibrated, 1]);

  await first.send("PUT", "/api/judge/settings", choice);
  await expect.poll(first.status, { timeout: 50_000 }).toMatchObject(calibrated);
  expect(asked()).toBeGreaterThan(800);
  await first.send("PUT", "/api/judge/settings", choice);
  expect([await first.status(), asked()]).toMatchObject([calibrated, 1]);
  await first.stop();

  const second = await serve(data);
  expect([await second.status(), asked()]).toMatchObject([calibrated, 1]);
  await second.stop();

  model = "b";
  const third = await serve(data);
  expect([await third.status(), asked()]).toMatchObject([uncalibrated, 1]);
});

test.each([
  [1, "{"],
  [1, '{"kind":"oracle"}'],
  [2, '{"kind":"local"}'],
])("with settings of version %i that hold %s, the judge is off until the owner chooses", async (version, text) => {
  const data = scratchFolder();
  const store = await openStore(data);
  await store.db.insertInto("records").values({ kind: "judge settings", id: "current", version, data: text }).execute();
  await store.close();
  const { send } = await serve(data);
  expect(await (await send("GET", "/api/judge/settings")).json()).toMatchObject({ kind: "none", fixed: false });
  expect(await (await send("PUT", "/api/judge/settings", { kind: "local" })).json()).toMatchObject({ kind: "local" });
});
