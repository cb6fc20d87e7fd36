import { expect, test } from "vitest";
import { LANGUAGES } from "../../text/language.ts";
import { message, say } from "../../text/message.ts";
import { LEAST_TIME_LEFT_MS, MAX_DEVICES, MAX_FLAGS } from "../rules/limits.ts";

// A socket's refusal is a bare code, so the words hold the figure.
test.each([
  ["team-full", MAX_DEVICES],
  ["too-many-flags", MAX_FLAGS],
  ["too-little-time", LEAST_TIME_LEFT_MS / 1000],
])("the refusal %s states the limit of the rules", (code, limit) => {
  for (const language of LANGUAGES)
    expect(say(message(`refusal.${code}`), language).match(/\d+/g)).toEqual([`${limit}`]);
});
