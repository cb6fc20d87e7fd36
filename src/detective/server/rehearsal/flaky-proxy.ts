import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { SeededRandom } from "./random.ts";

const DELAYS_MS = [0, 0, 0, 0, 0, 0, 2, 5, 20, 120];

interface Connection {
  client: Socket;
  server: Socket;
}

/** A TCP relay on loopback that behaves like a bar's Wi-Fi. */
export class FlakyProxy {
  /** Connections that carry traffic. */
  readonly #connections = new Set<Connection>();
  readonly #sockets = new Set<Socket>();
  readonly #relay = createServer({ noDelay: true });
  readonly #random: SeededRandom;

  constructor(random: SeededRandom) {
    this.#random = random;
  }

  /** Starts to relay to `port`, and returns its own origin. */
  async listen(port: number): Promise<string> {
    this.#relay.on("connection", (client) => {
      const connection = { client, server: connect({ host: "127.0.0.1", port, noDelay: true }) };
      connection.server.once("data", () => client.destroyed || this.#connections.add(connection));
      this.#carry(connection, connection.client, connection.server);
      this.#carry(connection, connection.server, connection.client);
    });
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    const address = this.#relay.address();
    return `http://127.0.0.1:${typeof address === "object" ? address?.port : address}`;
  }

  /** Cuts this many connections, and returns how many there were to cut. A `silent` one stays open and carries nothing. */
  cut(count: number, how: "reset" | "silent"): number {
    let done = 0;
    for (; done < count && this.#connections.size > 0; done++) {
      const connection = this.#random.pick([...this.#connections]);
      this.#connections.delete(connection);
      for (const socket of [connection.client, connection.server]) {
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
  #carry(connection: Connection, from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    this.#sockets.add(from);
    from.on("data", (chunk) => {
      const delay = this.#random.pick(DELAYS_MS);
      const due = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : null;
      queue = queue.then(() => due).then(() => void to.write(chunk));
    });
    from.on("error", () => from.destroy());
    from.on("close", () => {
      this.#sockets.delete(from);
      this.#connections.delete(connection);
      void queue.then(() => to.destroy());
    });
  }
}
