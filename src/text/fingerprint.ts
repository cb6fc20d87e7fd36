/** FNV-1a. Saves and read marks hold these, so the function must never change. */
export function fingerprint(...parts: string[]): string {
  let hash = 0x811c9dc5 | 0;
  for (const text of parts) {
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 2).toString(36);
}
