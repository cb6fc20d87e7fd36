import { object, recordOf } from "../runtime/shape.ts";
import { withSuggestion } from "../script/near-miss.ts";
import { own } from "../script/own.ts";
import { phrase } from "../script/phrase.ts";
import type { Companions } from "./companions.ts";
import type { Report, Spot } from "./folder.ts";

const anyFields = recordOf(() => true);
const speakersFields = object(({ need }) => need("speakers", recordOf(anyFields)));

/** A game may keep fields of its own in these files, so only one that looks like a misspelling is reported. */
export function checkFields({ manifest, speakers }: Companions, report: Report): void {
  const check = (written: object, read: object, spot: (text: string) => Spot): void => {
    const known = Object.keys(read);
    for (const name of Object.keys(written).filter((field) => !known.includes(field))) {
      const plain = phrase(`Nothing reads the field "${name}".`, `Поле «${name}» нигде не используется.`);
      const message = withSuggestion(plain, name, known);
      if (message !== plain) report.warning("STORY_FIELD", spot(name), message);
    }
  };
  if (manifest) check(anyFields(manifest.written, "$"), manifest.value, manifest.spot);
  if (!speakers) return;
  for (const [id, fields] of Object.entries(speakersFields(speakers.written, "$"))) {
    check(fields, own(speakers.value, id) ?? {}, speakers.spot);
  }
}
