import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../store/testing/folders.ts";
import { firstLink } from "./testing/program.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Lays the package out as npm does: its listed files beside its dependencies, and no development tool. */
function install(project) {
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const modules = join(project, "node_modules");
  for (const path of ["package.json", ...manifest.files.filter((entry) => !entry.startsWith("!"))]) {
    cpSync(join(ROOT, path), join(modules, manifest.name, path), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name), "junction");
  }
  return join(modules, manifest.name, manifest.bin.storyhall);
}

test("installed in an odd folder, without the judge's runtime, it serves its pages and plays a night", async () => {
  const project = join(scratchFolder(), "Мои игры #1 (100%)");
  const program = install(project);
  const node = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd: project })).stdout;

  const demo = await firstLink(["demo", "--host", "127.0.0.1", "--json"], {}, project, program);
  const { join: address } = JSON.parse(demo);
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  for (const path of [script, "/novel/play"]) expect((await fetch(new URL(path, address))).status, path).toBe(200);

  const night = await node(program, "rehearse", "--teams", "2", "--phones", "1", "--judge", "none", "--json");
  expect(JSON.parse(night)).toMatchObject({ phase: "FINAL", handIns: { acknowledged: 8, stored: 8 } });

  const library = 'console.log(typeof (await import("storyhall/narrative")).createRuntime().dialog)';
  expect(await node("--input-type=module", "--eval", library)).toBe("object\n");
}, 120_000);
