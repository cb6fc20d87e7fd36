import { Manuscript } from "../../../src/detective/case/manuscript.ts";

/** Signs a new account in, on a laptop. */
export async function laptopOf(bar, name, role, locale = "en-GB") {
  const account = await bar.account(name, role);
  return { account, page: await bar.device("laptop", { locale, cookie: account.cookie }) };
}

/** An author in the studio, with a new draft. */
export async function openSample(bar, locale) {
  const { account, page } = await laptopOf(bar, "Olga", "author", locale);
  const call = async (method, path, body) => (await bar.request(method, path, { ...account, body })).json();
  const { id } = await call("POST", "/api/drafts", { title: "Ferry", languages: ["ru", "en"] });
  await page.goto(`${bar.site}/studio/drafts/${id}`);
  const stored = async () => {
    await page.locator(".save-state.saved").waitFor();
    return new Manuscript((await call("GET", `/api/drafts/${page.url().match(/drafts\/([^#]+)/)[1]}`)).texts);
  };
  return { page, id, call, stored };
}
