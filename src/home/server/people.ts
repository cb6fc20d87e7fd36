import { z } from "zod";
import type { Access, Visitor } from "../../access/access.ts";
import { Refused } from "../../access/refused.ts";
import type { Api } from "../../platform/http/api.ts";
import { account, role } from "./accounts.ts";

const person = account.extend({ closed: z.boolean() });
export type Person = z.infer<typeof person>;

/** How the owner lets hosts and authors in, back in, and no longer in. */
export function peopleRoutes(app: Api, access: Access): void {
  const { accounts, tokens } = access;
  const params = z.object({ id: z.string() });
  const response = { 200: z.object({ path: z.string() }) };
  // The owner's own way back in is the command line: a link from here would skip the current password.
  const colleague = async (request: Visitor & { params: { id: string } }): Promise<string> => {
    await access.require(request);
    const found = await accounts.byId(request.params.id);
    if (!found || found.role === "owner") throw new Refused(404, "not-found");
    return found.id;
  };

  app.get(
    "/api/accounts",
    { schema: { summary: "All accounts", response: { 200: z.array(person) } } },
    async (request) => {
      await access.require(request);
      return accounts.all();
    },
  );

  const body = z.object({ role: role.exclude(["owner"]) });
  app.post(
    "/api/invitations",
    { schema: { summary: "Make a one-time link for a host or an author", body, response } },
    async (request) => {
      await access.require(request);
      return { path: `/welcome#${await tokens.issue("welcome", request.body.role)}` };
    },
  );

  app.post(
    "/api/accounts/:id/recovery",
    { schema: { summary: "Make a one-time link that sets an account's password", params, response } },
    async (request) => ({ path: `/recover#${await tokens.issue("recovery", await colleague(request))}` }),
  );

  app.delete(
    "/api/accounts/:id/password",
    { schema: { summary: "Close an account: end its sessions and its password", params } },
    async (request) => {
      const id = await colleague(request);
      await accounts.close(id);
      await tokens.revokeAll(id);
      return {};
    },
  );
}
