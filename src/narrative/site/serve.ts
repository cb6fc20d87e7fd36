import { once } from "node:events";
import { type FSWatcher, statSync, watch } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import send from "@fastify/send";
import { messageOf } from "../../text/errors.ts";
import type { Finding } from "../../text/findings.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { Language } from "../../text/language.ts";
import { Problem, say } from "../../text/message.ts";
import { CHANGES_URL, type Novel } from "../player/novel.ts";
import { checkFolder } from "./check.ts";
import { listFiles } from "./folders.ts";
import { openProject } from "./project.ts";
import { POLICY, playerPage, readNovel, siteFiles } from "./site.ts";

interface ServeOptions {
  port: number;
  host: string;
  lang: Language;
  assetsRoot?: string | undefined;
  onChecked(findings: Finding[]): void;
}

export interface StoryServer {
  url: string;
  close(): Promise<void>;
}

/** An editor saves a file in several steps. */
const SETTLE_MS = 80;

function mediaStamp(files: Map<string, string>): string {
  const stamps = [...files].map(([path, file]) => `${path} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`);
  return fingerprint(...stamps);
}

/** Serves a story for its writer, and tells the open pages of each change to its files. */
export async function serveStory(target: string, options: ServeOptions): Promise<StoryServer> {
  const { port, host, lang, assetsRoot, onChecked } = options;
  let project = openProject(target, assetsRoot);
  let files = siteFiles(project);
  const pages = new Set<ServerResponse>();
  const watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const read = async (): Promise<Novel> => {
    const findings = await checkFolder(project.root, lang, assetsRoot, files, project.start);
    onChecked(findings);
    return readNovel(project, { findings, media: mediaStamp(files) });
  };
  const tell = (page: ServerResponse): boolean => page.write(`data: ${JSON.stringify(novel)}\n\n`);

  // Folders are watched one by one: Node's recursive watch on Linux loses a file that an editor replaces.
  const watchFolders = (): void => {
    for (const watcher of watchers.splice(0)) watcher.close();
    if (closed) return;
    const foldersIn = (root: string): string[] =>
      listFiles(root).flatMap((path) =>
        [...`/${path}`.matchAll(/\//g)].map(({ index }) => join(root, path.slice(0, index))),
      );
    for (const folder of new Set([...new Set([project.root, project.assetsRoot])].flatMap(foldersIn))) {
      const watcher = watch(folder, () => {
        clearTimeout(timer);
        timer = setTimeout(refresh, SETTLE_MS);
      });
      watchers.push(watcher.on("error", () => watcher.close()));
    }
  };
  const refresh = async (): Promise<void> => {
    try {
      watchFolders();
      project = openProject(target, assetsRoot);
      files = siteFiles(project);
      novel = await read();
      for (const page of pages) tell(page);
    } catch (fault) {
      const message = fault instanceof Problem ? say(fault, lang) : messageOf(fault);
      onChecked([{ code: "STORY_READ", severity: "error", file: target, line: 1, column: 1, message }]);
    }
  };
  let novel = await read();

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://story").pathname.slice(1)) || "index.html";
    const file = files.get(path);
    response.setHeader("cache-control", "no-store").setHeader("content-security-policy", POLICY);
    if (file) {
      const sent = await send(request, encodeURIComponent(basename(file)), {
        root: dirname(file),
        cacheControl: false,
      });
      await pipeline(sent.stream, response.writeHead(sent.statusCode, sent.headers));
    } else if (path === "index.html") {
      response.setHeader("content-type", "text/html; charset=utf-8").end(playerPage(novel));
    } else if (path !== CHANGES_URL) response.writeHead(404).end();
    else {
      pages.add(response.on("close", () => pages.delete(response)));
      tell(response.setHeader("content-type", "text/event-stream; charset=utf-8"));
    }
  };
  const server = createServer((request, response) => {
    // A browser often drops a sound halfway, when the headers have already gone.
    answer(request, response).catch(() => response.headersSent || response.writeHead(404).end());
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (fault) {
    throw new Problem("storyCommand.cannot-listen", { host, port, reason: messageOf(fault) });
  }
  watchFolders();
  const address = server.address();
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}/`,
    async close() {
      closed = true;
      clearTimeout(timer);
      watchFolders();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
