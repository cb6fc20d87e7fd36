import cookie from "@fastify/cookie";
import swagger from "@fastify/swagger";
import Fastify from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { Access } from "../access/access.ts";
import { accountRoutes } from "../home/server/accounts.ts";
import { judgeRoutes } from "../home/server/judge.ts";
import { JudgeSeat } from "../home/server/judge-seat.ts";
import { peopleRoutes } from "../home/server/people.ts";
import type { Judge, JudgeSettings } from "../judge/judge.ts";
import { homeOrigin, type Listening } from "../live/addresses.ts";
import { type Clock, systemClock } from "../live/clock.ts";
import type { Feature } from "../platform/feature.ts";
import type { Api } from "../platform/http/api.ts";
import { openStore, type Store } from "../store/store.ts";
import { codeOf } from "../text/errors.ts";
import { Mistake } from "../text/mistake.ts";
import { consoleLinkRoutes } from "./console-links.ts";
import { deviceRoutes } from "./devices.ts";
import { faultLog } from "./fault-log.ts";
import { type Games, plugGames } from "./games.ts";
import { guard } from "./guards.ts";
import { serveMetrics } from "./metrics.ts";
import { serveNovel } from "./novel.ts";
import { servePages } from "./pages.ts";
import { lobbyOf, roomRoutes } from "./rooms.ts";
import { screenRoutes } from "./screens.ts";
import { serveSockets } from "./sockets.ts";
import { reclaimDaily, serveHealth } from "./storage.ts";

export interface ServerOptions {
  host: string;
  port: number;
  data: string;
  database?: string | undefined;
  files?: string | undefined;
  publicUrl?: string | undefined;
  /** The proxies whose `X-Forwarded-For` is believed. */
  trustProxy?: string[] | undefined;
  metricsToken?: string | undefined;
  /** Overrides what the owner chose in the settings. */
  judge?: JudgeSettings | undefined;
  clock?: Clock;
  openJudge?: (settings: JudgeSettings) => Judge;
}

export interface Server {
  listening: Listening;
  origin: string;
  store: Store;
  access: Access;
  games: Games;
  app: Api;
  close(): Promise<void>;
}

function listenMistake(error: unknown, { host, port }: ServerOptions): unknown {
  const code = codeOf(error);
  if (code === "EADDRINUSE")
    return new Mistake(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
  if (code === "EACCES") return new Mistake(`This user may not listen on port ${port}. Choose another with --port.`);
  if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code)) {
    return new Mistake(`${host} is not an address of this machine. Choose another with --host.`);
  }
  return error;
}

async function createApp({ publicUrl, trustProxy }: ServerOptions): Promise<Api> {
  const app = Fastify({
    // Requests are not logged, since some addresses hold tokens.
    logger: { level: "warn", stream: process.stderr, serializers: { req: ({ method }) => ({ method }) } },
    trustProxy: trustProxy ?? false,
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  guard(app, publicUrl);
  await app.register(cookie);
  await app.register(swagger, {
    openapi: { info: { title: "Storyhall", version: "1" } },
    transform: jsonSchemaTransform,
  });
  app.get("/api/openapi.json", { schema: { summary: "This document" } }, () => app.swagger());
  return app;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, publicUrl, clock = systemClock } = options;
  const store = await openStore(options.data, { ...options, serving: true });
  const closers: (() => unknown)[] = [() => store.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    let port = options.port;
    const listening = (): Listening => ({ host, port, publicUrl });
    const app = await createApp(options);
    const access = new Access(store.db, () => clock.now(), publicUrl);
    const judge = await JudgeSeat.open(store.records, options.judge, options.openJudge);
    closers.push(() => judge.close());
    if (store.log.peers) closers.push(judge.followOtherNodes());
    const needs = { store, access, clock, listening, onFault: faultLog(app.log, clock) };

    serveHealth(app, needs);
    closers.push(reclaimDaily(app, needs));
    accountRoutes(app, needs);
    peopleRoutes(app, access);
    judgeRoutes(app, access, judge);
    const games = await plugGames(app, { ...needs, judge: () => judge.current, judgeSettings: () => judge.settings });
    const features: Feature[] = Object.values(games);
    closers.push(...features.map((feature) => () => feature.close()));

    const lobby = lobbyOf(store, features);
    await servePages(app, Object.assign({}, ...features.map(({ pages }) => pages.routes)));
    serveNovel(app);
    roomRoutes(app, { ...needs, lobby });
    screenRoutes(app, { ...needs, lobby });
    const metrics = serveMetrics(app, options.metricsToken);
    const sockets = serveSockets(app, { access, clock, lobby, publicUrl, metrics });
    consoleLinkRoutes(app, { access, lobby });
    deviceRoutes(app, { access, lobby, recheck: sockets.recheck });
    closers.push(() => app.close(), sockets.close);
    const address = await app
      .listen({ host, port })
      .catch((error: unknown) => Promise.reject(listenMistake(error, options)));
    port = Number(new URL(address).port || 80);
    // Only now: a second server that cannot get the port must leave the first one's rooms alone.
    for (const feature of features) await feature.start();
    return { listening: listening(), origin: homeOrigin(listening()), store, access, games, app, close };
  } catch (error) {
    await close();
    throw error;
  }
}
