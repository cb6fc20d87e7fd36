/** Redraws the demo campaign's files. Run it with `npx tsx`; the video and the music need ffmpeg on the PATH. */
import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { MAPS } from "./art/maps.ts";
import { MUSIC, SAMPLE_RATE } from "./art/music.ts";
import { PORTRAITS } from "./art/portraits.ts";
import { lake, sketch } from "./art/views.ts";
import { DEMO_FOLDER } from "./folder.ts";

const FRAMES = 72;

function encode(file: string, input: Uint8Array, from: string, to: string): void {
  const options = [...from.split(" "), "-i", "-", ...to.split(" ")];
  execFileSync("ffmpeg", ["-y", "-loglevel", "error", ...options, join(DEMO_FOLDER, file)], { input });
}

await mkdir(DEMO_FOLDER, { recursive: true });
const maps = Object.entries(MAPS).map(([name, draw]) => [name, draw()]);
const frame = lake();
const views = { sketch: sketch(), tower: frame(0, "290 50 896 504") };
for (const [name, svg = ""] of [...maps, ...Object.entries({ ...PORTRAITS, ...views })]) {
  await sharp(Buffer.from(svg), { unlimited: true })
    .webp({ quality: 80 })
    .toFile(join(DEMO_FOLDER, `${name}.webp`));
}

const frames: Buffer[] = [];
for (let index = 0; index < FRAMES; index++)
  frames.push(
    await sharp(Buffer.from(frame(index / FRAMES)))
      .raw()
      .toBuffer(),
  );
encode(
  "lake.webm",
  Buffer.concat(frames),
  "-f rawvideo -pix_fmt rgba -s 1280x720 -r 18",
  "-c:v libvpx-vp9 -crf 30 -b:v 0 -cpu-used 5 -pix_fmt yuv420p",
);
for (const [name, play] of Object.entries(MUSIC)) {
  encode(`${name}.mp3`, new Uint8Array(play().buffer), `-f f32le -ar ${SAMPLE_RATE} -ac 1`, "-b:a 48k");
}
