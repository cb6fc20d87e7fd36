import { expect, test } from "vitest";
import { storyhall } from "./testing/program.ts";

const NIGHT = ["rehearse", "--teams", "4", "--phones", "2", "--seed", "3", "--judge", "none", "--json"];
const FAST_TIMERS = { NODE_OPTIONS: `--import=${new URL("testing/fast-timers.js", import.meta.url)}` };

test("a night of cuts, repeats and SIGKILLs loses no hand-in and ends with the points of a calm one", async () => {
  const nights = await Promise.all([storyhall(NIGHT), storyhall([...NIGHT, "--faults"], FAST_TIMERS)]);
  const [calm, stormy] = nights.map(({ out }) => JSON.parse(out));
  expect(calm.faults).toMatchObject({ disconnects: 0, serverKills: 0 });
  expect(stormy).toMatchObject({ phase: "FINAL", handIns: { acknowledged: 16, stored: 16 } });
  expect(stormy.faults.disconnects).toBeGreaterThan(20);
  expect(stormy.faults.serverKills).toBeGreaterThanOrEqual(3);
  const points = ({ table }) => Object.fromEntries(table.map(({ team, stages }) => [team, stages]));
  expect(points(stormy)).toEqual(points(calm));
}, 240_000);

test("the check catches a server that acknowledges before it commits", async () => {
  const hasty = new URL("../detective/server/rehearsal/testing/hasty-log.js", import.meta.url);
  const { status, errors } = await storyhall([...NIGHT, "--faults"], { NODE_OPTIONS: `--import=${hasty}` });
  expect(errors).toContain("The server lost hand-ins that it had acknowledged");
  expect(status).toBe(1);
}, 120_000);
