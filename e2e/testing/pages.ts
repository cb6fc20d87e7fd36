import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Adds each uncaught error, CSP violation, unworded code and renderer error of a browser context to a list. */
export function collectFaults(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (/Content.Security.Policy|PixiJS Error|No words for/i.test(message.text())) faults.push(message.text());
  });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}

/** Checks a page with axe, and keeps a screenshot if `SCREENSHOTS` names a folder. */
export async function look(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  await expectAccessible(page);
}

export function link(scope, name) {
  return scope.getByRole("link", { name, exact: true });
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}
