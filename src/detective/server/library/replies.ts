import type { FastifyReply } from "fastify";
import { Refused } from "../../../access/refused.ts";
import { SANDBOXED } from "../../../platform/http/uploads.ts";
import { writeZip } from "../../../platform/media/zip.ts";
import { mediaType } from "../../case/media.ts";

export function sendMedia(reply: FastifyReply, bytes: Uint8Array | undefined, type: string | undefined): FastifyReply {
  if (!bytes || !type) throw new Refused(404, "not-found");
  return reply.type(type).headers(SANDBOXED).send(bytes);
}

export function sendCaseMedia(reply: FastifyReply, bytes: Uint8Array | undefined, path: string): FastifyReply {
  return sendMedia(reply, bytes, mediaType(path));
}

export async function sendZip(reply: FastifyReply, name: string, files: [string, Uint8Array][]): Promise<FastifyReply> {
  return reply
    .type("application/zip")
    .header("content-disposition", `attachment; filename="${name.replace(/[^\w-]/g, "_")}.zip"`)
    .send(await writeZip(files));
}
