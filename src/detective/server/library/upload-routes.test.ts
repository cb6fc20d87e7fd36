import { afterAll, expect, test } from "vitest";
import { writeZip } from "../../../platform/media/zip.ts";
import { openVenue } from "../../../server/testing/venue.ts";
import { sample } from "../../case/testing/sample.ts";

const venue = await openVenue();
afterAll(venue.close);

test("a case with a text that is not UTF-8 is refused in the caller's language, even as broken", async () => {
  const { cookie } = await venue.account("Ann", "author");
  const file = "documents/notebook.en.md";
  const response = await fetch(`${venue.origin}/api/drafts/import?keep=broken`, {
    method: "POST",
    body: await writeZip(sample({ [file]: Buffer.from("£50 at the café", "latin1") }).files),
    headers: { cookie, "content-type": "application/zip", "accept-language": "ru" },
  });
  expect(await response.json()).toMatchObject({
    draft: null,
    mendable: false,
    findings: [
      { code: "CASE_ENCODING", file, message: `«${file}» — не текст в UTF-8: сохраните его в кодировке UTF-8.` },
    ],
  });
});
