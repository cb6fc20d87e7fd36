// Makes the silent black video that keeps a big screen awake on plain HTTP. Needs ffmpeg; the result is committed.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./run.js";

const SOURCES = "-f lavfi -i color=s=64x64:r=1 -f lavfi -i anullsrc=r=22050:cl=mono -t 30";
const FORMATS = {
  mp4: "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac -movflags +faststart",
  webm: "-c:v libvpx -c:a libvorbis",
};

for (const [type, codecs] of Object.entries(FORMATS)) {
  const options = `-v error -y ${SOURCES} ${codecs} -bitexact`.split(" ");
  execFileSync("ffmpeg", [...options, join(ROOT, `src/ui/wake-lock/blank.${type}`)]);
}
