import { Option } from "commander";
import { describeFinding, type Finding } from "../../text/findings.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { message, say } from "../../text/message.ts";
import { print, printJson } from "../output.ts";

export interface ValidateFlags {
  assetsRoot?: string;
  lang?: Language;
  json?: true;
}

export function messageLanguage(): Option {
  return new Option("--lang <language>", "the language of the messages").choices(LANGUAGES);
}

export function hasErrors(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}

export function printFindings(findings: Finding[], { json, lang }: ValidateFlags): void {
  const ok = !hasErrors(findings);
  if (!ok) process.exitCode = 1;
  if (json) printJson({ ok, findings });
  else print(findings.map(describeFinding).join("\n") || say(message("storyCommand.no-problems"), lang));
}
