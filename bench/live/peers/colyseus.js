import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { mayCommand } from "./night.js";
import { ready, sample } from "./program.js";

// One buffer holds the patches of all views.
Encoder.BUFFER_SIZE = 1024 * 1024;

// What changes as a whole is kept as JSON, which is cheaper to sync than a tree of schemas.
const json = JSON.stringify;
const texts = { map: "string" };
const Team = schema({ past: "string", draft: "string", handIn: "string", notes: texts, presence: texts });
const Desk = schema({ presence: texts, handIns: texts, rulings: texts });
const State = schema({
  ...{ room: "string", tables: "string", timer: "string", announcement: "string" },
  teams: { map: Team, view: true },
  desks: { map: Desk, view: true },
});

class Night extends Room {
  state = new State();
  #desk = new Desk();
  #views = new Map();
  #materials = sample.before.materials;
  #addedMs = 0;

  onCreate() {
    const { room, roster, board } = sample.before;
    Object.assign(this.state, { room: json(room), tables: json({ roster, board }) });
    this.state.desks.set("host", this.#desk);
    this.onMessage("signal", ({ userData }, presence) => this.#signal(userData, presence));
    this.onMessage(
      "command",
      ({ userData }, command) => mayCommand(userData, command) && this.#apply(userData, command),
    );
  }

  onJoin(client, seat) {
    client.userData = seat;
    if (seat.role === "screen") return;
    const name = String(seat.team ?? "host");
    // A team shares one view, so that its patch is encoded once.
    if (!this.#views.has(name)) {
      const { team, results } = sample.before;
      if (seat.role === "player") this.state.teams.set(name, new Team().assign({ past: json({ team, results }) }));
      this.#views.set(name, new StateView());
      this.#views.get(name).add(this.state.teams.get(name) ?? this.#desk);
    }
    client.view = this.#views.get(name);
    if (seat.role === "player" && !seat.hasMaterials) client.send("materials", this.#materials);
    this.#signal(seat, { online: true, status: seat.status });
  }

  onLeave({ userData }) {
    this.#signal(userData, { online: false });
  }

  #signal({ role, team, phone }, { active, ...change }) {
    if (role !== "player") return;
    const news = json(active ? { activeAt: Date.now() } : change);
    const key = `${phone} ${active ? "active" : "status"}`;
    this.#desk.presence.set(`${team}/${key}`, news);
    if ("online" in change || (active && phone === 0)) this.state.teams.get(String(team)).presence.set(key, news);
  }

  #apply({ team: own }, { id, type, team: number = own, ...command }) {
    const team = this.state.teams.get(String(number));
    switch (type) {
      case "edit":
        return team.assign({ draft: json(command.changes) });
      case "claim":
      case "flag":
        return team.notes.set(`${type} ${command.document}`, json({ id, ...command }));
      case "hand-in":
      case "unlock":
        team.handIn = json({ at: Date.now(), answers: command.answers });
        return this.#desk.handIns.set(String(number), team.handIn);
      case "next":
        this.#materials = sample.after.materials;
        this.state.room = json({ id, ...sample.after.room });
        return this.broadcast("materials", sample.opening.materials);
      case "add-time":
        this.#addedMs += command.minutes * 60_000;
        return this.state.assign({ timer: json({ id, addedMs: this.#addedMs }) });
      case "announce":
        return this.state.assign({ announcement: command.text });
      case "rule":
        return this.#desk.rulings.set(command.key, json({ id, correct: command.correct }));
    }
  }
}

const server = createServer();
const game = new Server({ transport: new WebSocketTransport({ server }), greet: false, gracefullyShutdown: false });
game.define("night", Night);
await game.listen(0, "127.0.0.1");
ready(server);
