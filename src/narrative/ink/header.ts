import type { Story } from "inkjs/types";
import type { Manifest } from "../runtime/story/companion-shapes.ts";
import { own } from "../script/own.ts";
import { compileInk } from "./compile.ts";
import { readHtml } from "./html.ts";
import { tagValue } from "./tags.ts";

function globalTags(story: Story): string[] {
  try {
    return story.globalTags ?? [];
  } catch {
    // inkjs refuses them all if one has a part that the story works out.
    return [];
  }
}

/** What the tags at the top of a story say of it, as `story.json` would. The default theme is the dark one. */
export function headerOf(story: Story): Manifest {
  const tags = globalTags(story);
  const [title, subtitle, theme] = ["title", "author", "theme"].map(
    (name) => readHtml(tagValue(tags, name) ?? "").text,
  );
  const inkysOwn = /^(dark|light)$/i.exec(theme ?? "")?.[0].toLowerCase();
  return {
    title: title || undefined,
    subtitle: subtitle || undefined,
    theme: inkysOwn === "dark" ? undefined : (inkysOwn ?? (theme || undefined)),
  };
}

/** Fills in from an ink story's tags what `story.json` leaves out. */
export function withInkHeader(manifest: Manifest, start: string, files: Record<string, string>): Manifest {
  const { story } = compileInk(start, own(files, start) ?? "", (path) => own(files, path) ?? null);
  const { title, subtitle, theme } = story ? headerOf(story) : manifest;
  return {
    ...manifest,
    title: manifest.title?.trim() || title,
    subtitle: manifest.subtitle || subtitle,
    theme: manifest.theme ?? theme,
  };
}
