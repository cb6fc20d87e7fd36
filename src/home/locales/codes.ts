import type home from "./en/home.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    home: typeof home;
  }
}
