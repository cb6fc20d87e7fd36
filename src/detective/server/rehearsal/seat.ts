import { WebSocket } from "ws";
import { type ClientOptions, LiveClient } from "../../../live/client/client.ts";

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
export function botSeat<View, Command>(
  options: BotClientOptions & Omit<ClientOptions<Command>, "url" | "WebSocket">,
): LiveClient<View, Command> {
  const { origin, room, as, cookie, onFrame, intercept, ...rest } = options;
  class CookieSocket extends WebSocket {
    constructor(url: string) {
      super(url, { headers: { cookie } });
    }

    override send(text: string): void {
      if (intercept) intercept.outgoing(text, () => super.send(text));
      else super.send(text);
    }
  }
  const url = `${origin.replace(/^http/, "ws")}/api/rooms/${room}/socket?as=${as}`;
  const onText = (text: string): void => {
    intercept?.incoming(text);
    onFrame?.(text);
  };
  return new LiveClient({ ...rest, url, WebSocket: CookieSocket, onFrame: onText });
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
