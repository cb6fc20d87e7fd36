import type files from "./en/files.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    storeFiles: typeof files;
  }
}
