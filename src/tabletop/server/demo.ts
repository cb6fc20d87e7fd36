import { join } from "node:path";
import { type PreparedMedia, prepareMedia } from "../../platform/media/media.ts";
import { withScratch } from "../../platform/media/scratch.ts";
import type { Language } from "../../text/language.ts";
import { newId } from "../campaign/blank.ts";
import { drownedBell } from "../campaign/demo/drowned-bell.ts";
import { DEMO_FOLDER } from "../campaign/demo/folder.ts";
import { encodeCopy, MEDIA_RULES } from "./campaigns.ts";
import type { TabletopServices } from "./services.ts";

export function installDemo(
  services: TabletopServices,
  owner: string,
  language: Language,
  id = newId(),
): Promise<string> {
  const { campaigns } = services;
  const ids = new Map<string, string>();
  const campaign = drownedBell(language, (name) => {
    const id = ids.get(name) ?? newId();
    ids.set(name, id);
    return id;
  });
  const install = async (scratch: string): Promise<string> => {
    const uploads = [...ids].map(
      async ([name, file]): Promise<[string, PreparedMedia]> => [
        file,
        await prepareMedia({ path: join(DEMO_FOLDER, name), name, scratch }, MEDIA_RULES),
      ],
    );
    const prepared = new Map(await Promise.all(uploads));
    return campaigns.create(owner, encodeCopy(campaign, await campaigns.names(owner)), prepared, id);
  };
  return services.beforeClose(withScratch(services.scratch, install));
}
