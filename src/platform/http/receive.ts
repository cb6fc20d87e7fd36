import { writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { Refused } from "../../access/refused.ts";
import { withScratch } from "../media/scratch.ts";

/** A request's body on the disk. */
export interface Received {
  path: string;
  size: number;
  /** The request's own folder, for the body and whatever is made of it. It is deleted before the answer is sent. */
  scratch: string;
}

export function receive<Result>(
  request: IncomingMessage,
  limit: number,
  folder: string,
  use: (body: Received) => Promise<Result>,
): Promise<Result> {
  let size = 0;
  const mustFit = (bytes: number): void => {
    if (bytes > limit) throw new Refused(413, "too-large");
  };
  async function* chunks(): AsyncGenerator<Buffer> {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      mustFit(size);
      yield chunk;
    }
  }
  mustFit(Number(request.headers["content-length"] ?? 0));
  return withScratch(folder, async (scratch) => {
    const path = join(scratch, "body");
    await writeFile(path, chunks()).catch((error: unknown) => {
      // A browser reads no answer until it has sent everything.
      request.resume();
      throw request.readableAborted ? new Refused(400, "malformed") : error;
    });
    return use({ path, size, scratch });
  });
}
