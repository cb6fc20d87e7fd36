import { basename, join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { describeFinding, type Finding } from "../text/findings.ts";
import { findLanguage, LANGUAGES, type Language } from "../text/language.ts";
import { Problem } from "../text/message.ts";
import { translator } from "../text/translator.ts";
import { print, tell } from "./output.ts";
import { hasErrors, messageLanguage, printFindings, type ValidateFlags } from "./story/findings.ts";
import type { PlayFlags } from "./story/play.ts";

type FolderFlags = Omit<ValidateFlags, "json">;

const t = translator("storyCommand");

function choiceList(text: string): number[] {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  if (parts.every((part) => /^[1-9]\d*$/.test(part))) return parts.map(Number);
  throw new InvalidArgumentError("Choices are whole numbers from 1, such as 1,2,1.");
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535.");
}

function assetsOption(): Option {
  return new Option(
    "--assets-root <dir>",
    "where the paths of pictures and sounds start (default: the story's folder)",
  );
}

const inShell = (path: string): string => (/\s/.test(path) ? `"${path}"` : path);

function tellFindings(findings: Finding[]): void {
  for (const finding of findings) tell(describeFinding(finding));
}

function writing<Result>(folder: string, write: () => Result): Result {
  try {
    return write();
  } catch (fault) {
    if (!(fault instanceof Error && "syscall" in fault)) throw fault;
    throw new Problem("storyCommand.cannot-write", { folder, reason: fault.message });
  }
}

/** Unless told otherwise, a writer is answered in the story's language. */
async function writersLanguage(root: string, asked: Language | undefined): Promise<Language> {
  const { readManifest } = await import("../narrative/site/project.ts");
  return asked ?? findLanguage(readManifest(root).lang) ?? "en";
}

async function create(dir: string, { lang }: { lang: Language }): Promise<void> {
  const { writeStarter } = await import("../narrative/site/starter.ts");
  writing(dir, () => writeStarter(dir, lang));
  print(join(dir, "main.scene"));
  tell(t("created", { folder: inShell(dir) }, lang));
}

async function validate(dir: string, flags: ValidateFlags): Promise<void> {
  const { checkFolder } = await import("../narrative/site/check.ts");
  const { isFile } = await import("../narrative/site/folders.ts");
  const { openProject } = await import("../narrative/site/project.ts");
  const { root, start } = isFile(dir) && /\.(scene|ink|json)$/i.test(dir) ? openProject(dir) : { root: dir, start: "" };
  const lang = await writersLanguage(root, flags.lang);
  printFindings(await checkFolder(root, lang, flags.assetsRoot, undefined, start), { ...flags, lang });
}

async function serve(dir: string, flags: FolderFlags & { port: number; host: string }): Promise<void> {
  const { serveStory } = await import("../narrative/site/serve.ts");
  const lang = await writersLanguage(dir, flags.lang);
  const { url } = await serveStory(dir, { ...flags, lang, onChecked: tellFindings });
  print(url);
  tell(t("serving", {}, lang));
}

async function build(dir: string, { out, lang: asked, assetsRoot }: FolderFlags & { out?: string }): Promise<void> {
  const { checkFolder } = await import("../narrative/site/check.ts");
  const { openProject } = await import("../narrative/site/project.ts");
  const { buildSite } = await import("../narrative/site/build.ts");
  const { siteFiles } = await import("../narrative/site/site.ts");
  const { writtenId } = await import("../narrative/site/story-id.ts");
  const project = openProject(dir, assetsRoot);
  const lang = await writersLanguage(project.root, asked);
  const findings = await checkFolder(project.root, lang, assetsRoot, siteFiles(project), project.start);
  tellFindings(findings);
  if (hasErrors(findings)) throw new Problem("storyCommand.has-errors");
  const folder = out ?? `${basename(resolve(project.root))}-site`;
  const files = writing(folder, () => buildSite(project, folder));
  const ownPage = siteFiles(project).has("index.html");
  if (!writtenId(project) && !ownPage) {
    tell(t(writtenId(openProject(dir, assetsRoot)) ? "id-written" : "no-id", {}, lang));
  }
  tell(t(ownPage ? "built-for-host" : "built", { files, story: inShell(dir) }, lang));
  print(join(folder, "index.html"));
}

export function storyCommand(): Command {
  const command = new Command("story").description("write, check, play and publish .scene and ink stories");
  command
    .command("new")
    .description("start a story of your own, from a short one that already plays")
    .argument("<dir>", "a new or empty folder")
    .addOption(new Option("--lang <language>", "the story's language").choices(LANGUAGES).default("en"))
    .action(create);
  command
    .command("validate")
    .description("check a folder of scripts")
    .argument("<dir>", "the story's folder, or its first script")
    .addOption(assetsOption())
    .addOption(messageLanguage())
    .option("--json", "print JSON")
    .action(validate);
  command
    .command("play")
    .description("play a story in the terminal")
    .argument("<file>", "a .scene, .ink or compiled ink .json file, or a story's folder")
    .option("--choices <list>", "the options to take, counted from 1, such as 1,2,1", choiceList)
    .option("--skip", "skip from menu to menu")
    .option("--lang <language>", "the translation to play")
    .option("--json", "print JSON")
    .action(async (file: string, flags: PlayFlags) => (await import("./story/play.ts")).play(file, flags));
  command
    .command("serve")
    .description("play a story in the browser, reloading it in place as its files change")
    .argument("<dir>", "the story's folder, or its first script")
    .option("--port <number>", "0 takes any free port", portNumber, 4180)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(assetsOption())
    .addOption(messageLanguage())
    .action(serve);
  command
    .command("build")
    .description("write a story as a static site, with a title screen, save slots and preferences")
    .argument("<dir>", "the story's folder, or its first script")
    .option("--out <dir>", "where to write it (default: <name>-site)")
    .addOption(assetsOption())
    .addOption(messageLanguage())
    .action(build);
  return command;
}
