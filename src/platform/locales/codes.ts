import type platform from "./en/platform.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    platform: typeof platform;
  }
}
