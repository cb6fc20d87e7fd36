import { WebSocket } from "ws";
import { LiveClient } from "../../../live/client/client.ts";

/** Stands between a client and its socket. */
export interface SocketInterceptor {
  outgoing(text: string, send: () => void): void;
  incoming(text: string): void;
}

export interface BotClientOptions {
  origin: string;
  room: string;
  as: "host" | "screen" | "player";
  cookie: string;
  /** Told of each frame once the view has taken it in. */
  onFrame?: ((text: string) => void) | undefined;
  intercept?: SocketInterceptor | undefined;
}

/** The browsers' own client, run from Node. */
export function botSeat<View, Command>(options: BotClientOptions): LiveClient<View, Command> {
  const { origin, room, as, cookie, onFrame, intercept } = options;
  class CookieSocket extends WebSocket {
    constructor(url: string) {
      super(url, { headers: { cookie } });
      // ws reports a socket closed in mid-handshake after the client has stopped listening to it.
      this.on("error", () => {});
      if (intercept) this.on("message", (data) => intercept.incoming(String(data)));
    }

    override send(text: string): void {
      if (intercept) intercept.outgoing(text, () => super.send(text));
      else super.send(text);
    }
  }
  const url = `${origin.replace(/^http/, "ws")}/api/rooms/${room}/socket?as=${as}`;
  return new LiveClient({ url, WebSocket: CookieSocket, onFrame });
}

/** Waits until `look` finds something in the view. */
export function until<View, Command, Found>(
  client: LiveClient<View, Command>,
  look: (view: View) => Found | false | null | undefined,
): Promise<Found> {
  return new Promise((resolve) => {
    const check = (): void => {
      const found = client.snapshot.view && look(client.snapshot.view);
      if (!found) return;
      stop();
      resolve(found);
    };
    const stop = client.subscribe(check);
    check();
  });
}
