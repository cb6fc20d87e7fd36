export function joinUrl(address: string, code: string): string {
  return `${address}/j/${code}`;
}

/** The team's code follows the hash, which keeps it out of servers' logs. */
export function teamUrl(room: { address: string | null; code: string }, teamCode: string): string {
  return `${joinUrl(room.address ?? location.origin, room.code)}#${teamCode}`;
}

/** What a player types when the camera will not read the QR code. */
export function shortAddress(address: string): string {
  return `${address.replace(/^https?:\/\//, "")}/j`;
}

export function spacedCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
