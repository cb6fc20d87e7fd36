/** The value of the last `# name: value`, with the name in any letter case. */
export function tagValue(tags: string[], name: string): string | undefined {
  const tag = tags.findLast((entry) => entry.split(":")[0]?.trim().toLowerCase() === name && entry.includes(":"));
  return tag?.slice(tag.indexOf(":") + 1).trim();
}

/** Whether there is a bare `# name`, in any letter case. */
export function hasTag(tags: string[] | null, name: string): boolean {
  return tags?.some((tag) => tag.trim().toLowerCase() === name) ?? false;
}
