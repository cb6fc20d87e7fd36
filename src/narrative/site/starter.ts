import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Language } from "../../text/language.ts";
import { Problem } from "../../text/message.ts";
import { packagePath } from "../hosts/disk.ts";
import { isFolder } from "./folders.ts";

const BORROWED = [
  "art/cover.svg",
  "art/stop.svg",
  "art/carriage.svg",
  "art/ada.svg",
  "art/ada-warm.svg",
  "sfx/bell.wav",
];

/** Writes a short story that already plays. With no starter in `lang`, it is in English. */
export function writeStarter(dir: string, lang: Language): void {
  if (existsSync(dir) && !(isFolder(dir) && readdirSync(dir).every((name) => name.startsWith(".")))) {
    throw new Problem("storyCommand.not-empty", { folder: dir });
  }
  for (const path of BORROWED) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    copyFileSync(packagePath(`content/stories/night-tram/${path}`), join(dir, path));
  }
  const starter = packagePath(`content/starters/${isFolder(packagePath(`content/starters/${lang}`)) ? lang : "en"}`);
  for (const name of readdirSync(starter)) copyFileSync(join(starter, name), join(dir, name));
  const manifest = {
    id: randomUUID(),
    title: basename(resolve(dir)),
    subtitle: "",
    lang,
    cover: "art/cover.svg",
    credits: "",
  };
  writeFileSync(join(dir, "story.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
