import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { basename, dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import send from "@fastify/send";
import { messageOf } from "../../text/errors.ts";
import type { Finding } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { Problem, say } from "../../text/message.ts";
import { packagePath } from "../hosts/disk.ts";
import { CHANGES_URL } from "../player/novel.ts";
import { type Draft, readDraft, withFindings } from "./draft.ts";
import { openProject } from "./project.ts";
import { POLICY, playerPage, WRITER_SCRIPT, writerTag } from "./site.ts";
import { answerTool, TOOL_URLS } from "./tool-routes.ts";
import { watchStory } from "./watch.ts";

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

/** How soon a page asks again for a server that has stopped. */
const RETRY_MS = 500;

/** Serves a story for its writer, and tells the open pages of each change to its files. */
export async function serveStory(target: string, options: ServeOptions): Promise<StoryServer> {
  const { port, host, lang, assetsRoot, onChecked } = options;
  let draft: Draft;
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse): boolean =>
    page.write(`retry: ${RETRY_MS}\ndata: ${JSON.stringify(draft.novel)}\n\n`);
  const findingOf = (fault: unknown): Finding => {
    const message = fault instanceof Problem ? say(fault, lang) : messageOf(fault);
    return { code: "STORY_READ", severity: "error", file: target, line: 1, column: 1, message };
  };

  const refresh = async (): Promise<void> => {
    try {
      draft = await readDraft(openProject(target, assetsRoot), lang, draft);
    } catch (fault) {
      draft = withFindings(draft, [findingOf(fault)]);
    }
    onChecked(draft.novel.live.findings);
    for (const page of pages) tell(page);
  };
  /** Unset until the first reading begins. That follows the watcher's start, so that no edit falls between them. */
  let refreshed: Promise<void> | undefined;
  const stopWatching = await watchStory(
    openProject(target, assetsRoot),
    () => {
      refreshed = refreshed?.then(refresh, () => {});
    },
    (fault) => onChecked([findingOf(fault)]),
  );
  refreshed = (async () => {
    draft = await readDraft(openProject(target, assetsRoot), lang);
    onChecked(draft.novel.live.findings);
  })();
  await refreshed.catch(async (fault: unknown) => {
    await stopWatching();
    throw fault;
  });

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { pathname, searchParams: query } = new URL(request.url ?? "/", "http://story");
    const path = decodeURIComponent(pathname.slice(1)) || "index.html";
    const { site, novel } = draft;
    const file = path === WRITER_SCRIPT ? packagePath("dist/narrative/web/writer.js") : site.get(path);
    response.setHeader("cache-control", "no-store").setHeader("content-security-policy", POLICY);
    if (file && /\.html$/i.test(path)) {
      const page = await readFile(file);
      // A browser moves whatever follows `</html>` into the body.
      response.setHeader("content-type", "text/html; charset=utf-8").write(page);
      response.end(writerTag(novel));
    } else if (file) {
      const sent = await send(request, encodeURIComponent(basename(file)), {
        root: dirname(file),
        cacheControl: false,
      });
      await pipeline(sent.stream, response.writeHead(sent.statusCode, sent.headers));
    } else if (path === "index.html") {
      response.setHeader("content-type", "text/html; charset=utf-8").end(playerPage(novel));
    } else if (TOOL_URLS.includes(path)) {
      const reply = await answerTool(novel, path, query, request);
      response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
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
    await stopWatching();
    throw new Problem("storyCommand.cannot-listen", { host, port, reason: messageOf(fault) });
  }
  const address = server.address();
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}/`,
    async close() {
      await stopWatching();
      await refreshed;
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
