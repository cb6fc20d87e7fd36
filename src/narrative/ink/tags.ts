import { assetPath } from "../script/paths.ts";

export interface Tag {
  /** In lower case. */
  name: string;
  /** Undefined when the tag has no colon. */
  value: string | undefined;
}

export function readTag(tag: string): Tag {
  const colon = tag.indexOf(":");
  if (colon < 0) return { name: tag.trim().toLowerCase(), value: undefined };
  return { name: tag.slice(0, colon).trim().toLowerCase(), value: tag.slice(colon + 1).trim() };
}

/** The value of each `# name: value`, with the name in any letter case. */
function tagValues(tags: string[] | null, name: string): string[] {
  return (tags ?? []).map(readTag).flatMap((tag) => (tag.name === name ? (tag.value ?? []) : []));
}

export const tagValue = (tags: string[] | null, name: string): string | undefined => tagValues(tags, name).at(-1);

/** Whether there is a bare `# name`, in any letter case. */
export function hasTag(tags: string[] | null, name: string): boolean {
  return tags?.some((tag) => tag.trim().toLowerCase() === name) ?? false;
}

/** Inky has no word for silence, so its writers give no file, or one of these that is not there. */
export const fileIn = (value: string): string | null => (/^(off|none|stop|)$/i.test(value) ? null : value);

export const classesIn = (tags: string[] | null): string[] =>
  tagValues(tags, "class").flatMap((names) => names.match(/\S+/g) ?? []);

/** A web page, a mail address or a file of the story. Nothing else is let through, since it could run a script. */
export function safeAddress(written: string): string | null {
  const address = written.trim();
  if (/^(https?:\/\/[^\s/]|mailto:\S)/i.test(address)) return address;
  return /^[#?]/.test(address) ? null : assetPath("", address);
}
