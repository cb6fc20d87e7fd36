import { message } from "../../../text/message.ts";
import { SLOTS } from "../../script/ir.ts";
import type { Speaker } from "../dialog/line.ts";
import type { Dictionary } from "../language/i18n.ts";
import { listOf, object, oneOf, recordOf, type Shape, satisfying, text } from "../shape.ts";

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

export const speakersShape: Shape<Record<string, Speaker>> = object(({ need }) =>
  need("speakers", recordOf(speakerShape)),
);

export const dictionaryShape: Shape<Dictionary> = recordOf((value, path) =>
  Array.isArray(value) ? listOf(text)(value, path) : text(value, path),
);

/** `story.json`, which describes a whole novel. */
export interface Manifest {
  title?: string | undefined;
  subtitle?: string | undefined;
  /** The first script. */
  start?: string | undefined;
  /** The language that the scripts are written in. */
  lang?: string | undefined;
  cover?: string | undefined;
  theme?: string | undefined;
  /** Shown at the end, and from the title screen. */
  credits?: string | undefined;
}

const languageCode = satisfying(
  message("storyShape.language"),
  (value): value is string => typeof value === "string" && /^[a-z]{2,3}(-[A-Za-z\d]+)*$/.test(value),
);

export const manifestShape = object(
  ({ may }): Manifest => ({
    title: may("title", text),
    subtitle: may("subtitle", text),
    start: may("start", text),
    lang: may("lang", languageCode),
    cover: may("cover", text),
    theme: may("theme", text),
    credits: may("credits", text),
  }),
);
