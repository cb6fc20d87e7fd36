import { once } from "node:events";
import { statSync, watch } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import mime from "mime";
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

/** Safari plays no sound from a server that ignores ranges. */
function sendFile({ headers }: IncomingMessage, response: ServerResponse, bytes: Buffer): void {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? "") ?? [];
  const start = Number(first);
  const end = Math.min(last ? Number(last) : Infinity, bytes.length - 1);
  response.setHeader("accept-ranges", "bytes");
  if (start <= end) response.writeHead(206, { "content-range": `bytes ${start}-${end}/${bytes.length}` });
  response.end(start <= end ? bytes.subarray(start, end + 1) : bytes);
}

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
  const watchers = new Map<string, { close(): void }>();
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const read = async (): Promise<Novel> => {
    const findings = await checkFolder(project.root, lang, assetsRoot, files);
    onChecked(findings);
    return readNovel(project, { findings, media: mediaStamp(files) });
  };
  const tell = (page: ServerResponse): boolean => page.write(`data: ${JSON.stringify(novel)}\n\n`);

  // Folders are watched one by one: Node's recursive watch on Linux loses a file that an editor replaces.
  const watchFolders = (): void => {
    for (const watcher of watchers.values()) watcher.close();
    watchers.clear();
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
      watchers.set(
        folder,
        watcher.on("error", () => watcher.close()),
      );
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
    const type = path === CHANGES_URL ? "text/event-stream" : (mime.getType(path) ?? "text/plain");
    response.setHeader("content-type", type.startsWith("text/") ? `${type}; charset=utf-8` : type);
    if (file) sendFile(request, response, await readFile(file));
    else if (path === "index.html") response.end(playerPage(novel));
    else if (path !== CHANGES_URL) response.writeHead(404).end();
    else {
      pages.add(response.on("close", () => pages.delete(response)));
      tell(response);
    }
  };
  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(404).end());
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
