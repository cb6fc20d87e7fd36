import { Command } from "commander";
import { messageLanguage, printFindings, type ValidateFlags } from "./story/findings.ts";

async function validate(file: string, flags: ValidateFlags): Promise<void> {
  const { checkThemeFile } = await import("../narrative/site/check.ts");
  printFindings(checkThemeFile(file, flags.lang ?? "en", flags.assetsRoot), flags);
}

export function dialogCommand(): Command {
  const command = new Command("dialog").description("check dialog themes");
  command
    .command("validate")
    .description("check a theme's roles, tags, style sheets and fonts")
    .argument("<file>", "an .rml file")
    .option("--assets-root <dir>", "the story's folder, which the theme's URLs may not leave")
    .addOption(messageLanguage())
    .option("--json", "print JSON")
    .action(validate);
  return command;
}
