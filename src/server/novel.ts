import { basename, dirname } from "node:path";
import { packagePath } from "../narrative/hosts/disk.ts";
import { openProject } from "../narrative/site/project.ts";
import { playerPage, readNovel, siteFiles } from "../narrative/site/site.ts";
import type { Feature, Services } from "../platform/feature.ts";
import { route } from "../platform/http/route.ts";
import { found } from "../platform/http/who.ts";

interface Site {
  page: string;
  files: Map<string, string>;
}

function exampleSite(): Site {
  const project = openProject(packagePath("content/stories/night-tram"));
  return { page: playerPage(readNovel(project)), files: siteFiles(project) };
}

/** Serves the example novel as `story build` would write it, so that the home page has it to play. */
export function novelFeature({ who }: Services): Feature {
  let site: Site | undefined;
  const files = route("GET /novel/*", { who: who.anyone }, ({ params, reply }) => {
    site ??= exampleSite();
    if (params["*"] === "play") return reply.type("text/html; charset=utf-8").send(site.page);
    const file = found(site.files.get(params["*"]));
    return reply.sendFile(basename(file), dirname(file), { immutable: false, maxAge: 0 });
  });
  const links = [{ path: "/novel/play", label: "exampleNovel.play" } as const];
  const picture = "stories/night-tram/art/bridge.svg";
  return {
    routes: [files],
    pages: {},
    menu: [],
    card: { title: "exampleNovel.title", about: "exampleNovel.about", picture, links },
  };
}
