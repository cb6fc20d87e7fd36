import { z } from "zod";
import type { Visitor } from "../../access/access.ts";
import type { Services } from "../../platform/feature.ts";
import { route } from "../../platform/http/route.ts";
import { found } from "../../platform/http/who.ts";
import { account, role } from "./accounts.ts";

const response = z.object({ path: z.string() });

/** How the owner lets hosts and authors in, back in, and no longer in. */
export function peopleRoutes({ access: { accounts, tokens }, who }: Services) {
  // The owner's own way back in is the command line: a link from here would skip the current password.
  const colleague = async (request: Visitor & { params: { id: string } }): Promise<string> => {
    await who.owner(request);
    const named = await accounts.byId(request.params.id);
    return found(named?.role === "owner" ? undefined : named).id;
  };
  const people = z.array(account.extend({ closed: z.boolean() }));
  const body = z.object({ role: role.exclude(["owner"]) });
  return [
    route("GET /api/accounts", { summary: "All accounts", who: who.owner, response: people }, () => accounts.all()),
    route(
      "POST /api/invitations",
      { summary: "Make a one-time link for a host or an author", who: who.owner, body, response },
      async ({ body }) => ({ path: `/welcome#${await tokens.issue("welcome", body.role)}` }),
    ),
    route(
      "POST /api/accounts/:id/recovery",
      { summary: "Make a one-time link that sets an account's password", who: colleague, response },
      async ({ who: id }) => ({ path: `/recover#${await tokens.issue("recovery", id)}` }),
    ),
    route(
      "DELETE /api/accounts/:id/password",
      { summary: "Close an account: end its sessions and its password", who: colleague },
      async ({ who: id }) => {
        await accounts.close(id);
        await tokens.revokeAll(id);
      },
    ),
  ];
}
