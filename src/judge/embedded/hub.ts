import { downloadFile, InvalidApiResponseFormatError } from "@huggingface/hub";
import type { Dispatcher } from "undici";
import { messageOf } from "../../text/errors.ts";
import { Failure } from "../failure.ts";
import { fileUrl, hubUrl, type Model, type ModelFile } from "./model.ts";

// On import, undici takes over every `fetch` in the program, unless Node's own copy has loaded first. This loads it.
new Headers();
const { EnvHttpProxyAgent } = await import("undici");

function proxyAgent(): Dispatcher {
  try {
    // Many proxies refuse a tunnel to a plain HTTP port. HTTPS is tunnelled all the same.
    return new EnvHttpProxyAgent({ proxyTunnel: false });
  } catch {
    // The address may hold a password, so it is not quoted.
    throw new Failure("unreachable", "judgeFault.bad-proxy");
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in a chain of causes. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** A file's bytes from `offset` on, or all of them if the hub cannot resume. The connections live until `signal`. */
export async function openHubFile(
  model: Model,
  file: ModelFile,
  offset: number,
  signal: AbortSignal,
): Promise<{ start: number; body: ReadableStream<Uint8Array> }> {
  signal.throwIfAborted();
  const dispatcher = proxyAgent();
  signal.addEventListener("abort", () => void dispatcher.destroy());
  const connection = { dispatcher, signal };
  let start = offset;
  let ranged = false;
  const request: Parameters<typeof downloadFile>[0] = {
    repo: model.repository,
    revision: model.revision,
    path: file.name,
    hubUrl: hubUrl(),
    // Xet storage needs hosts of its own, which a mirror or a firewall may not offer.
    xet: false,
    async fetch(url, init) {
      const response = await fetch(url, { ...init, ...connection }).catch((error: unknown) => {
        throw new Error(messageOf(rootCause(error)));
      });
      ranged = response.status === 206;
      return response;
    },
  };
  const blob = await downloadFile(request).catch((error: unknown) => {
    if (!(error instanceof InvalidApiResponseFormatError)) throw error;
    // A mirror may be a plain file server, without the ranges or ETags that the client asks for.
    if (!ranged) start = 0;
    return downloadFile({ ...request, downloadInfo: { url: fileUrl(model, file), size: file.size, etag: "" } });
  });
  if (!blob) throw new Failure("unreachable", "judgeFault.not-on-hub");
  return { start, body: blob.slice(start).stream() };
}
