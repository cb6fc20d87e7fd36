import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../../text/decode.ts";
import { Problem } from "../../text/message.ts";
import { assetPath } from "../script/paths.ts";
import { SITE_MARK } from "./folders.ts";
import type { Project } from "./project.ts";
import { playerPage, readNovel, siteFiles } from "./site.ts";
import { withLastingId } from "./story-id.ts";

/** Returns how many files it wrote. It removes only what an earlier build put there. */
export function buildSite(project: Project, out: string): number {
  const mark = join(out, SITE_MARK);
  if (existsSync(out) && !existsSync(mark) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
    throw new Problem("storyCommand.not-a-build", { folder: out });
  }
  const files = siteFiles(project);
  const page = files.has("index.html") ? undefined : playerPage(readNovel(withLastingId(project)));
  const earlier = existsSync(mark) ? decodeText(readFileSync(mark), mark).split("\n") : [];
  for (const path of earlier.flatMap((written) => assetPath("", written) ?? []))
    rmSync(join(out, path), { force: true });
  mkdirSync(out, { recursive: true });
  writeFileSync(mark, [...files.keys()].join("\n"));
  for (const [path, source] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    copyFileSync(source, join(out, path));
  }
  if (page) writeFileSync(join(out, "index.html"), page);
  return files.size + (page ? 1 : 0);
}
