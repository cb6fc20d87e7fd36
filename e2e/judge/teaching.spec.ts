import { expect } from "@playwright/test";
import { plainText } from "../../src/judge/examiner.ts";
import { CASE, standInJudge } from "../../src/server/testing/venue.ts";
import { button, look, test } from "../detective/testing/bar.ts";
import { laptopOf } from "../preparation/testing/laptop.ts";

const judge = standInJudge(
  ({ answer }) => {
    const found = [/fake|copy/.test(answer), /knew|found/.test(answer)];
    const verdict = {
      correct: !found.includes(false),
      confidence: 0.7,
      calibrated: true,
      reason: "",
      remark: "",
      found,
    };
    return { ok: true, verdict };
  },
  { learns: true },
);
judge.learn = ({ examples = [] }) => {
  const chancesOf = ({ answer, facts }) =>
    facts.map((has) => (answer.includes("odd") ? 0.5 : Number(has ?? answer.includes("money"))));
  const chances = examples.map((example) => [plainText(example.answer), chancesOf(example)]);
  return { state: "learnt", forecast: { automatic: examples.length > 2 ? 0.9 : 0, chances } };
};
test.use({ venueOptions: { judge } });

const ANSWERS = [
  "Her pension was cancelled",
  "The cello was a fake and he knew",
  "She played a copy",
  "the cello was fake, he knew",
  "He found the copy in her case",
  "For the money",
  "A fake name, and he knew it",
  "She owed him",
];

test("a host settles a long queue by the group, undoes it, and the owner reviews what the case kept", async ({
  bar,
}) => {
  const game = await bar.game({ host: await bar.account("Owner", "owner") });
  const page = await bar.console(game);
  await expect(page.getByText("it should leave you about 8 answers in the last stage")).toBeVisible();
  await look(page, "judge-checklist");
  const teams = await Promise.all(ANSWERS.map((_, at) => game.team(`Team ${at}`)));
  await game.goTo("STAGE_4/play");
  for (const [at, team] of teams.entries()) {
    await team.until(({ room }) => room.position.stage === 4);
    await game.write(team, "hand-in", { why: { text: ANSWERS[at] } });
  }
  await game.host.until(({ marking }) => marking.queue.filter(({ judgement }) => judgement).length === ANSWERS.length);
  await game.goTo("GRADING_4");
  const waiting = (count) => game.host.until(({ marking }) => marking.queue.length === count);
  const group = page.getByRole("region", { name: "Or several at once" });
  const rows = group.getByRole("listitem");

  await test.step("answers with every fact come first, each beside its facts", async () => {
    await expect(rows).toHaveCount(6);
    await expect(rows.nth(0)).toContainText(/Accept.*he knew/);
    await expect(rows.nth(4)).toContainText(/Refuse.*She played a copy/);
    await expect(rows.nth(4).getByRole("img", { name: /^Missed: The baron had found out/ })).toBeVisible();
    await look(page, "judge-queue");
  });

  await test.step("the group's key first brings the group into view", async () => {
    await expect(button(group, "Mark 6 as shown")).toBeEnabled();
    await page.keyboard.press("g");
    await expect(rows.last()).toBeInViewport();
    await look(page, "judge-group");
    await expect(rows).toHaveCount(6);
  });

  await test.step("one ruling takes its near twin along, and says so", async () => {
    await page.keyboard.press("v");
    await expect(page.getByText(/Its near twin is accepted too/)).toBeVisible();
    await waiting(6);
    await look(page, "judge-twin");
    await page.keyboard.press("z");
    await waiting(8);
  });

  await test.step("a digit corrects a suggestion, and a double click settles one group only", async () => {
    await expect(rows.nth(2)).toContainText(/Accept.*A fake name/);
    await page.keyboard.press("3");
    await expect(rows.nth(2)).toContainText("Refuse");
    await button(group, "Mark 6 as shown").dblclick();
    await expect(rows).toHaveCount(2);
    await expect(button(group, "Mark 2 as shown")).toBeEnabled();
    expect(game.host.snapshot.view.marking.queue).toHaveLength(2);
    await page.keyboard.press("g");
    await waiting(0);
    expect(game.host.snapshot.view.marking.table.filter(({ total }) => total > 0)).toHaveLength(3);
  });

  await test.step("the owner removes one ruling, and then all", async () => {
    await page.goto(`${bar.site}/studio/cases/${CASE}`);
    await page.getByText("Hosts' rulings").click();
    const removers = page.getByRole("button", { name: /^Remove the ruling/ });
    await expect(removers).toHaveCount(8);
    await removers.last().scrollIntoViewIfNeeded();
    await look(page, "judge-rulings");
    await removers.first().dblclick();
    await expect(removers).toHaveCount(7);
    await button(page, "Remove them all").click();
    await button(page.getByRole("dialog"), "Remove them all").click();
    await expect(page.getByText("Hosts' rulings")).toHaveCount(0);
  });
});

test("an author pastes examples, labels them by key, and sees the doubtful one and the queue", async ({ bar }) => {
  const { page, account } = await laptopOf(bar, "Olga", "author");
  const body = { title: "Mine", languages: ["en"] };
  const { id } = await (await bar.request("POST", "/api/drafts", { cookie: account.cookie, body })).json();
  await page.goto(`${bar.site}/studio/drafts/${id}`);
  await button(page, "Teaching the judge").click();
  await expect(page.getByText("would leave the host about 80 answers")).toBeVisible();

  await page
    .getByLabel("New examples, one on each line")
    .fill("for the money\nout of spite\nan odd one\nOut of spite!");
  await button(page, "Add them").click();
  await expect(page.getByRole("heading", { name: "3 to label" })).toBeVisible();
  await page.keyboard.press("1");
  await look(page, "judge-labelling");
  for (const _ of [1, 2, 3]) await page.keyboard.press("v");
  await expect(page.getByRole("heading", { name: "The judge is least sure of this one" })).toBeVisible();
  await expect(page.locator(".example-answer")).toHaveText("an odd one");
  await expect(page.getByText("would leave the host about 44 answers")).toBeVisible();
  await page.getByText("All the examples").click();
  await look(page, "judge-doubted");
  await page.keyboard.press("Delete");
  await expect(page.getByText("would leave the host about 80 answers")).toBeVisible();

  const { texts } = await (await bar.request("GET", `/api/drafts/${id}`, { cookie: account.cookie })).json();
  expect(texts["examples/motive.en.answers"]).toMatch(/^\+-* for the money\n-+ out of spite\n$/);
});
