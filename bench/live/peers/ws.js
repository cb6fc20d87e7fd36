import { WebSocketServer } from "ws";
import { groupsOf, mayCommand, Night } from "./night.js";
import { ready } from "./program.js";

const HEARTBEAT_MS = 30_000;
const groups = new Map();
const nights = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => ready(server));

function nightOf(room) {
  const tell = (names, ...event) => {
    const frame = Buffer.from(JSON.stringify(event));
    for (const name of names)
      for (const socket of groups.get(`${room}/${name}`) ?? []) socket.send(frame, { binary: false });
  };
  if (!nights.has(room)) nights.set(room, new Night(tell));
  return nights.get(room);
}

function join(name, socket) {
  const group = groups.get(name) ?? new Set();
  groups.set(name, group.add(socket));
  socket.on("close", () => group.delete(socket));
}

server.on("connection", (socket, request) => {
  const seat = JSON.parse(decodeURIComponent(request.url.slice("/?".length)));
  const night = nightOf(seat.room);
  night.signal(seat, { online: true, status: seat.status });
  for (const group of groupsOf(seat)) join(`${seat.room}/${group}`, socket);
  socket.send(JSON.stringify(["state", night.stateFor(seat)]));
  socket.on("error", () => {});
  socket.on("pong", () => silent.delete(socket));
  socket.on("close", () => night.signal(seat, { online: false }));
  socket.on("message", (data) => {
    const [event, payload] = JSON.parse(data);
    if (event === "signal") night.signal(seat, payload);
    else if (mayCommand(seat, payload)) night.apply(seat, payload);
  });
});

// The heartbeat of ws's own README.
const silent = new WeakSet();
setInterval(() => {
  for (const socket of server.clients) {
    if (silent.has(socket)) socket.terminate();
    else socket.ping();
    silent.add(socket);
  }
}, HEARTBEAT_MS);
