import { Socket } from "./socket.js";

export const TEAMS = 40;
export const PHONES = 6;

export function dial(url, headers, traffic) {
  return new Socket(url, headers, traffic);
}

/** Resolves with the next frame that passes `test`. */
export function frameOf(socket, test) {
  return new Promise((resolve, reject) => {
    const closed = () => reject(new Error(`${socket.url} has closed`));
    socket.once("close", closed).on("message", function look(data) {
      if (!test(data)) return;
      socket.off("message", look).off("close", closed);
      resolve(Buffer.from(data));
    });
  });
}

/**
 * One device in a room. Each subject adds how it speaks:
 * - `connect()` resolves with the state that the server sends, as text;
 * - `say(command, mark)` returns a promise of the acknowledgement, if the subject gives one;
 * - `signal(presence)`.
 */
export class Seat {
  traffic = { read: 0, written: 0 };
  socket;
  /** Is given each frame, unpacked. */
  onFrame = () => {};

  constructor({ role, team, phone }) {
    this.role = role;
    this.team = team;
    this.phone = phone;
    this.captain = phone === 0;
  }
}

/** Seats a room: the host, who may have to make it, and then the screen and the phones. */
export async function seatAll(newSeat, teams = TEAMS) {
  const phones = Array.from({ length: teams * PHONES }, (_, index) => ({
    role: "player",
    team: Math.floor(index / PHONES),
    phone: index % PHONES,
  }));
  const [host, ...others] = [{ role: "host" }, { role: "screen" }, ...phones].map(newSeat);
  await host.connect();
  await Promise.all(others.map((seat) => seat.connect()));
  return [host, ...others];
}
