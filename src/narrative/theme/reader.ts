import { compileTheme } from "./compile.ts";
import { expandChoiceSlots, prepareMarkup } from "./roles.ts";

/** All that reads RML and RCSS. A runtime is handed it, so that a page with the default theme can leave it out. */
export const themeReader = { compileTheme, expandChoiceSlots, prepareMarkup };
export type ThemeReader = typeof themeReader;
