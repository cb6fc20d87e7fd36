// npm run bench -- NAME [--json]
// A benchmark is a file in `suites/` that exports `run()`, which returns `{ method, rows }`. One that also exports
// `needsPeers` gets the packages of `bench/package.json` installed first, and must import them inside `run`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { makeReady } from "../scripts/ready.js";
import { ROOT } from "../scripts/run.js";

const FOLDER = join(ROOT, "bench");
const names = readdirSync(join(FOLDER, "suites")).flatMap((file) => /^(.+)\.js$/.exec(file)?.[1] ?? []);
const [name, ...rest] = process.argv.slice(2).filter((argument) => argument !== "--json");
if (!names.includes(name) || (rest.length > 0 && !["live", "limits"].includes(name))) {
  console.error(`Usage: npm run bench -- ${names.join("|")} [--json]`);
  process.exit(2);
}

makeReady();
const suite = await import(`./suites/${name}.js`);
if (suite.needsPeers) {
  const { status } = spawnSync("npm install --no-audit --no-fund", { cwd: FOLDER, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(1);
}

const result = {
  ...(await suite.run(rest)),
  machine: `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`,
};
if (process.argv.includes("--json")) console.log(JSON.stringify(result));
else {
  const { method, machine, ...tables } = result;
  console.log(`${method}\n${machine}`);
  for (const table of Object.values(tables)) console.table(table);
}
