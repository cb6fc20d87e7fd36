import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { TestClock } from "../../../live/testing/clock.ts";
import { Relay } from "./relay.ts";
import { liveUntil } from "./testing/lockstep.ts";

const SEGMENTS = 10;
const BYTES = SEGMENTS * 1448;
/** A full packet takes 100 ms. */
const BITS_PER_SECOND = (1448 + 72) * 80;

/** Gives a way to download a file through a relay, which notes when the last byte has come. */
async function relayed(link) {
  const clock = new TestClock(0);
  const server = createServer((socket) => socket.on("error", () => {}).write(Buffer.alloc(BYTES)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay = new Relay({
    clock,
    seed: 1,
    bitsPerSecond: BITS_PER_SECOND,
    delayMs: 0,
    loss: 0,
    ...link,
  });
  onTestFinished(() => {
    relay.close();
    server.close();
  });
  const entrance = await relay.listen(server.address().port);
  const download = () => {
    const socket = connect(entrance.port, "127.0.0.1").on("error", () => {});
    return socket.resume();
  };
  const secondsUntil = async (isDone) => (await liveUntil(clock, isDone, { stepMs: 20, limitMs: 10_000 })) / 1000;
  return { relay, entrance, download, secondsUntil };
}

const isWhole = (socket) => socket.bytesRead === BYTES;

test("two connections share the link evenly, and each packet's headers are counted", async () => {
  const { entrance, download, secondsUntil } = await relayed();
  const both = [download(), download()];
  expect(await secondsUntil(() => both.some(isWhole))).toBeCloseTo(1.95, 1);
  expect(await secondsUntil(() => both.every(isWhole))).toBeCloseTo(0.1, 1);
  expect(entrance).toMatchObject({ connects: 2, bytesDown: 2 * BYTES, airBytes: 2 * (BYTES + (SEGMENTS + 2) * 72) });
});

test("a connect takes a round trip, and lost packets cost time on the air", async () => {
  const far = await relayed({ delayMs: 200 });
  const file = far.download();
  expect(await far.secondsUntil(() => isWhole(file))).toBeCloseTo(1.65, 1);

  const lossy = await relayed({ loss: 0.3 });
  const other = lossy.download();
  expect(await lossy.secondsUntil(() => isWhole(other))).toBeGreaterThan(1.3);
  expect(lossy.entrance.airBytes).toBeGreaterThan(far.entrance.airBytes);
});

test("a silent drop leaves a connection open and dead, and a connect hangs until its SYN is repeated", async () => {
  const { relay, download, secondsUntil } = await relayed();
  const old = download();
  await secondsUntil(() => old.bytesRead > 0);
  relay.drop("silent");
  const fresh = download();
  expect(await secondsUntil(() => fresh.bytesRead > 0 || fresh.closed)).toBe(Infinity);
  relay.restore();
  expect(await secondsUntil(() => isWhole(fresh))).toBeCloseTo(15 - 10 + 1.05, 0);
  expect([old.closed, old.bytesRead]).toEqual([false, 1448]);
});
