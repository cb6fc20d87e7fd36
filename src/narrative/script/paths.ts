/** An ink story, or the JSON that it compiles to. */
export const isInk = (file: string): boolean => /\.(ink|json)$/i.test(file);

/** The path that `relative` names when written in `file`, with `.` and `..` folded away where they can be. */
export function besideFile(file: string, relative: string): string {
  const parts: string[] = [];
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  for (const part of (folder + relative).split(/[\\/]/)) {
    const last = parts.at(-1);
    if (part === ".." && last && last !== "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}

/** Like `besideFile`, but null for a URL, an absolute path, or a path that climbs out of the story's folder. */
export function assetPath(file: string, relative: string): string | null {
  // A URL parser drops control characters and reads `%2e` as a dot, so either could hide a way out.
  if (/^[\\/]|:|\p{Cc}|%2e|%2f|%5c/iu.test(relative.trim())) return null;
  const path = besideFile(file, relative.trim());
  return path === "" || /^\.\.(\/|$)/.test(path) ? null : path;
}
