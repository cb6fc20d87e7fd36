import { afterAll, beforeAll, beforeEach } from "vitest";
import { say } from "../../text/message.ts";
import { openJudge } from "../open.ts";

/** The built-in judge for a file of tests. With no network to fetch its model they are skipped, but fail in CI. */
export function useRealJudge() {
  const judge = openJudge({ kind: "local" });
  beforeAll(() => judge.settled(), 1_800_000);
  afterAll(() => judge.close());
  beforeEach(({ skip }) => {
    const status = judge.status();
    if (status.state !== "failed" || status.cause !== "unreachable") return;
    const note = `The real model was NOT tested, for lack of a network. ${say(status.detail)}`;
    if (process.env.STORYHALL_TEST_MODEL === "required") throw new Error(note);
    console.warn(note);
    skip(note);
  });
  return judge;
}
