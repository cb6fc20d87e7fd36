import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Receiver, Sender } from "ws";
import { Fragment, Frame, textFrame } from "./frame.ts";
import { reader } from "./testing/frames.ts";

test.each([0, 125, 126, 65_535, 65_536])("a text of %i bytes is framed as ws frames it", (bytes) => {
  const text = "я".repeat(bytes >> 1) + "z".repeat(bytes & 1);
  const theirs = Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 }));
  expect(textFrame(text).equals(theirs)).toBe(true);
});

test("a compact frame reads as the plain one does, and comes in slices once it is long", async () => {
  const noise = (length) => Array.from({ length }, (_, at) => "aя語".at(((at * at) % 7919) % 3)).join("");
  for (const lengths of [[], [10], [698], [199, 200, 5000, 3, 900], [40_000], [2 ** 20 + 1, 50]]) {
    const view = Object.fromEntries(lengths.map((length, at) => [`part${at}`, noise(length)]));
    const members = Object.entries(view).map(([name, text]) => [name, new Fragment(JSON.stringify(text))]);
    const frame = new Frame("[{", members, "}]");
    const [frames, sizes] = [[], []];
    const receiver = new Receiver().on(
      "message",
      reader((read) => frames.push(read)),
    );
    await promisify(receiver.write).call(receiver, frame.plain);
    receiver.on("message", (data) => sizes.push(data.length));
    await promisify(receiver.write).call(receiver, frame.compact);
    expect(frames).toEqual([[view], [view]]);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(1201, frame.compact.length / 199));
  }
});
