import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Command } from "commander";
import { LIMITS } from "../tabletop/campaign/limits.ts";
import { describeWarning } from "../tabletop/campaign/map-warnings.ts";
import { codeOf } from "../text/errors.ts";
import { Mistake } from "../text/mistake.ts";
import { print, printJson } from "./output.ts";

async function read(path: string): Promise<Buffer> {
  const unreadable = (error: unknown): never => {
    throw new Mistake(`Cannot read ${path} (${codeOf(error) === "ENOENT" ? "there is no such file" : codeOf(error)}).`);
  };
  const facts = await stat(path).catch(unreadable);
  if (!facts.isFile()) throw new Mistake(`${path} is not a file.`);
  if (facts.size > LIMITS.fileBytes) throw new Mistake(`${path} is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`);
  return readFile(path).catch(unreadable);
}

async function inspect(path: string, { json }: { json?: true }): Promise<void> {
  const { openMap } = await import("../tabletop/server/open-map.ts");
  const { map, fitted, picture } = await openMap(basename(path), await read(path)).catch((error: unknown) => {
    throw error instanceof Mistake ? new Mistake(`${path}: ${error.message}`) : error;
  });
  const facts = {
    columns: fitted.columns,
    rows: fitted.rows,
    pixelsPerGrid: fitted.pixelsPerGrid,
    wallSegments: map.walls.length,
    objectWallSegments: map.objectWalls.length,
    ...map.listed,
    image: picture?.type.replace("image/", "") ?? null,
  };
  const warnings = fitted.warnings.map((warning) => describeWarning(warning, "en"));
  if (json) return printJson({ ...facts, warnings });
  for (const [name, value] of Object.entries(facts)) print(`${name}: ${value ?? "none"}`);
  for (const warning of warnings) print(`warning: ${warning}`);
}

export function mapCommand(): Command {
  const command = new Command("map").description("look at Universal VTT maps");
  command
    .command("inspect")
    .description("print what a .dd2vtt, .uvtt or .df2vtt file holds")
    .argument("<file>", "the map")
    .option("--json", "print JSON")
    .action(inspect);
  return command;
}
