import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import type { Server } from "../server/server.ts";
import { Problem } from "../text/message.ts";

export interface StoreFlags {
  data?: string;
  database?: string;
  files?: string;
}

export interface ServeFlags extends StoreFlags {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: string[];
  metricsToken?: string;
  judge?: string;
  json?: true;
}

export const USUAL_DATA = envPaths("storyhall", { suffix: "" }).data;

export function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

function origin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new InvalidArgumentError("Expected an address with no path, such as https://quiz.example.com.");
}

function addresses(typed: string): string[] {
  const list = typed.split(",").map((item) => item.trim());
  const isRange = (item: string): boolean => {
    const [, address = "", bits = "1"] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(item) ?? [];
    return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (list.every(isRange)) return list;
  throw new InvalidArgumentError("Expected addresses or ranges, such as 127.0.0.1,10.0.0.0/8.");
}

/** For commands that read a server's data, where a mistyped folder must not become a new, empty one. */
export function existingData({ data = USUAL_DATA, database }: StoreFlags): string {
  if (database !== undefined || existsSync(join(data, "storyhall.db"))) return data;
  throw new Problem("cli.no-data", { data });
}

export function withDatabaseFlags(command: Command, data = `where games are kept (default: ${USUAL_DATA})`): Command {
  return command
    .addOption(new Option("--data <dir>", data).env("STORYHALL_DATA"))
    .addOption(
      new Option("--database <url>", "postgres://… or sqlite:PATH, instead of the one in the data folder").env(
        "STORYHALL_DATABASE",
      ),
    );
}

export function withStoreFlags(command: Command, data?: string): Command {
  return withDatabaseFlags(command, data).addOption(
    new Option("--files <url>", "s3://BUCKET/PREFIX, to keep pictures and audio in a bucket").env("STORYHALL_FILES"),
  );
}

export function judgeFlag(): Option {
  return new Option("--judge <judge>", "local, none, or the URL of a model's server").env("STORYHALL_JUDGE");
}

export function withServeFlags(command: Command, data?: string): Command {
  const port = new Option("--port <n>", "the port to listen on; 0 picks a free one").argParser(wholeNumber(0, 65_535));
  command
    .addOption(port.default(8080).env("STORYHALL_PORT"))
    .addOption(new Option("--host <host>", "the address to listen on").default("0.0.0.0").env("STORYHALL_HOST"));
  return withStoreFlags(command, data)
    .addOption(
      new Option("--public-url <url>", "the address that phones should use")
        .argParser(origin)
        .env("STORYHALL_PUBLIC_URL"),
    )
    .addOption(
      new Option("--trust-proxy <addresses>", "the proxies whose X-Forwarded-For is believed")
        .argParser(addresses)
        .env("STORYHALL_TRUST_PROXY"),
    )
    .addOption(
      new Option("--metrics-token <token>", "lets other machines read /metrics, as a Bearer token").env(
        "STORYHALL_METRICS_TOKEN",
      ),
    )
    .addOption(judgeFlag())
    .option("--json", "print the links as JSON");
}

/** Starts the server, and stops it cleanly on Ctrl+C or when a parent process that holds a channel is gone. */
export async function serveUntilStopped(
  flags: ServeFlags,
  data: string,
  cleanUp?: () => Promise<void>,
): Promise<Server> {
  const [{ startServer }, { parseJudgeChoice }] = await Promise.all([
    import("../server/server.ts"),
    import("../judge/open.ts"),
  ]);
  const judge = flags.judge === undefined ? undefined : parseJudgeChoice(flags.judge, process.env);
  const server = await startServer({ ...flags, data, judge });
  let stopping = false;
  const stop = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    await server.close().finally(cleanUp);
    process.exit(0);
  };
  for (const ending of ["SIGINT", "SIGTERM", "disconnect"]) process.on(ending, stop);
  return server;
}
