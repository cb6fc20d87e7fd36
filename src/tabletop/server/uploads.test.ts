import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prepareMedia } from "../../platform/media/media.ts";
import { Problem } from "../../text/message.ts";
import { media } from "../campaign/campaign.ts";
import { DEMO_FOLDER } from "../campaign/demo/folder.ts";
import { asUpload, damaged, picture } from "../campaign/testing/files.ts";
import { MEDIA_RULES } from "./campaigns.ts";

const examineFile = (name, bytes) => asUpload(name, bytes, (file) => prepareMedia(file, MEDIA_RULES));
const MP3 = readFileSync(join(DEMO_FOLDER, "depths.mp3"));
const FRAMES = MP3.subarray(MP3.indexOf(0xff));

test.each([
  ["an MP3 with no tag", FRAMES, "audio/mpeg"],
  ["an MP3 whose tag was blanked", Buffer.concat([Buffer.alloc(300), FRAMES]), "audio/mpeg"],
  ["bare AAC", Buffer.from("fff15040", "hex"), "audio/aac"],
])("%s is a sound", async (_, bytes, type) => {
  expect((await examineFile("tune", bytes)).type).toBe(type);
});

test("whatever is done to a picture or a recording, it is of a kind that browsers show, or is refused in words", async () => {
  const files = [
    ...(await Promise.all(["jpeg", "webp", "gif", "tiff"].map((format) => picture(16, 8, format)))),
    ...["lake.webm", "depths.mp3"].map((name) => readFileSync(join(DEMO_FOLDER, name)).subarray(0, 400)),
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="4"><circle r="3"/></svg>'),
  ];
  const facts = media.pick({ type: true, size: true });
  const outcomes = { read: 0, refused: 0 };
  const check = async (bytes) => {
    const upload = await examineFile("a", bytes).catch((error) => void expect(error).toBeInstanceOf(Problem));
    outcomes[upload ? "read" : "refused"]++;
    if (upload) expect(facts.parse(upload).type).toMatch(/^(image\/(png|jpeg|webp|gif)|audio\/\w+|video\/\w+)$/);
  };
  const numRuns = Number(process.env.FUZZ_RUNS ?? 200);
  await fc.assert(fc.asyncProperty(fc.oneof(...files.map(damaged)), check), { seed: 7, numRuns });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(20);
});
