import { message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { anything, object, recordOf } from "../runtime/shape.ts";
import { own } from "../script/own.ts";
import type { CompanionFiles } from "./companions.ts";
import type { Spot, StoryReport } from "./folder.ts";

const anyFields = recordOf(anything);
const speakersFields = object(({ need }) => need("speakers", recordOf(anyFields)));

/** A game may keep fields of its own in these files, so only one that looks like a misspelling is reported. */
export function checkFields({ manifest, speakers }: CompanionFiles, report: StoryReport): void {
  const check = (written: object, read: object, spot: (text: string) => Spot): void => {
    const known = Object.keys(read);
    for (const name of Object.keys(written).filter((field) => !known.includes(field))) {
      const plain = message("storyCheck.unread-field", { name });
      const said = withSuggestion(plain, name, known);
      if (said !== plain) report.warning("STORY_FIELD", spot(name), said);
    }
  };
  if (manifest) check(anyFields(manifest.written, "$"), manifest.value, manifest.spot);
  if (!speakers) return;
  for (const [id, fields] of Object.entries(speakersFields(speakers.written, "$"))) {
    check(fields, own(speakers.value, id) ?? {}, speakers.spot);
  }
}
