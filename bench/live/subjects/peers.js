import { randomBytes, randomUUID } from "node:crypto";
import { pack } from "@colyseus/msgpackr";
import { dial, frameOf, Seat, seatAll, TEAMS } from "../seats.js";
import { newFolder, post, startServer } from "../server.js";

const COLYSEUS = { joinRoom: 10, roomData: 13, roomState: 14 };

/** A seat that sends events by name. A command's id is as long as Storyhall's, and carries its mark. */
class PeerSeat extends Seat {
  #status;

  constructor(place, origin, game) {
    super(place);
    this.origin = origin;
    this.game = game;
  }

  /** What the seat says of itself as it connects. */
  get hello() {
    const { role, team, phone } = this;
    return { role, team, phone, hasMaterials: this.socket !== undefined, status: this.#status };
  }

  say(command, mark = "") {
    return this.command({ id: mark + randomBytes(9).toString("hex").slice(mark.length), ...command });
  }

  command(command) {
    this.emit("command", command);
  }

  signal(presence) {
    this.#status = presence.status ?? this.#status;
    this.emit("signal", presence);
  }

  dial(path) {
    this.socket = dial(this.origin + path, {}, this.traffic);
    this.socket.on("message", (data) => this.onFrame(data));
  }

  async frameWith(text) {
    return String(await frameOf(this.socket, (data) => data.includes(text)));
  }
}

class WsSeat extends PeerSeat {
  connect() {
    this.dial(`/?${encodeURIComponent(JSON.stringify({ room: this.game.id, ...this.hello }))}`);
    return this.frameWith('["state"');
  }

  emit(...event) {
    this.socket.send(JSON.stringify(event));
  }
}

/** Speaks Engine.IO 4 over WebSocket alone. */
class SocketIoSeat extends PeerSeat {
  namespace = "";

  async connect() {
    await this.join({ room: this.game.id, ...this.hello });
    return this.frameWith('["state"');
  }

  async join(auth) {
    this.dial("/socket.io/?EIO=4&transport=websocket");
    const { socket } = this;
    socket.on("message", (data) => data.length === 1 && String(data) === "2" && socket.send("3"));
    await this.frameWith('"sid"');
    socket.send(`40${this.namespace}${JSON.stringify(auth)}`);
  }

  emit(...event) {
    this.socket.send(`42${this.namespace}${JSON.stringify(event)}`);
  }
}

class AcknowledgedSeat extends SocketIoSeat {
  #sent = 0;

  command(command) {
    const number = this.#sent++;
    const answer = `43${number}[{"ok":true}]`;
    this.socket.send(`42${number}${JSON.stringify(["command", command])}`);
    return frameOf(this.socket, (data) => data.length === answer.length && String(data) === answer);
  }
}

class ColyseusSeat extends PeerSeat {
  async connect() {
    const door = this.game.roomId ? `joinById/${this.game.roomId}` : "create/night";
    const { room, sessionId } = await post(`${this.origin}/matchmake/${door}`, this.hello);
    this.game.roomId = room.roomId;
    this.dial(`/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
    await frameOf(this.socket, ([code]) => code === COLYSEUS.joinRoom);
    this.socket.send(Buffer.of(COLYSEUS.joinRoom));
    return String(await frameOf(this.socket, ([code]) => code === COLYSEUS.roomState));
  }

  emit(type, payload) {
    this.socket.send(Buffer.concat([Buffer.of(COLYSEUS.roomData), pack(type), pack(payload)]));
  }
}

/** A team is one player on six sockets, which keeps the state small. The host is one more; the screen is a spectator. */
class BoardgameSeat extends SocketIoSeat {
  namespace = "/night,";

  get #player() {
    return this.role === "screen" ? { playerID: null } : this.game.players[this.team ?? TEAMS];
  }

  async connect() {
    const { playerID, playerCredentials } = this.#player;
    await this.join({});
    await this.frameWith("40/night");
    super.emit("sync", this.game.matchID, playerID, playerCredentials);
    return this.frameWith('["sync"');
  }

  emit(type, payload) {
    const { playerID, playerCredentials: credentials } = this.#player;
    const move = { type: "MAKE_MOVE", payload: { type, args: [payload, this.phone], playerID, credentials } };
    super.emit("update", move, 0, this.game.matchID, playerID);
  }
}

async function newMatch(origin) {
  const { matchID } = await post(`${origin}/games/night/create`, { numPlayers: TEAMS + 1 });
  const players = [];
  while (players.length <= TEAMS)
    players.push(await post(`${origin}/games/night/${matchID}/join`, { playerName: "P" }));
  return { matchID, players };
}

function peer(file, Kind, { flags = [], newGame = () => ({ id: randomUUID() }) } = {}) {
  return async (sample) => {
    const folder = await newFolder();
    const program = new URL(`../peers/${file}.js`, import.meta.url);
    const server = await startServer(program, ["--sample", sample, "--data", folder.path, ...flags]);
    return {
      ...server,
      async openRoom() {
        const game = await newGame(server.origin);
        return seatAll((place) => new Kind(place, server.origin, game));
      },
      stop: () => server.stop().finally(folder.remove),
    };
  };
}

/** Each takes the file of `recordSample`. */
export const PEERS = {
  ws: peer("ws", WsSeat),
  "socket.io": peer("socket-io", SocketIoSeat),
  "socket.io+sqlite": peer("socket-io", AcknowledgedSeat, { flags: ["--durable"] }),
  "socket.io+sqlite+tick": peer("socket-io", AcknowledgedSeat, { flags: ["--durable", "--tick", "500"] }),
  colyseus: peer("colyseus", ColyseusSeat),
  "boardgame.io": peer("boardgame-io", BoardgameSeat, { newGame: newMatch }),
};
