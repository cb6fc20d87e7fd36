import { expect } from "@playwright/test";
import { gameAt, test } from "./testing/bar.ts";

test("pictures that fail are fetched again, and only then does the host hear that the phone holds them", async ({
  bar,
}) => {
  const [game, owls] = await gameAt(bar, "STAGE_2/play");
  const wifi = { losing: true, tries: 0 };
  const phone = await bar.phone(game, owls, (page) =>
    page.route("**/api/rooms/*/assets/**", (route) => {
      if (route.request().url().includes("?with=")) wifi.tries++;
      return wifi.losing ? route.abort() : route.continue();
    }),
  );
  const loaded = () => game.host.snapshot.view.attendance.teams[owls.snapshot.view.team.id].loaded;
  await phone.getByRole("button", { name: "Plan of the lower" }).click();
  await expect.poll(() => wifi.tries).toBeGreaterThan(1);
  expect(loaded()).toBe(0);

  wifi.losing = false;
  await expect.poll(loaded).toBe(1);
  await expect(phone.locator(".person img").first()).toHaveJSProperty("naturalWidth", 400);
  for (const picture of [phone.locator("article img"), phone.locator(".exhibit img")]) {
    await expect(picture).toHaveAttribute("src", /^\/api\/rooms\//);
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  }
});
