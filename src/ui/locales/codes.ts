import type refusals from "./en/refusals.json";
import type ui from "./en/ui.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    ui: typeof refusals & typeof ui;
  }
}
