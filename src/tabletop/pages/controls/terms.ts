import { translator } from "../../../text/translator.ts";

/** What the editor and the panel must call by the same names. */
export const terms = translator("tableTerm");
