import { expect, test } from "@playwright/test";
import { seededRandom } from "../../src/detective/server/rehearsal/random.ts";
import { Relay } from "../../src/detective/server/rehearsal/relay.ts";
import { systemClock } from "../../src/live/clock.ts";

async function relay(port) {
  const link = new Relay({ bitsPerSecond: 1e9, delayMs: 0, loss: 0, clock: systemClock, random: seededRandom("page") });
  const entrance = await link.listen(port);
  return { port: entrance.port, bytesDown: () => entrance.bytesDown, close: () => link.close() };
}

const fontsIn = (paths) => paths.filter((path) => path.endsWith(".woff2")).join();

for (const [language, needed, needless] of [
  ["ru", /caveat-cyrillic/, /caveat-latin|-ext-|noto-emoji/],
  ["en", /caveat-latin/, /cyrillic|-ext-|noto-emoji/],
]) {
  test(`a phone gets the fonts of its language in the lobby, and little when stage 1 opens: ${language}`, async ({
    browser,
  }) => {
    // It runs the built program, which is not there yet when the tests are listed.
    const { pageBytes } = await import("../../bench/wifi/page.js");
    // The case with the heaviest pictures.
    const sent = await pageBytes({ browser, relay, language, caseId: "midnight-reading", teams: 2 });
    expect(sent.stageBytes).toBeLessThan(25_000);
    expect(sent.joinBytes + sent.stageBytes).toBeLessThan(400_000);
    expect(fontsIn(sent.stagePaths)).toBe("");
    expect(fontsIn(sent.joinPaths)).toMatch(needed);
    expect(fontsIn(sent.joinPaths)).not.toMatch(needless);
  });
}
