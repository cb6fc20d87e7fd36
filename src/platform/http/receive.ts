import { randomUUID } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { Refused } from "../../access/refused.ts";

/** A request's body on the disk. It is deleted once the request is answered. */
export interface Received {
  path: string;
  size: number;
}

export async function receive<Result>(
  request: IncomingMessage,
  limit: number,
  folder: string,
  use: (body: Received) => Promise<Result>,
): Promise<Result> {
  const body = { path: join(folder, randomUUID()), size: 0 };
  const mustFit = (size: number): void => {
    if (size > limit) throw new Refused(413, "too-large");
  };
  async function* chunks(): AsyncGenerator<Buffer> {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      body.size += chunk.length;
      mustFit(body.size);
      yield chunk;
    }
  }
  mustFit(Number(request.headers["content-length"] ?? 0));
  try {
    await writeFile(body.path, chunks(), { mode: 0o600 });
    return await use(body);
  } finally {
    await rm(body.path, { force: true });
  }
}
