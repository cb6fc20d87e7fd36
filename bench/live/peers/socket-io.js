import { createServer } from "node:http";
import { Server } from "socket.io";
import { groupsOf, mayCommand, Night } from "./night.js";
import { flags, ready } from "./program.js";

const journal = flags.durable && new (await import("./journal.js")).Journal(flags.data);
const tickMs = Number(flags.tick ?? 0);
const server = createServer();
const io = new Server(server, { transports: ["websocket"], serveClient: false });
const nights = new Map();

function nightOf(room) {
  const tell = (groups, event, payload) => io.to(groups.map((group) => `${room}/${group}`)).emit(event, payload);
  if (!nights.has(room)) nights.set(room, new Night(tell));
  return nights.get(room);
}

/** As in Storyhall, a draft or a note is mirrored ahead of the disk; all else, and every acknowledgement, follows the commit. */
function store(night, seat, command, acknowledge) {
  const isTyping = ["edit", "claim", "flag"].includes(command.type);
  const isNew = journal.write(seat, command, isTyping ? tickMs : 0, (isNew) => {
    if (isNew && !isTyping) night.apply(seat, command);
    acknowledge({ ok: true });
  });
  if (isNew && isTyping) night.apply(seat, command);
}

io.engine.on("connection", (raw) => {
  raw.request = null;
});
io.on("connection", (socket) => {
  const seat = socket.handshake.auth;
  const night = nightOf(seat.room);
  night.signal(seat, { online: true, status: seat.status });
  socket.join(groupsOf(seat).map((group) => `${seat.room}/${group}`));
  socket.emit("state", night.stateFor(seat));
  socket.on("signal", (presence) => night.signal(seat, presence));
  socket.on("disconnect", () => night.signal(seat, { online: false }));
  socket.on("command", (command, acknowledge) => {
    if (!mayCommand(seat, command)) return;
    if (journal) store(night, seat, command, acknowledge);
    else night.apply(seat, command);
  });
});
server.listen(0, "127.0.0.1", () => ready(server));
