import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { openVenue } from "./testing/venue.ts";

const venue = await openVenue();
afterAll(() => venue.close());

test("portraits come together once the view names them all, and no secret comes with them", async () => {
  const game = await venue.game();
  const [owls] = [await game.team("Owls"), await game.team("Foxes")];
  const get = (path, headers) =>
    venue.request("GET", `/api/rooms/${game.id}/assets/${path}`, { cookie: owls.cookie, headers });
  const { cover, suspects, documents } = game.case;
  const [first, second] = suspects.map(({ portrait }) => portrait);
  expect((await get(`${cover}?with=${first}`)).status).toBe(404);

  await game.goTo("STAGE_1/play");
  const texts = { [first]: await (await get(first)).text(), [second]: await (await get(second)).text() };
  for (const coding of ["gzip", "identity"]) {
    const reply = await get(`${first}?with=${second}`, { "accept-encoding": coding });
    expect([reply.headers.get("content-encoding") ?? "identity", await reply.json()]).toEqual([coding, texts]);
  }
  const secret = documents.find(({ image }) => image).image.file;
  for (const path of [`${first}?with=${secret}`, `${secret}?with=${first}`, `${first}?with=unknown`])
    expect((await get(path)).status, path).toBe(404);
});

test("a page that the browser holds is not sent again, and a missing one stays a 404", async () => {
  const get = (path, etag = "") =>
    venue.request("GET", path, { headers: { accept: "text/html", "if-none-match": etag } });
  const etag = (await get("/j")).headers.get("etag");
  expect([(await get("/j", etag)).status, (await get("/j", '"older"')).status]).toEqual([304, 200]);
  expect((await get("/nowhere", (await get("/nowhere")).headers.get("etag"))).status).toBe(404);
});

test.each([
  [".js", true],
  [".svg", true],
  [".woff2", false],
])("an asset of the kind %s carries a policy: %s", async (extension, hasPolicy) => {
  const name = readdirSync("dist/web/assets").find((file) => file.endsWith(extension));
  const { headers } = await venue.request("GET", `/assets/${name}`);
  expect([headers.has("content-security-policy"), headers.get("vary")]).toEqual([hasPolicy, "accept-encoding"]);
});
