import { expect, test } from "vitest";
import { decodeText } from "./decode.ts";

const TEXT = "Да: £50 at the café\r\nb\r";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
])("%s reads like a clean file", (_, bytes) => {
  expect(decodeText(bytes, "a.md")).toBe("Да: £50 at the café\nb\n");
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from("Да: yes", "utf16le")],
  ["Windows-1251", Buffer.from([0xc4, 0xe0, 0x21])],
  ["Windows-1252", Buffer.from("£50 at the café", "latin1")],
  ["UTF-8 with one stray byte", Buffer.from([...Buffer.from(TEXT), 0xa0])],
])("%s is refused by name", (_, bytes) => {
  expect(() => decodeText(bytes, "a.md")).toThrow('"a.md" is not UTF-8 text: save it as UTF-8.');
});
