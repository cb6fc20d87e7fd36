import type cli from "./en/cli.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    cli: typeof cli;
  }
}
