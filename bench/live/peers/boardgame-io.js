import { createRequire } from "node:module";
import { mayCommand } from "./night.js";
import { ready, sample } from "./program.js";

// The package has no entry points for ES modules.
const require = createRequire(import.meta.url);
const { ActivePlayers } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

/** Everyone moves at once, and the log must not show a draft to other teams. */
const atAnyTime = (move) => ({ move, client: false, redact: true, ignoreStaleStateID: true });
const isHost = (ctx, playerID) => playerID === String(ctx.numPlayers - 1);

function command({ G, ctx, playerID }, { id, type, team: number = playerID, ...command }, phone) {
  if (!mayCommand({ role: isHost(ctx, playerID) ? "host" : "player", phone }, { type })) return;
  const team = G.teams[number];
  if (type === "edit") Object.assign(team.draft, command.changes);
  if (type === "claim" || type === "flag") team.notes[`${type} ${command.document}`] = { id, ...command };
  if (type === "hand-in" || type === "unlock") G.desk.handIns[number] = command.answers ?? null;
  if (type === "next") G.news.step = id;
  if (type === "add-time") G.news.timer = { id, addedMs: (G.news.timer?.addedMs ?? 0) + command.minutes * 60_000 };
  if (type === "announce") G.news.announcement = command.text;
  if (type === "rule") G.desk.rulings[command.key] = { id, correct: command.correct };
}

function signal({ G, playerID }, { active, status }, phone) {
  G.desk.presence[`${playerID}/${phone} ${active ? "active" : "status"}`] = active ? Date.now() : status;
  if (active && phone === 0) G.teams[playerID].captainActiveAt = Date.now();
}

/** A view cannot tell a phone that holds the materials from one that does not, so each `sync` carries them. */
function playerView({ G, ctx, playerID }) {
  const view = G.news.step ? sample.after : sample.before;
  if (!playerID) return { room: view.room, news: G.news };
  if (isHost(ctx, playerID)) return { room: view.room, news: G.news, desk: G.desk };
  return { view, news: G.news, team: G.teams[playerID], handIn: G.desk.handIns[playerID] ?? null };
}

const night = {
  name: "night",
  disableUndo: true,
  // Cheaper than whole states, in bytes and in CPU time.
  deltaState: true,
  setup: ({ ctx }) => ({
    news: {},
    teams: Array.from({ length: ctx.numPlayers - 1 }, () => ({ draft: {}, notes: {} })),
    desk: { presence: {}, handIns: {}, rulings: {} },
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { command: atAnyTime(command), signal: atAnyTime(signal) },
  playerView,
};

const { appServer } = await Server({ games: [night], origins: [Origins.LOCALHOST] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
ready(appServer);
