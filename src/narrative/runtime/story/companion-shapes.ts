import { message } from "../../../text/message.ts";
import { SLOTS } from "../../script/ir.ts";
import type { Speaker } from "../dialog/line.ts";
import type { Dictionary } from "../language/i18n.ts";
import { anything, type JsonShape, listOf, object, oneOf, recordOf, satisfying, text } from "../shape.ts";

const speakerShape = object(
  ({ may }): Speaker => ({
    name: may("name", text),
    slot: may("slot", oneOf(...SLOTS)),
    expressions: may("expressions", listOf(text)),
    portraits: may("portraits", recordOf(text)),
    portrait: may("portrait", text),
    textBlip: may("textBlip", text),
    voice: may("voice", text),
  }),
);

export const speakersShape: JsonShape<Record<string, Speaker>> = object(({ need }) =>
  need("speakers", recordOf(speakerShape)),
);

export const dictionaryShape: JsonShape<Dictionary> = recordOf((value, path) =>
  Array.isArray(value) ? listOf(text)(value, path) : text(value, path),
);

const languageCode = satisfying(
  message("storyShape.language"),
  (value): value is string => typeof value === "string" && /^[a-z]{2,3}(-[A-Za-z\d]+)*$/.test(value),
);

/** `story.json`, which describes a whole novel. */
export const manifestShape = object(({ may }) => ({
  /** What readers' saves are kept under. */
  id: may("id", anything),
  title: may("title", text),
  subtitle: may("subtitle", text),
  /** The first script. */
  start: may("start", text),
  /** The language that the scripts are written in. */
  lang: may("lang", languageCode),
  cover: may("cover", text),
  theme: may("theme", text),
  /** Shown at the end, and from the title screen. */
  credits: may("credits", text),
}));
export type Manifest = Partial<ReturnType<typeof manifestShape>>;
