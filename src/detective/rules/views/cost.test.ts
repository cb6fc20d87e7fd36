import { expect, test } from "vitest";
import { BuiltPart } from "../../../live/built-part.ts";
import { detective } from "../detective.ts";
import { Listeners } from "../testing/listeners.ts";
import { allRight, field, Night, wrong } from "../testing/night.ts";

const HOST = { role: "host", id: "host" };

test("with 60 teams in the queue, a ruling costs the console under a kilobyte", () => {
  const night = new Night({ teams: 60, at: "STAGE_4/play" });
  for (const { captain, id } of night.game.teams) {
    night.now += 1000;
    night.handIn(captain, { ...allRight(4), why: { text: `For debt ${id}` }, how: { text: `Through door ${id}` } });
  }
  const listeners = new Listeners(night, [HOST]);
  const [compact] = listeners.of(HOST);
  expect(compact.view.marking.queue).toHaveLength(120);
  for (const [index, correct] of [
    [59, true],
    [0, false],
    [70, true],
  ]) {
    compact.bytes = 0;
    night.host("rule", { key: compact.view.marking.queue[index].key, correct });
    listeners.publish();
    expect(compact.bytes).toBeLessThan(1000);
  }
  expect(compact.view.marking.queue).toHaveLength(117);
  expect(compact.view.marking).toEqual(night.console.marking);
});

test("sealed work builds neither the board nor any results, and a dispute only its own team's", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", { q1: wrong(field("q1")) });
  night.goTo("STAGE_4/play");
  const selectors = [detective.view("t1").board, detective.view("t1").results, detective.view("t2").results];
  const rebuiltBy = (act) => {
    const built = selectors.map((select) => new BuiltPart(select(night.game)));
    expect(act()).toBe("ok");
    return selectors.map((select, at) => !built[at].isFrom(select(night.game)));
  };
  const verdict = { correct: true, confidence: 0.6, calibrated: true, reason: "" };
  expect(rebuiltBy(() => night.phone("a", "dispute", { field: "q1", note: "" }))).toEqual([true, true, false]);
  for (const act of [
    () => night.handIn("a", allRight(4)),
    () => night.judge(night.jobs[0], { ok: true, verdict }),
    () => night.host("rule", { key: night.console.marking.queue.at(-1).key, correct: true }),
  ])
    expect(rebuiltBy(act)).toEqual([false, false, false]);
});
