import { expect } from "@playwright/test";
import { gameAt, look, test } from "./testing/bar.ts";

/** A form with the right option in each field that `isRight` picks by its index, and a wrong one in the others. */
function form(game, stage, isRight) {
  const choices = game.case.stages[stage].fields.filter(({ kind }) => kind === "choice");
  return Object.fromEntries(
    choices.map(({ id, options, answer }, index) => [
      id,
      { option: isRight(index) ? answer : options.find((option) => option.id !== answer).id },
    ]),
  );
}

/** The teams from the top of the table down, as the room sees them. */
function standing(screen) {
  return screen.locator("tbody tr").evaluateAll((rows) =>
    rows
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map((row) => [".typed-name", "td:last-child"].map((part) => row.querySelector(part).textContent).join(" "))
      .map((text) => text.replace(/\p{Cf}/gu, "")),
  );
}

/** Lets time pass on the server. The screen learns of it as it does after a power cut. */
async function later(bar, screen, ms) {
  await bar.clock.advance(ms);
  await screen.reload();
}

test("the hall sees the rules, an open stage, its answers, the board and a break", async ({ bar }) => {
  const [game, owls, foxes, cats] = await gameAt(bar, "LOBBY", { names: ["Owls", "Foxes", "Cats"] });
  const screen = await bar.screen(game);
  const host = (command) => game.must(game.host, command);
  const heading = (name) => screen.getByRole("heading", { name });
  const { fields, task, title } = game.case.stages[1];

  await test.step("the rules keep the code in sight, and later name the stage", async () => {
    await host({ type: "show-rules", on: true });
    await expect(screen.getByRole("listitem")).toHaveCount(5);
    await expect(screen.getByText("Sure = double or a penalty")).toBeVisible();
    await expect(screen.getByRole("definition")).toHaveText(["100", "200", "100", "400", "−50"]);
    await expect(screen.getByText(game.code)).toBeVisible();
    await look(screen, "hall-rules");
    await game.goTo("STAGE_1/brief");
    await expect(screen.getByText(title)).toBeVisible();
    await expect(heading("The rules")).toBeVisible();
  });

  await test.step("hand-ins are greeted by name, and the end names who is still to come", async () => {
    await game.goTo("STAGE_1/play");
    await expect(screen.getByText(task)).toBeVisible();
    await expect(heading(game.case.victim.name)).toBeVisible();
    await game.write(
      foxes,
      "hand-in",
      form(game, 1, (index) => index < 2),
    );
    await expect(screen.locator(".form-arrival")).toContainText("Foxes");
    await expect(screen.getByRole("listitem")).toHaveText([/Foxes.*Handed in/, /Owls\W*$/, /Cats\W*$/]);
    await look(screen, "hall-open");

    const left = () => game.host.snapshot.view.room.timer.endsAt - bar.clock.now();
    await later(bar, screen, left() - 59_000);
    await expect(screen.getByText("The last minute")).toBeVisible();
    await expect(heading("Still to come")).toBeVisible();
    await expect(screen.getByRole("listitem")).toHaveText([/Owls/, /Cats/]);
    await expect(screen.locator(".form-arrival")).toHaveCount(0);
    await game.write(
      owls,
      "hand-in",
      form(game, 1, (index) => index < 4),
    );
    await game.write(
      cats,
      "edit",
      form(game, 1, (index) => index < 1),
    );
    await later(bar, screen, left() - 10_000);
    await expect(screen.locator(".last-seconds")).toHaveText(/^(\d+|Time is up)$/);
  });

  await test.step("a question shows how the room answered, and only then who was right", async () => {
    await game.goTo("STAGE_1/scored");
    const right = screen.locator('[data-mark="right"]');
    await host({ type: "step-round", stage: 1, beat: 3 });
    await expect(heading(fields[1].label)).toBeVisible();
    await expect(screen.getByRole("listitem")).toHaveCount(fields[1].options.length);
    await expect(screen.locator("[data-mark], [data-outcome], .round-reason")).toHaveCount(0);
    await host({ type: "step-round", stage: 1, beat: 4 });
    await expect(right).toHaveText(`${fields[1].options.find(({ id }) => id === fields[1].answer).text}2`);
    await expect(screen.getByText("2 of 3 had it")).toBeVisible();
    await look(screen, "hall-answer");
    await host({ type: "step-round", stage: 1, beat: 2 });
    await expect(screen.getByText("Everyone had it!")).toBeVisible();
    await host({ type: "step-round", stage: 1, beat: 10 });
    await expect(screen.getByText("Nobody had it!")).toBeVisible();
  });

  await test.step("with reduced motion the board is whole at once", async () => {
    await game.goTo("BETWEEN_1");
    await expect(screen.getByRole("table")).toBeVisible();
    expect(await standing(screen)).toEqual(["Owls 80", "Foxes 40", "Cats 20"]);
    expect(await screen.locator(".board-news").textContent()).toMatch(/In the lead.*Owls/);
    expect(await screen.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  await test.step("a break counts down beside the standings, and says when it is over", async () => {
    await host({ type: "set-break", stage: 1, minutes: 5 });
    await expect(screen.getByRole("timer")).toHaveText(/^(5:00|4:\d\d)$/);
    await expect(screen.getByRole("rowheader")).toHaveText([/Owls/, /Foxes/, /Cats/]);
    await look(screen, "hall-break");
    await later(bar, screen, 5 * 60_000);
    await expect(heading("The break is over")).toBeVisible();
  });

  await test.step("the map shows its evidence, and then each suspect's four fields", async () => {
    await game.goTo("STAGE_2/play");
    await expect(heading(game.case.documents.find(({ stage }) => stage === 2).title)).toBeVisible();
    await look(screen, "hall-evidence");
    await game.write(
      cats,
      "hand-in",
      form(game, 2, () => true),
    );
    await game.goTo("STAGE_2/scored");
    await host({ type: "set-void", field: game.case.stages[2].fields[1].id, void: true });
    await host({ type: "step-round", stage: 2, beat: 2 });
    await expect(heading(game.case.suspects[0].name)).toBeVisible();
    await expect(screen.locator(".round-field")).toHaveText([/1 of 3/, /does not count/, /1 of 3/, /Nobody!/]);
    await expect(screen.locator('[data-mark="right"]')).toHaveCount(3);
    await look(screen, "hall-map");
  });
});

test("the rows travel from their earlier places, and a correction moves them without starting over", async ({
  bar,
}) => {
  const [game, owls, foxes, cats] = await gameAt(bar, "STAGE_2/scored", { names: ["Owls", "Foxes", "Cats"] });
  const give = ({ snapshot }, stage, points) =>
    game.must(game.host, { type: "correct-points", team: snapshot.view.team.id, stage, points, comment: "Bonus" });
  await Promise.all([give(owls, 1, 60), give(foxes, 1, 40), give(cats, 2, 100)]);
  const screen = await bar.screen(game);
  await expect(screen.getByText("Your stage results are on your phones")).toBeVisible();
  await screen.emulateMedia({ reducedMotion: "no-preference" });
  await screen.clock.install();
  await screen.clock.pauseAt(Date.now() + 5000);

  await game.goTo("BETWEEN_2");
  await expect.poll(() => standing(screen)).toEqual(["Owls 60", "Foxes 40", "Cats 0"]);
  await expect(screen.locator(".board-news")).toHaveCount(0);
  await screen.clock.fastForward(5000);
  await expect(screen.locator(".new-leader")).toContainText("Cats");
  await screen.clock.resume();
  await expect.poll(() => standing(screen)).toEqual(["Cats 100", "Owls 60", "Foxes 40"]);
  await expect(screen.getByRole("rowheader")).toHaveText([/Cats.*up 2/, /Owls.*down 1/, /Foxes.*down 1/]);
  await expect(screen.getByRole("listitem")).toHaveText([/New leader.*Cats/, /Best climb.*2.*Cats/]);

  const table = await screen.getByRole("table").elementHandle();
  await give(foxes, 2, 30);
  await expect.poll(() => standing(screen)).toEqual(["Cats 100", "Foxes 70", "Owls 60"]);
  expect(await table.evaluate((shown) => shown.closest("[data-sorted]").isConnected)).toBe(true);
  await expect(screen.locator(".new-leader")).toHaveCount(0);
  await look(screen, "hall-board");

  await game.goTo("FINAL");
  await expect(screen.getByRole("heading", { name: "The final table" })).toBeVisible();
  await expect(screen.locator(".climb, .board-news")).toHaveCount(0);
});
