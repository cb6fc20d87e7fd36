import { Problem } from "../../text/message.ts";

export const zipFault = {
  tooMany: (limit: number): Problem => new Problem("zip.too-many-files", { limit }),
  outside: (name: string): Problem => new Problem("zip.outside", { name }),
};
