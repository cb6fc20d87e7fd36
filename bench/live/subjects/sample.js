import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { frameOf } from "../seats.js";
import { newFolder } from "../server.js";
import { storyhall } from "./storyhall.js";
import { leave } from "./storyhall-room.js";

/**
 * Writes down what a phone of a real game holds before the last stage, and what it is sent when that opens. The peers
 * serve this, so their payloads are Storyhall's own.
 */
export async function recordSample() {
  const server = await storyhall();
  try {
    const seats = await server.openRoom();
    const [host, , phone] = seats;
    const roundTrip = () => {
      phone.ping();
      return frameOf(phone.socket, (data) => data.includes('"pong"'));
    };
    await roundTrip();
    const sample = { before: phone.view };
    phone.onFrame = (data) => {
      if (data.includes('"materials":')) [sample.opening] = JSON.parse(data);
    };
    await leave(host, "STAGE_4/brief");
    await roundTrip();
    for (const { socket } of seats) socket.terminate();
    const folder = await newFolder();
    const file = join(folder.path, "sample.json");
    await writeFile(file, JSON.stringify({ ...sample, after: phone.view }));
    return { file, remove: folder.remove };
  } finally {
    await server.stop();
  }
}
