import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Access } from "../../access/access.ts";
import { loginOf } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import type { Clock } from "../../live/clock.ts";
import { RateLimit } from "../../live/rate-limit.ts";
import type { Api } from "../../platform/http/api.ts";

const name = z.string().trim().min(1).max(60);
const password = z.string().min(8).max(200);
const token = z.string().max(100);
const PLAIN_HTTP =
  "Passwords are taken only on the server's own computer or over HTTPS. To allow plain HTTP, serve with --public-url http://…";
export const role = z.enum(["owner", "host", "author"]);
export const account = z.object({ id: z.string(), name: z.string(), role });

export function accountRoutes(app: Api, { access, clock }: { access: Access; clock: Clock }): void {
  const { accounts, tokens } = access;
  const forOneName = new RateLimit(clock, { burst: 10, perMinute: 5 });
  const forAnyName = new RateLimit(clock, { burst: 30, perMinute: 30 });
  const tryPassword = async (
    request: FastifyRequest,
    who: string,
    typed: string,
  ): ReturnType<typeof accounts.verify> => {
    const address = request.ip;
    if (!access.isPrivate(request)) throw new Refused(403, "plain-http", PLAIN_HTTP);
    if (!forOneName.take(`${address} ${loginOf(who)}`) || !forAnyName.take(address)) throw new Refused(429, "too-fast");
    return accounts.verify(who, typed);
  };

  const roleOffered = async (link: string): Promise<z.infer<typeof role>> => {
    const offered = role.safeParse(await tokens.subjectOf("welcome", link)).data;
    if (!offered || (offered === "owner" && (await accounts.hasOwner()))) throw new Refused(410, "link-expired");
    return offered;
  };

  const session = z.object({ account: account.nullable(), hasOwner: z.boolean(), takesPassword: z.boolean() });
  app.get(
    "/api/session",
    { schema: { summary: "Who is signed in", response: { 200: session } } },
    async (request, reply) => {
      const found = await access.accountOf(request);
      if (found) access.staySignedIn(request, reply);
      return { account: found ?? null, hasOwner: await accounts.hasOwner(), takesPassword: access.isPrivate(request) };
    },
  );

  app.post(
    "/api/session",
    {
      schema: {
        summary: "Sign in",
        body: z.object({ name, password: z.string().max(200) }),
        response: { 200: account },
      },
    },
    async (request, reply) => {
      const found = await tryPassword(request, request.body.name, request.body.password);
      if (!found) throw new Refused(401, "wrong-password");
      await access.signIn(reply, found.id);
      return found;
    },
  );

  app.delete("/api/session", { schema: { summary: "Sign out" } }, async (request, reply) => {
    await access.signOut(request, reply);
    return {};
  });

  app.post(
    "/api/links",
    {
      schema: {
        summary: "Whether an invitation or a recovery link still works; it is not used up",
        body: z.object({ token, purpose: z.enum(["welcome", "recovery"]) }),
        response: { 200: z.object({ takesPassword: z.boolean() }) },
      },
    },
    async (request) => {
      const { purpose, token: link } = request.body;
      const isLive = await (purpose === "welcome" ? roleOffered(link) : tokens.subjectOf(purpose, link));
      if (!isLive) throw new Refused(410, "link-expired");
      return { takesPassword: access.isPrivate(request) };
    },
  );

  // One at a time, so that a link opened twice at once still makes one account.
  let welcoming: Promise<unknown> = Promise.resolve();
  app.post(
    "/api/accounts",
    {
      schema: {
        summary: "Make an account from a one-time link",
        body: z.object({ token, name, password: password.optional() }),
        response: { 200: account },
      },
    },
    ({ body }, reply) => {
      const welcome = welcoming.then(async () => {
        const made = await accounts.create(body.name, await roleOffered(body.token), body.password);
        if (!made) throw new Refused(409, "account-name-taken");
        await tokens.spend(body.token);
        await access.signIn(reply, made.id);
        return made;
      });
      welcoming = welcome.catch(() => {});
      return welcome;
    },
  );

  const change = z.union([
    z.object({ current: z.string().max(200), password }),
    z.object({ token, password: password.optional() }),
  ]);
  app.put(
    "/api/password",
    {
      schema: {
        summary: "Set a password, by the current one or a recovery link. With no password, the link only signs in",
        body: change,
      },
    },
    async (request, reply) => {
      const { body } = request;
      let id: string | undefined;
      if ("token" in body) {
        id = await tokens.subjectOf("recovery", body.token);
        if (!id || !(await tokens.spend(body.token))) throw new Refused(410, "link-expired");
      } else {
        const own = await access.require(request, "host", "author");
        id = (await tryPassword(request, own.name, body.current))?.id;
        if (!id) throw new Refused(403, "wrong-password");
      }
      if (body.password === undefined) await accounts.reopen(id);
      else {
        await accounts.setPassword(id, body.password);
        await tokens.revokeAll(id);
      }
      await access.signIn(reply, id);
      return {};
    },
  );

  const link = {
    hide: true,
    params: z.object({ token }),
    querystring: z.object({
      to: z
        .string()
        .regex(/^\/\w[\w/?=-]*$/)
        .default("/"),
    }),
  };
  app.get("/enter/:token", { schema: link }, async ({ params, query }, reply) => {
    const id = await tokens.subjectOf("link", params.token);
    if (!id) return reply.redirect("/expired");
    await access.signIn(reply, id);
    return reply.redirect(query.to);
  });
}
