import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../../cli/testing/program.ts";
import { botSeat, until } from "../../detective/server/rehearsal/seat.ts";
import { TestClock } from "../../live/testing/clock.ts";
import { scratchFolder } from "../../store/testing/folders.ts";
import { AN_EVENING, keep, reveal, WEST } from "../rules/testing/keep.ts";
import { openClub } from "./testing/club.ts";

const STROKES = Array.from({ length: 200 }, (_, x) => reveal({ ...WEST, x, width: 1 }));
const KILLED_AFTER = 60;

test("a server that is killed in mid-show loses no stroke and no save that it acknowledged", async () => {
  const options = { data: scratchFolder(), clock: new TestClock(Date.now()) };
  const club = await openClub(options);
  const { cookie } = club.master;
  const campaign = await club.campaign(keep());
  const { id } = await club.launch(campaign);
  await club.close();

  async function serve() {
    const flags = ["--host", "127.0.0.1", "--port", "0", "--judge", "none", "--json"];
    const { child, exit } = launch(["serve", "--data", options.data, ...flags]);
    const { origin } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
    const panel = botSeat({ origin, room: id, as: "host", cookie });
    onTestFinished(() => panel.close());
    const headers = { cookie, "content-type": "application/json" };
    const post = (path, body) => fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
    return { child, exit, panel, post, view: await until(panel, (view) => view) };
  }

  const first = await serve();
  for (const command of AN_EVENING) await first.panel.send(command);
  const { darkness, effects, plan, show } = first.panel.snapshot.view;
  expect((await first.post(`/api/shows/${id}/saves`, { press: "last", name: "Last" })).status).toBe(200);
  let acknowledged = 0;
  for (const stroke of STROKES) {
    void first.panel
      .send(stroke)
      .then(({ ok }) => ok && ++acknowledged === KILLED_AFTER && first.child.kill("SIGKILL"));
  }
  expect(await first.exit).toEqual([null, "SIGKILL"]);
  first.panel.close();

  const { view, post } = await serve();
  const kept = view.darkness.length - darkness.length;
  // The one that was on its way may have been written too.
  expect([acknowledged, acknowledged + 1]).toContain(kept);
  expect(view.darkness).toEqual([...darkness, ...STROKES.slice(0, kept).map(({ stroke }) => stroke)]);
  expect(view).toMatchObject({ effects, plan, show: { initiative: show.initiative, changed: true, canUndo: true } });
  expect((await post(`/api/campaigns/${campaign}/shows`, { save: "last" })).status).toBe(200);
});
