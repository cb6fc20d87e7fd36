import { z } from "zod";
import { packagePath } from "../../narrative/hosts/disk.ts";
import type { Feature, Link, Services } from "../../platform/feature.ts";
import { route } from "../../platform/http/route.ts";
import { found } from "../../platform/http/who.ts";
import { say } from "../../text/message.ts";
import { account } from "./accounts.ts";

const links = z.array(z.object({ path: z.string(), label: z.string() }));
const session = z.object({
  account: account.nullable(),
  hasOwner: z.boolean(),
  takesPassword: z.boolean().describe("False where a password would cross the network unencrypted"),
  menu: links,
  cards: z.array(z.object({ title: z.string(), about: z.string(), picture: z.string(), links })),
});

export function sessionRoutes({ access, who }: Services, menu: Link[], cards: NonNullable<Feature["card"]>[]) {
  return [
    route(
      "GET /api/session",
      { summary: "Who is signed in, and where they can go", who: who.anyone, response: session },
      async ({ request, reply, language }) => {
        const visitor = await access.accountOf(request);
        if (visitor) access.staySignedIn(request, reply);
        const role = visitor?.role === "owner" ? "host" : visitor?.role;
        const offered = (all: Link[]): z.output<typeof links> =>
          all
            .filter((link) => role && (link.for ?? role) === role)
            .map(({ path, label }) => ({ path, label: say({ code: label }, language) }));
        const shown = cards.map(({ title, about, links }, index) => ({
          title: say({ code: title }, language),
          about: say({ code: about }, language),
          picture: `/cards/${index}`,
          links: offered(links),
        }));
        return {
          account: visitor ?? null,
          hasOwner: await access.accounts.hasOwner(),
          takesPassword: access.isPrivate(request),
          menu: offered(menu),
          cards: shown.filter((card) => card.links.length > 0),
        };
      },
    ),
    route("DELETE /api/session", { summary: "Sign out", who: who.anyone }, ({ request, reply }) =>
      access.signOut(request, reply),
    ),
    route("GET /cards/:card", { who: who.anyone }, ({ params, reply }) =>
      reply.sendFile(found(cards[Number(params.card)]).picture, packagePath("content"), {
        immutable: false,
        maxAge: "1h",
      }),
    ),
  ];
}
