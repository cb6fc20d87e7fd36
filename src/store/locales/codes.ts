import type store from "./en/store.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    store: typeof store;
  }
}
