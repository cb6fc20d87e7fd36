import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import type { Dice } from "./dice.ts";

const DELAYS_MS = [0, 0, 0, 0, 0, 0, 2, 5, 20, 120];

interface Line {
  client: Socket;
  server: Socket;
}

/** A TCP relay on loopback that behaves like a bar's Wi-Fi. */
export class BadLink {
  origin = "";
  /** Connections that carry traffic. */
  readonly #lines = new Set<Line>();
  readonly #sockets = new Set<Socket>();
  readonly #relay: Server;
  readonly #dice: Dice;

  constructor(port: number, dice: Dice) {
    this.#dice = dice;
    this.#relay = createServer({ noDelay: true }, (client) => {
      const line = { client, server: connect({ host: "127.0.0.1", port, noDelay: true }) };
      line.server.once("data", () => client.destroyed || this.#lines.add(line));
      this.#carry(line, line.client, line.server);
      this.#carry(line, line.server, line.client);
    });
  }

  async listen(): Promise<void> {
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    const address = this.#relay.address();
    this.origin = `http://127.0.0.1:${typeof address === "object" ? address?.port : address}`;
  }

  /** Cuts this many connections, and returns how many there were to cut. A `silent` one stays open and carries nothing. */
  cut(count: number, how: "reset" | "silent"): number {
    let done = 0;
    for (; done < count && this.#lines.size > 0; done++) {
      const line = this.#dice.pick([...this.#lines]);
      this.#lines.delete(line);
      for (const socket of [line.client, line.server]) {
        if (how === "reset") socket.destroy();
        else socket.removeAllListeners("data").resume();
      }
    }
    return done;
  }

  close(): void {
    this.#relay.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** TCP keeps the order, so a delayed packet holds up all that follow it. */
  #carry(line: Line, from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    this.#sockets.add(from);
    from.on("data", (chunk) => {
      const delay = this.#dice.pick(DELAYS_MS);
      const due = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : null;
      queue = queue.then(() => due).then(() => void to.write(chunk));
    });
    from.on("error", () => from.destroy());
    from.on("close", () => {
      this.#sockets.delete(from);
      this.#lines.delete(line);
      void queue.then(() => to.destroy());
    });
  }
}
