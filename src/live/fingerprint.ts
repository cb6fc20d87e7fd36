/** Two 32-bit hashes of a part's JSON, by which a returning client names what it holds. `crypto.subtle` needs HTTPS. */
export function fingerprintOf(json: string): string {
  let [a, b] = [0x811c9dc5, json.length];
  for (let index = 0; index < json.length; index++) {
    const unit = json.charCodeAt(index);
    a = Math.imul(a ^ unit, 0x01000193);
    b = Math.imul((b ^ (b >>> 15)) + unit, 0x5bd1e995);
  }
  return (a >>> 0).toString(36).padStart(7, "0") + (b >>> 0).toString(36);
}
