import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../text/language.ts";
import { newId } from "../campaign/blank.ts";
import { drownedBell } from "../campaign/demo/drowned-bell.ts";
import type { Campaigns } from "./campaigns.ts";
import { examineFile } from "./media.ts";

// The same path from `src/` and from `dist/`.
export const DEMO_FOLDER = fileURLToPath(new URL("../../../content/campaigns/drowned-bell", import.meta.url));

export async function installDemo(
  campaigns: Campaigns,
  owner: string,
  language: Language,
  id = newId(),
): Promise<string> {
  const ids = new Map<string, string>();
  const campaign = drownedBell(language, (name) => {
    const id = ids.get(name) ?? newId();
    ids.set(name, id);
    return id;
  });
  const uploads = [...ids].map(
    async ([name, id]) => [id, await examineFile(name, await readFile(join(DEMO_FOLDER, name)))] as const,
  );
  return campaigns.createCopy(owner, campaign, new Map(await Promise.all(uploads)), id);
}
