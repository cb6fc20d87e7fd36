import { afterEach, expect, test, vi } from "vitest";
import { CASE, openVenue, standInJudge, verdict } from "../../server/testing/venue.ts";

let venue = null;
afterEach(() => venue?.close());

async function nightWith(...texts) {
  const game = await venue.game();
  const teams = [await game.team("Owls"), await game.team("Foxes")];
  await game.goTo("STAGE_4/play");
  for (const [at, text] of texts.entries()) {
    await teams[at].until(({ room }) => room.position.stage === 4);
    await game.write(teams[at], "hand-in", { why: { text } });
  }
  await game.host.until(({ marking }) => marking.queue.filter(({ judgement }) => judgement).length === texts.length);
  return { game, queue: game.host.snapshot.view.marking.queue };
}

test("rulings reach later nights of the case, outlive a restart and their game, and only the owner removes them", async () => {
  const questions = [];
  const judge = standInJudge((question) => questions.push(question) && verdict(question.rulings.length > 0, 0.6), {
    learns: true,
  });
  venue = await openVenue({ judge });
  const { cookie } = await venue.account("Owner", "owner");
  const path = `/api/cases/${CASE}/rulings`;
  const kept = async () => (await venue.request("GET", path, { cookie })).json();
  const keptAre = (answers) =>
    vi.waitFor(async () => expect((await kept()).map(({ answer }) => answer)).toEqual(answers));

  const { game, queue } = await nightWith("A grudge", "An old grudge");
  expect(questions[0].examples.length).toBeGreaterThan(250);
  await game.must(game.host, { type: "rule", key: queue[0].key, correct: true });
  await game.host.until(({ marking }) => marking.queue[0].judgement.correct);
  await game.must(game.host, { type: "rule", key: queue[1].key, correct: false });
  await game.must(game.host, { type: "undo-ruling", number: 2 });
  await keptAre(["A grudge"]);

  await venue.request("DELETE", `/api/games/${game.id}`, { cookie: game.owner.cookie });
  await venue.restart();
  await nightWith("Spite");
  expect(questions.at(-1)).toMatchObject({ answer: "Spite", rulings: [{ answer: "A grudge", correct: true }] });

  const body = { ids: (await kept()).map(({ id }) => id) };
  expect((await venue.request("POST", `${path}/removal`, { cookie: game.owner.cookie, body })).status).toBe(403);
  await venue.request("POST", `${path}/removal`, { cookie, body });
  await nightWith("Envy");
  expect(questions.at(-1)).toMatchObject({ answer: "Envy", rulings: [] });
});

test("a judge that does not learn is not asked again after a ruling", async () => {
  const judge = standInJudge(() => verdict(true, 0.6));
  venue = await openVenue({ judge });
  const { game, queue } = await nightWith("A grudge", "An old grudge");
  await game.must(game.host, { type: "rule", key: queue[0].key, correct: true });
  await game.host.until(({ marking }) => marking.queue[0].judgement.taught);
  expect(judge.asked).toHaveLength(2);
});

test("no phone or screen can fetch the examples, which spell out the solution", async () => {
  venue = await openVenue();
  const game = await venue.game();
  const { examplesFile } = game.case.stages[4].fields.at(-1).rubric;
  const seats = [await game.team("Owls"), await game.team("Foxes"), await game.screen()];
  await game.goTo("STAGE_4/play");
  const statusFor = async ({ cookie }, as) =>
    (await venue.request("GET", `/api/rooms/${game.id}/assets/${examplesFile}?as=${as}`, { cookie })).status;
  expect([
    await statusFor(game.host, "host"),
    await statusFor(seats[0], "player"),
    await statusFor(seats[2], "screen"),
  ]).toEqual([200, 404, 404]);
});
