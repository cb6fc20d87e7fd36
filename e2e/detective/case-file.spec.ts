import { expect } from "@playwright/test";
import { truthOf } from "../../src/detective/rules/answers.ts";
import { button, gameAt, look, test } from "./testing/bar.ts";

test("a document says what it is, and is new until this phone opens it, offline and after a reload too", async ({
  bar,
}) => {
  const [game, owls] = await gameAt(bar, "STAGE_2/play");
  const [phone, wifi] = await bar.phoneOnWifi(game, owls);
  const { documents } = owls.snapshot.view.materials;
  const [chat, receipt] = ["chat", "receipt"].map((wanted) => documents.find(({ kind }) => kind === wanted));
  const tab = phone.getByRole("tab", { name: "Materials" });
  await expect(tab).toHaveAccessibleName(`Materials ${documents.length} new documents`);
  await expect(button(phone, chat.title)).toHaveAccessibleDescription("Chat New");

  await wifi.drop();
  await button(phone, chat.title).click();
  await button(phone, "Next document").click();
  await phone.goBack();
  await expect(button(phone, chat.title)).toHaveAccessibleDescription("Chat Read");
  await expect(phone.getByText(`2 of ${documents.length} read`)).toBeVisible();
  wifi.restore();

  const other = await phone.context().newPage();
  await other.goto(phone.url());
  await button(other, receipt.title).click();
  await button(other, "Flag for the team").first().click();
  await expect(phone.getByText(`3 of ${documents.length} read`)).toBeVisible();
  await other.reload();
  await expect(button(other, receipt.title)).toHaveAccessibleDescription("Receipt Read Passages flagged: 1");

  await game.goTo("STAGE_3/play");
  await owls.until(({ materials }) => materials.stages.length === 3);
  const released = owls.snapshot.view.materials.documents;
  const newest = released.find(({ stage }) => stage === 3);
  await expect(other.locator(".exhibit").first()).toHaveAccessibleName(newest.title);
  await expect(other.locator(".unread-count")).toHaveText(String(released.length - 3));
  await look(other, "case-file");
});

test("a phone follows the answer round without disturbing a dispute, and then counts the break down", async ({
  bar,
}) => {
  const [game, owls] = await gameAt(bar, "STAGE_1/play");
  const { fields } = game.case.stages[1];
  const wrong = ({ id, options, answer }) => [id, { option: options.find((option) => option.id !== answer).id }];
  await game.write(owls, "hand-in", Object.fromEntries(fields.filter(({ kind }) => kind === "choice").map(wrong)));
  await game.goTo("STAGE_1/scored");
  const phone = await bar.phone(game, owls);
  const answers = phone.locator(".right-answer");
  const solve = (questions) => game.must(game.host, { type: "step-round", stage: 1, beat: 2 * questions });
  await expect(phone.locator(".result")).toHaveCount(fields.length);
  await expect(answers).toHaveCount(0);

  await solve(1);
  await expect(answers).toContainText([`Right answer: ${truthOf(fields[0])}`]);
  await solve(2);
  await expect(answers.nth(1)).toBeInViewport({ ratio: 1 });

  await button(phone.locator(`[data-field="${fields[1].id}"]`), "Dispute").click();
  const note = phone.getByLabel("What you meant");
  await note.fill("We meant the other one");
  const scrolled = () => phone.locator(".pane:visible").evaluate((pane) => pane.scrollTop);
  const before = await scrolled();
  await solve(3);
  await expect(answers).toHaveCount(3);
  expect(await scrolled()).toBe(before);
  await game.goTo("BETWEEN_1");
  await expect(answers).toHaveCount(fields.filter(({ sealed }) => !sealed).length);
  await expect(note).toHaveValue("We meant the other one");
  await button(phone, "Send to the host").click();

  await game.must(game.host, { type: "set-break", stage: 1, minutes: 10 });
  await expect(phone.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await look(phone, "break");
  await game.must(game.host, { type: "set-break", stage: 1, minutes: 0 });
  await expect(phone.getByRole("timer")).toHaveCount(0);
});
