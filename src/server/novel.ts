import { basename, dirname } from "node:path";
import { z } from "zod";
import { packagePath } from "../narrative/hosts/disk.ts";
import { openProject } from "../narrative/site/project.ts";
import { playerPage, readNovel, siteFiles } from "../narrative/site/site.ts";
import type { Api } from "../platform/http/api.ts";

interface Site {
  page: string;
  files: Map<string, string>;
}

function exampleSite(): Site {
  const project = openProject(packagePath("content/stories/night-tram"));
  return { page: playerPage(readNovel(project)), files: siteFiles(project) };
}

/** Serves the example novel as `story build` would write it, so that the home page has it to play. */
export function serveNovel(app: Api): void {
  let site: Site | undefined;
  const schema = { hide: true, params: z.object({ "*": z.string() }) };
  app.get("/novel/*", { schema }, ({ params }, reply) => {
    site ??= exampleSite();
    if (params["*"] === "play") return reply.type("text/html; charset=utf-8").send(site.page);
    const file = site.files.get(params["*"]);
    return file ? reply.sendFile(basename(file), dirname(file), { immutable: false, maxAge: 0 }) : reply.callNotFound();
  });
}
