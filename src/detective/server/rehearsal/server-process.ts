import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Problem } from "../../../text/message.ts";

const PROGRAM = fileURLToPath(new URL("../../../../bin/storyhall.js", import.meta.url));

/** `storyhall serve` on loopback, in a process of its own. */
export class ServerProcess {
  origin = "";
  readonly #args: string[];
  #child: ChildProcess | null = null;

  constructor(args: string[]) {
    this.#args = [PROGRAM, "serve", "--json", "--host", "127.0.0.1", ...args];
  }

  /** A later start takes the port of the first. */
  async start(): Promise<void> {
    const port = this.origin ? new URL(this.origin).port : "0";
    const { STORYHALL_PUBLIC_URL: _url, STORYHALL_DATABASE: _database, STORYHALL_FILES: _files, ...env } = process.env;
    // With a channel open, the server notices when this process is gone and does not outlive it.
    const child = spawn(process.execPath, [...this.#args, "--port", port], {
      env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    this.#child = child;
    for await (const line of child.stdout ? createInterface(child.stdout) : []) {
      this.origin = JSON.parse(line).origin;
      return;
    }
    throw new Problem("cli.server-not-started");
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }
}
