import { useCallback, useEffect, useState } from "react";
import { fingerprint } from "../text/fingerprint.ts";
import { currentLanguage } from "../text/language.ts";
import { tabMemory } from "./memory.ts";
import { explain } from "./words.ts";

export type Reply<Value> = { ok: true; value: Value } | { ok: false; code: string; message: string };

export async function request<Value = unknown>(
  method: string,
  path: string,
  body?: unknown,
  extraHeaders?: Record<string, string>,
): Promise<Reply<Value>> {
  try {
    const json = body === undefined ? undefined : { "content-type": "application/json" };
    const headers = { "accept-language": currentLanguage(), ...json, ...extraHeaders };
    const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
    const value = await response.json();
    return response.ok ? { ok: true, value } : { ok: false, code: value.code, message: value.message };
  } catch {
    return { ok: false, code: "unreachable", message: explain("unreachable") };
  }
}

/** Every try at the same thing carries the same key until one is known to have worked, also across a reload. */
async function underOneKey<Value>(what: string, send: (key: string) => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const name = `storyhall try ${fingerprint(what)}`;
  const key = tabMemory.getItem(name) || crypto.getRandomValues(new Uint32Array(4)).join("-");
  tabMemory.setItem(name, key);
  const reply = await send(key);
  if (reply.ok) tabMemory.setItem(name, "");
  return reply;
}

/** Creates something once, even if a reply is lost and the user asks again. */
export function requestNew(path: string, body: unknown): Promise<Reply<{ id: string }>> {
  return underOneKey(path + JSON.stringify(body), (key) => request("POST", path, body, { "idempotency-key": key }));
}

/** Posts a file as the whole body. `fetch` would tell nothing of its progress. */
export function upload<Value>(path: string, file: File, onProgress?: (share: number) => void): Promise<Reply<Value>> {
  const send = (key: string): Promise<Reply<Value>> =>
    new Promise((resolve) => {
      const call = new XMLHttpRequest();
      call.open("POST", path);
      call.setRequestHeader("content-type", "application/octet-stream");
      call.setRequestHeader("accept-language", currentLanguage());
      call.setRequestHeader("idempotency-key", key);
      call.responseType = "json";
      call.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
      call.onloadend = () => {
        const { status, response } = call;
        const code = response?.code ?? (status === 413 ? "too-large" : "unreachable");
        const message = response?.message ?? explain(code);
        resolve(status === 200 && response ? { ok: true, value: response } : { ok: false, code, message });
      };
      call.send(file);
    });
  return underOneKey([path, file.name, file.size, file.lastModified].join(), send);
}

/** The reply is null while it loads. With `everyMs` it is asked for again, and a failure keeps the last good one. */
export function useFetched<Value>(path: string, everyMs?: number): [Reply<Value> | null, reload: () => void] {
  const [reply, setReply] = useState<Reply<Value> | null>(null);
  const reload = useCallback(() => {
    void request<Value>("GET", path).then((next) =>
      setReply((last) => (everyMs && last?.ok && !next.ok ? last : next)),
    );
  }, [path, everyMs]);
  useEffect(() => {
    reload();
    const timer = everyMs ? setInterval(reload, everyMs) : undefined;
    return () => clearInterval(timer);
  }, [reload, everyMs]);
  return [reply, reload];
}
