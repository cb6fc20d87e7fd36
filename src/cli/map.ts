import { stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { Command } from "commander";
import { withScratch } from "../platform/media/scratch.ts";
import { LIMITS } from "../tabletop/campaign/limits.ts";
import { describeWarning } from "../tabletop/campaign/map-warnings.ts";
import type { UniversalMap } from "../tabletop/campaign/uvtt.ts";
import { fitMap } from "../tabletop/campaign/uvtt-scene.ts";
import { codeOf } from "../text/errors.ts";
import { Problem } from "../text/message.ts";
import { print, printJson } from "./output.ts";

async function open(path: string, scratch: string) {
  const { prepareMapPicture, splitMap } = await import("../tabletop/server/map-import.ts");
  const [name, facts] = [basename(path), await stat(path)];
  if (facts.size > LIMITS.fileBytes)
    throw new Problem("badFile.too-heavy", { name, limit: LIMITS.fileBytes / 2 ** 20 });
  const { json, picture } = splitMap.call({ path, name, scratch });
  const map: UniversalMap = JSON.parse(json);
  return { map, picture: picture && (await prepareMapPicture(picture)) };
}

async function inspect(path: string, { json }: { json?: true }): Promise<void> {
  const { map, picture } = await withScratch(tmpdir(), (scratch) => open(path, scratch)).catch((error: unknown) => {
    if (error instanceof Problem) throw new Problem("text.in-file", { file: path, problem: error });
    const reason = codeOf(error);
    if (["ENOENT", "EISDIR"].includes(reason)) throw new Problem("badFile.no-file", { path });
    throw reason ? new Problem("badFile.unreadable", { path, reason }) : error;
  });
  const fitted = fitMap(map, picture?.size ?? null);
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
