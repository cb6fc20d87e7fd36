import type journal from "./en/journal.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    live: typeof journal;
  }
}
