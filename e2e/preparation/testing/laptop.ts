/** Signs a new account in, on a laptop. */
export async function laptopOf(bar, name, role, locale = "en-GB") {
  const account = await bar.account(name, role);
  return { account, page: await bar.device("laptop", { locale, cookie: account.cookie }) };
}
