import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const PROGRAM = fileURLToPath(new URL("../../../bin/storyhall.js", import.meta.url));

export function launch(args, env, cwd, program = PROGRAM) {
  const child = spawn(process.execPath, [program, ...args], {
    env: { ...process.env, LC_ALL: "en_US.UTF-8", ...env },
    cwd,
  });
  child.stdin.end();
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  return { child, exit };
}

/** Runs the built command to its end. */
export async function storyhall(args, env, cwd) {
  const { child, exit } = launch(args, env, cwd);
  const [out, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { status, out, errors };
}

/** Starts a command that serves, and returns the first line that it prints with a link. */
export async function firstLink(args, env, cwd, program) {
  const { child } = launch([...args, "--port", "0"], env, cwd, program);
  for await (const line of createInterface(child.stdout)) if (/https?:\/\//.test(line)) return line;
  throw new Error(await text(child.stderr));
}

/** Starts a command that serves on loopback, and returns the links that it prints. */
export async function serving(args, env) {
  return JSON.parse(await firstLink([...args, "--host", "127.0.0.1", "--judge", "none", "--json"], env));
}

/** Follows the link of a first start, as its page does. */
export async function makeOwner(link) {
  const body = JSON.stringify({ token: link.trim().split("#")[1], name: "Ann", password: "a long password" });
  const headers = { "content-type": "application/json" };
  return fetch(new URL("/api/accounts", link), { method: "POST", headers, body });
}
