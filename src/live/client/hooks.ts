import { useEffect, useState, useSyncExternalStore } from "react";
import { type ClientOptions, LiveClient, type Snapshot } from "./client.ts";

/** A page's one seat in a room. It lasts as long as the page, and checks its socket whenever the device wakes. */
export function connectToRoom<View, Command>(
  room: string,
  as: "host" | "screen" | "player",
  options: Omit<ClientOptions<Command>, "url"> = {},
): LiveClient<View, Command> {
  const url = `${location.origin.replace(/^http/, "ws")}/api/rooms/${room}/socket?as=${as}`;
  const client = new LiveClient<View, Command>({ ...options, url });
  for (const waking of ["online", "pageshow"]) addEventListener(waking, () => client.wake());
  document.addEventListener("visibilitychange", () => document.hidden || client.wake());
  return client;
}

export function useSnapshot<View, Command>(client: LiveClient<View, Command>): Snapshot<View, Command> {
  return useSyncExternalStore(client.subscribe, () => client.snapshot);
}

/** The server's time, with a render whenever its second changes. */
export function useServerTime(client: { now(): number }): number {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.floor(client.now() / 1000)), 200);
    return () => clearInterval(timer);
  }, [client]);
  return client.now();
}

export function assetUrl(room: string, id: string): string {
  return `/api/rooms/${room}/assets/${id}`;
}
