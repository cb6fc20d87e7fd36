import { expect } from "@playwright/test";
import { MAX_NAME, MAX_NOTE, MAX_TEAMS } from "../../src/detective/rules/limits.ts";
import { test } from "./testing/bar.ts";

/** The texts that are hidden in part, by the edge of the screen or of the box that should hold them. */
function cutOff(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const [text, box] = [range, element.closest(".fit")].map((part) => part.getBoundingClientRect());
      const slack = text.height / 4;
      const fits =
        text.right <= Math.min(box.right, innerWidth) + 2 && text.bottom <= Math.min(box.bottom + slack, innerHeight);
      return fits ? [] : [element.textContent];
    }),
  );
}

test("in a full room of the longest names, the screen cuts none short and the host's script stays in sight", async ({
  bar,
}) => {
  const game = await bar.game({ language: "ru" });
  for (let index = 0; index < MAX_TEAMS; index++) {
    const name = `${index} Достопочтенное общество любителей шарад`.slice(0, MAX_NAME);
    await game.must(game.host, { type: "add-team", name, emoji: "🦉", players: 4 });
  }
  const [screen, host] = await Promise.all([bar.screen(game), bar.console(game)]);
  await expect(screen.locator(".crowd li")).toHaveCount(MAX_TEAMS);
  await expect.poll(() => cutOff(screen, ".crowd li")).toEqual([]);

  await expect(screen.getByText("Встречайте:")).toHaveCount(0);

  await game.goTo("STAGE_1/brief");
  await game.must(game.host, { type: "play-line", story: "briefing", line: 0 });
  await game.must(game.host, { type: "announce", text: "Кухня закрывается. ".repeat(20).slice(0, MAX_NOTE) });
  const top = async (selector) => (await screen.locator(selector).boundingBox()).y;
  const subtitles = screen.locator('[data-dialog-role="box"]');
  await expect(screen.locator(".announcement")).toBeVisible();
  await expect.poll(() => cutOff(screen, ".announcement .fit > div")).toEqual([]);
  const { y, height } = await subtitles.boundingBox();
  expect(y + height).toBeLessThanOrEqual(await top(".announcement"));
  await game.must(game.host, { type: "announce", text: "" });

  await host.locator(".tile").last().scrollIntoViewIfNeeded();
  await expect(host.locator(".script").first()).not.toBeInViewport();
  await game.goTo("BETWEEN_1");
  await expect(host.locator(".script")).toBeInViewport({ ratio: 1 });
  await expect(screen.getByRole("rowheader")).toHaveCount(MAX_TEAMS);
  await expect.poll(() => cutOff(screen, ".who .fit > div")).toEqual([]);

  await game.must(game.host, { type: "play-line", story: "interlude", line: 0 });
  await expect(subtitles).toBeVisible();
  await expect(screen.getByRole("table")).toHaveCount(0);
});

test("with forty ordinary names, the lobby and the board show them all at 1.8rem or more", async ({ bar }) => {
  const game = await bar.game({ language: "ru" });
  const names = ["Совы", "Дети Пуаро", "Серые клеточки", "Знатоки", "Восточный экспресс"];
  for (let index = 0; index < 40; index++)
    await game.must(game.host, { type: "add-team", name: `${names[index % 5]} ${index}`, emoji: "🦉", players: 4 });
  const screen = await bar.screen(game);
  const readable = (all) =>
    all.filter((name) => {
      const [size, rem] = [name, document.documentElement].map((of) => getComputedStyle(of).fontSize);
      const large = Number.parseFloat(size) / Number.parseFloat(rem) > 1.79;
      return large && name.getBoundingClientRect().bottom <= innerHeight;
    }).length;
  await expect.poll(() => screen.locator(".crowd .typed-name").evaluateAll(readable)).toBe(40);
  await game.goTo("BETWEEN_1");
  await expect.poll(() => screen.locator("tbody .typed-name").evaluateAll(readable)).toBe(40);
});

test("a winner's long name fits the photo slide, though it is measured while it flies in", async ({ bar }) => {
  const game = await bar.game();
  for (const name of ["W".repeat(MAX_NAME), "Foxes"]) await game.team(name);
  await game.goTo("FINAL");
  const screen = await bar.screen(game);
  await expect(screen.getByRole("table")).toBeVisible();
  await screen.emulateMedia({ reducedMotion: "no-preference" });
  await game.must(game.host, { type: "show-finale", page: "photo" });
  await screen
    .locator(".crowd li")
    .first()
    .evaluate((name) => Promise.all(name.getAnimations().map(({ finished }) => finished)));
  expect(await cutOff(screen, ".crowd li")).toEqual([]);
});
