import type script from "./en/script.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    narrative: typeof script;
  }
}
