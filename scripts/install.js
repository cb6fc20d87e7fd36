import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./run.js";
import { installed } from "./stamps.js";

/** Where SQLite has to be compiled, the headers that came with this Node spare a download that a firewall may stop. */
function ownHeaders() {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, "include", "node", "common.gypi")) ? { npm_config_nodedir: prefix } : {};
}

/** Installs what the lockfile names, which also builds. */
export function install() {
  console.error("Installing. The first time takes a few minutes.");
  const { status } = spawnSync("npm ci --include=dev --no-dry-run --no-audit --no-fund --loglevel=error", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
    // Without the last, an older npm lets the model runtime fetch GPU libraries that the judge does not use.
    env: { JOBS: "max", ...ownHeaders(), ...process.env, ONNXRUNTIME_NODE_INSTALL: "skip" },
  });
  if (status !== 0) {
    console.error("The install failed. See Install in docs/running.md for what it needs.");
    process.exit(status ?? 1);
  }
  installed.renew();
}
