import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { listen } from "../testing/loopback.ts";

const BUILT = new URL("../../../dist/judge/embedded/hub.js", import.meta.url);

test("loading the hub's client leaves the program's other requests as they were", async () => {
  const { url } = await listen((request, response) => request.pipe(response));
  // A fresh process, in which nothing has used `fetch` yet.
  const script = `
    await import("${BUILT}");
    const reply = await fetch("${url}", { method: "PUT", body: "hi", headers: { "content-length": "2" } });
    process.stdout.write(await reply.text());`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
  expect(stdout).toBe("hi");
});
