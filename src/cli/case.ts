import { cp, mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { type Case, CHAPTERS, STAGES } from "../detective/case/case.ts";
import type { ModelTrial } from "../detective/case/cheater/model.ts";
import { messageOf } from "../text/errors.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { Problem } from "../text/message.ts";
import { print, printJson, tell } from "./output.ts";
import { judgeFlag } from "./serving.ts";

const SCHEMA_FILE = "case.schema.json";

async function list({ json }: { json?: true }): Promise<void> {
  const { shippedCases } = await import("../detective/case/library.ts");
  const cases = await shippedCases();
  if (json) {
    printJson(
      cases.map(({ id, path, editions }) => ({ id, path, languages: editions.map(({ language }) => language) })),
    );
    return;
  }
  for (const { id, editions } of cases) {
    print(`${id}  ${editions.map(({ language, title }) => `${language}: ${title}`).join(" · ")}`);
  }
}

function culpritOf({ suspects, canon }: Case): string {
  return suspects.find(({ id }) => id === canon.who)?.name ?? "";
}

function asText(edition: Case): string {
  const stages = STAGES.flatMap((number) => [
    `## ${number}. ${edition.stages[number].title}`,
    edition.stages[number].briefing.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)).join("\n"),
    ...edition.documents.filter(({ stage }) => stage === number).map(({ title, text }) => `### ${title}\n\n${text}`),
  ]);
  const solution = [`## ${culpritOf(edition)}`, edition.canon.motive, edition.canon.how];
  return [`# ${edition.title}`, edition.tagline, ...stages, ...solution].join("\n\n");
}

async function show(id: string, { lang, json }: { lang?: Language; json?: true }): Promise<void> {
  const { editionOf, findCase } = await import("../detective/case/library.ts");
  const found = await findCase(id);
  const edition = editionOf(found, lang ?? found.editions[0]?.language ?? "");
  if (!json) return print(asText(edition));
  printJson({
    id: edition.id,
    language: edition.language,
    title: edition.title,
    suspects: edition.suspects.map(({ name, role, about }) => ({ name, role, about })),
    canon: { ...edition.canon, who: culpritOf(edition) },
    hint: edition.bet.hint,
    reveal: CHAPTERS.flatMap((chapter) => edition.reveal[chapter].map(({ text }) => text)),
    documents: edition.documents.map(({ name, stage, kind, title, text, fallback }) => ({
      id: name,
      stage,
      kind,
      title,
      text,
      fallback,
    })),
  });
}

interface CheckFlags {
  without?: string[];
  judge?: string;
  lang?: Language;
  json?: true;
}

async function check(idOrPath: string, { without, judge = "none", lang, json }: CheckFlags): Promise<void> {
  const [{ locateCase }, { checkPath }, { wordCheck }, { tryModel }, { SOLVER_SCOPE, summarise }] = await Promise.all([
    import("../detective/case/library.ts"),
    import("../detective/case/check/check.ts"),
    import("../detective/case/check/worded.ts"),
    import("../detective/case/cheater/model.ts"),
    import("../detective/case/check/summary.ts"),
  ]);
  const settings =
    judge === "none"
      ? { kind: "none" as const }
      : (await import("../judge/open.ts")).parseJudgeChoice(judge, process.env);
  const { check, editions } = await checkPath(await locateCase(idOrPath), without);
  const result = wordCheck(check, "en");
  const edition = editions.find(({ language }) => language === lang) ?? editions[0];
  if (result.solver.ran && "url" in settings) tell("Asking the model about each stage…");
  const model: ModelTrial =
    edition && result.solver.ran ? await tryModel(edition, settings) : { ran: false, cause: "case-not-ready" };
  process.exitCode = result.ok ? 0 : 1;
  if (!json) return print(summarise(result, model));
  printJson({
    ok: result.ok,
    findings: result.findings.map(({ path, ...finding }) => finding),
    solver: { ...result.solver, scope: SOLVER_SCOPE },
    cheater: { ...result.cheater, model },
  });
}

async function jsonSchema(): Promise<unknown> {
  const [{ z }, { caseFile }] = await Promise.all([import("zod"), import("../detective/case/format.ts")]);
  return z.toJSONSchema(caseFile, { io: "input", reused: "ref" });
}

async function claimFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
  } catch (error) {
    throw new Problem("caseFolder.cannot-make", { folder, reason: messageOf(error) });
  }
  if ((await readdir(folder)).some((name) => !name.startsWith("."))) {
    throw new Problem("caseFolder.not-empty", { folder });
  }
}

async function create(folder: string, { lang, json }: { lang?: Language; json?: true }): Promise<void> {
  const { freshId, starterCase } = await import("../detective/case/starter.ts");
  const name = basename(resolve(folder)).toLowerCase();
  // Two names in another alphabet would leave the same id, and publishing one case would replace the other.
  const words = /[^ -~]/.test(name) ? null : name.match(/[a-z0-9]+/g);
  const id = words?.join("-").slice(0, 64) ?? freshId();
  const { texts, media } = await starterCase({ id, languages: lang ? [lang] : [...LANGUAGES] });
  await claimFolder(folder);
  for (const [name, { path }] of Object.entries(media)) await cp(path, join(folder, name));
  for (const [path, text] of Object.entries(texts)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    const head = path === "case.yaml" ? [`# yaml-language-server: $schema=${SCHEMA_FILE}\n`] : [];
    await writeFile(join(folder, path), [...head, text]);
  }
  await writeFile(join(folder, SCHEMA_FILE), JSON.stringify(await jsonSchema()));
  if (json) return printJson({ id, path: resolve(folder) });
  const typed = /\s/.test(folder) ? `"${folder}"` : folder;
  print(`Started the case "${id}". Edit ${join(folder, "case.yaml")}, then run: storyhall case check ${typed}`);
}

export function caseCommand(): Command {
  const command = new Command("case").description("write, check and read detective cases");
  command.command("list").description("list the shipped cases").option("--json", "print JSON").action(list);
  command
    .command("show")
    .description("print a whole case, with its solution")
    .argument("<case>", "the id of a shipped case, or a case's folder or zip")
    .addOption(new Option("--lang <language>", "the edition to print; by default the first").choices(LANGUAGES))
    .option("--json", "print JSON")
    .action(show);
  command
    .command("check")
    .description("check a case's files, prove it with the solver, and run the cheater test")
    .argument("<case>", "the id of a shipped case, or a case's folder or zip")
    .option("--without <document>", "leave out a document's constraints; may be repeated", (id, ids?: string[]) => [
      ...(ids ?? []),
      id.toLowerCase(),
    ])
    .addOption(judgeFlag())
    .addOption(new Option("--lang <language>", "the edition that the model reads").choices(LANGUAGES))
    .option("--json", "print JSON")
    .action(check);
  command
    .command("new")
    .description("start a case from a small one that passes every check")
    .argument("<folder>", "a new or empty folder; a Latin name becomes the case's id")
    .addOption(new Option("--lang <language>", "write in one language only").choices(LANGUAGES))
    .option("--json", "print JSON")
    .action(create);
  command
    .command("schema")
    .description("print the JSON Schema of case.yaml")
    .action(async () => printJson(await jsonSchema()));
  return command;
}
