import type text from "./en/text.json";

declare module "../message.ts" {
  interface Catalogues {
    text: typeof text;
  }
}
