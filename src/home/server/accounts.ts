import type { FastifyRequest } from "fastify";
import pLimit from "p-limit";
import { z } from "zod";
import { loginOf } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import { RateLimit } from "../../live/rate-limit.ts";
import type { Services } from "../../platform/feature.ts";
import { route } from "../../platform/http/route.ts";

const name = z.string().trim().min(1).max(60);
const password = z.string().min(8).max(200);
const typed = z.string().max(200);
const token = z.string().max(100);
export const role = z.enum(["owner", "host", "author"]);
export const account = z.object({ id: z.string(), name: z.string(), role });

export function accountRoutes({ access, clock, who }: Services) {
  const { accounts, tokens } = access;
  const forOneName = new RateLimit(clock, { burst: 10, perMinute: 5 });
  const forAnyName = new RateLimit(clock, { burst: 30, perMinute: 30 });
  const tryPassword = async (
    request: FastifyRequest,
    login: string,
    guess: string,
  ): ReturnType<typeof accounts.verify> => {
    const address = request.ip;
    if (!access.isPrivate(request))
      throw new Refused(403, "plain-http", { detail: { code: "refusal.allow-plain-http" } });
    if (!forOneName.take(`${address} ${loginOf(login)}`) || !forAnyName.take(address))
      throw new Refused(429, "too-fast");
    return accounts.verify(login, guess);
  };

  const roleOffered = async (link: string): Promise<z.infer<typeof role>> => {
    const offered = role.safeParse(await tokens.subjectOf("welcome", link)).data;
    if (!offered || (offered === "owner" && (await accounts.hasOwner()))) throw new Refused(410, "link-expired");
    return offered;
  };

  // So that a link opened twice at once still makes one account.
  const oneAtATime = pLimit(1);
  const to = z.string().regex(/^\/\w[\w/?=-]*$/);

  return [
    route(
      "POST /api/session",
      { summary: "Sign in", who: who.anyone, body: z.object({ name, password: typed }), response: account },
      async ({ body, request, reply }) => {
        const found = await tryPassword(request, body.name, body.password);
        if (!found) throw new Refused(401, "wrong-password");
        await access.signIn(reply, found.id);
        return found;
      },
    ),
    route(
      "POST /api/links",
      {
        summary: "Whether an invitation or a recovery link still works; it is not used up",
        who: who.anyone,
        body: z.object({ token, purpose: z.enum(["welcome", "recovery"]) }),
        response: z.object({ takesPassword: z.boolean() }),
      },
      async ({ body: { purpose, token: link }, request }) => {
        const isLive = await (purpose === "welcome" ? roleOffered(link) : tokens.subjectOf(purpose, link));
        if (!isLive) throw new Refused(410, "link-expired");
        return { takesPassword: access.isPrivate(request) };
      },
    ),
    route(
      "POST /api/accounts",
      {
        summary: "Make an account from a one-time link",
        who: who.anyone,
        body: z.object({ token, name, password: password.optional() }),
        response: account,
      },
      ({ body, reply }) =>
        oneAtATime(async () => {
          const made = await accounts.create(body.name, await roleOffered(body.token), body.password);
          if (!made) throw new Refused(409, "account-name-taken");
          await tokens.spend(body.token);
          await access.signIn(reply, made.id);
          return made;
        }),
    ),
    route(
      "PUT /api/password",
      {
        summary: "Set a password, by the current one or a recovery link. With no password, the link only signs in",
        who: who.anyone,
        body: z.union([z.object({ current: typed, password }), z.object({ token, password: password.optional() })]),
      },
      async ({ body, request, reply }) => {
        let id: string | undefined;
        if ("token" in body) {
          id = await tokens.subjectOf("recovery", body.token);
          if (!id || !(await tokens.spend(body.token))) throw new Refused(410, "link-expired");
        } else {
          id = (await tryPassword(request, (await who.accounts(request)).name, body.current))?.id;
          if (!id) throw new Refused(403, "wrong-password");
        }
        if (body.password === undefined) await accounts.reopen(id);
        else {
          await accounts.setPassword(id, body.password);
          await tokens.revokeAll(id);
        }
        await access.signIn(reply, id);
      },
    ),
    route(
      "GET /enter/:token",
      { who: who.anyone, query: z.object({ to: to.default("/") }) },
      async ({ params, query, reply }) => {
        const id = await tokens.subjectOf("link", params.token);
        if (id) await access.signIn(reply, id);
        return reply.redirect(id ? query.to : "/expired");
      },
    ),
  ];
}
