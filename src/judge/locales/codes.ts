import type judge from "./en/judge.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    judge: typeof judge;
  }
}
