import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openStore } from "./store.ts";
import { scratchFolder } from "./testing/folders.ts";
import { noPostgres, startPostgres } from "./testing/postgres.ts";

/** Passes connections on, until it is told to drop all that those of the moment say, as a firewall does. */
async function relayTo(url) {
  const pairs = [];
  const relay = createServer((client) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    for (const end of [client, server]) end.on("error", () => {});
    client.pipe(server).pipe(client);
    pairs.push([client, server]);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    relay.close();
    for (const end of pairs.flat()) end.destroy();
  });
  return {
    url: Object.assign(new URL(url), { port: relay.address().port }).href,
    silence() {
      for (const [client] of pairs) client.unpipe().resume();
    },
  };
}

describe.skipIf(noPostgres)("PostgreSQL", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: true });
  });
  afterAll(() => postgres.remove());

  const outcomeOf = (database) =>
    openStore(scratchFolder(), { database }).then(
      (store) => store.close().then(() => "opened"),
      ({ message }) => message,
    );

  test.each([
    ["a query", (store) => store.check()],
    ["a transaction", (store) => store.log.remove("none")],
  ])("a connection that goes silent fails %s, and no later one", async (_, ask) => {
    const relay = await relayTo(await postgres.newDatabase());
    const store = await openStore(scratchFolder(), { database: `${relay.url}?query_timeout=2000` });
    onTestFinished(store.close);
    relay.silence();
    await expect(ask(store)).rejects.toThrow("timeout");
    await expect(ask(store)).resolves.toBeUndefined();
  });

  test("a self-signed certificate is refused with the settings that mend it, and each of them does", async () => {
    const url = (await postgres.newDatabase()).replace("127.0.0.1", "localhost");
    const trusted = `?sslmode=require&sslrootcert=${postgres.certificate}`;
    expect(await outcomeOf(`${url}?sslmode=require`)).toMatch(
      /self-signed certificate.*sslrootcert=FILE.*sslmode=no-verify/,
    );
    expect([await outcomeOf(url + trusted), await outcomeOf(`${url}?sslmode=no-verify`)]).toEqual(["opened", "opened"]);
  });
});
