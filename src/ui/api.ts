import { useCallback, useEffect, useState } from "react";
import type { z } from "zod";
import type { Params, Route, Routes } from "../platform/http/route.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { currentLanguage } from "../text/language.ts";
import { useLanguage } from "./language.ts";
import { tabMemory } from "./memory.ts";
import { explain } from "./words.ts";

type Known = { [One in Routes[keyof Routes] as One["name"]]: One };
type Part<Key extends string, Given> = Given extends z.ZodType
  ? object extends z.input<Given>
    ? Partial<Record<Key, z.input<Given>>>
    : Record<Key, z.input<Given>>
  : unknown;

/** The address's own parameters, by their names, beside `query` and `body`. */
export type Input<Name extends keyof Known> =
  Known[Name] extends Route<infer Path, infer Query, infer Body, unknown>
    ? Params<Path> & Part<"query", Query> & Part<"body", Body>
    : never;
export type Output<Name extends keyof Known> = z.output<NonNullable<Known[Name]["schemas"]["response"]>>;

type Given<Name extends keyof Known> = object extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>];
type Loose = { query?: object; body?: unknown } & Record<string, unknown>;

/** `message` is in the page's language. */
export type Refusal = { ok: false; code: string; message: string };
export type Reply<Value> = { ok: true; value: Value } | Refusal;

export function refusal(code: string): Refusal {
  return {
    ok: false,
    code,
    // A page's first request may fail before its words have come.
    get message() {
      return explain(code);
    },
  };
}

function partsOf(name: string, input: unknown): { method: string; url: string; body: string | undefined } {
  const { query = {}, body, ...params }: Loose = { ...Object(input) };
  const [method = "", path = ""] = name.split(" ");
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)));
  const url = path.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(String(params[param])));
  return { method, url: search ? `${url}?${search}` : url, body: JSON.stringify(body) };
}

/** For links, pictures and downloads. */
export function urlOf<Name extends keyof Known>(name: Name, ...[input]: Given<Name>): string {
  return partsOf(name, input).url;
}

async function send<Value>({ method, url, body }: ReturnType<typeof partsOf>, key?: string): Promise<Reply<Value>> {
  const headers = {
    "accept-language": currentLanguage(),
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(key && { "idempotency-key": key }),
  };
  try {
    const response = await fetch(url, { method, headers, body });
    const value = await response.json();
    return response.ok ? { ok: true, value } : { ok: false, code: value.code, message: value.message };
  } catch {
    return refusal("unreachable");
  }
}

export function request<Name extends keyof Known>(name: Name, ...[input]: Given<Name>): Promise<Reply<Output<Name>>> {
  return send(partsOf(name, input));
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
export function requestNew<Name extends keyof Known>(name: Name, input: Input<Name>): Promise<Reply<Output<Name>>> {
  const parts = partsOf(name, input);
  return underOneKey(parts.url + parts.body, (key) => send(parts, key));
}

/** Posts a file as the whole body. `fetch` would tell nothing of its progress. */
export function upload<Name extends keyof Known>(
  name: Name,
  input: Input<Name>,
  file: File,
  onProgress?: (share: number) => void,
): Promise<Reply<Output<Name>>> {
  const { method, url } = partsOf(name, input);
  const post = (key: string): Promise<Reply<Output<Name>>> =>
    new Promise((resolve) => {
      const call = new XMLHttpRequest();
      call.open(method, url);
      call.setRequestHeader("content-type", "application/octet-stream");
      call.setRequestHeader("accept-language", currentLanguage());
      call.setRequestHeader("idempotency-key", key);
      call.responseType = "json";
      call.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
      call.onloadend = () => {
        const { status, response } = call;
        if (!response) resolve(refusal(status === 413 ? "too-large" : "unreachable"));
        else resolve(status === 200 ? { ok: true, value: response } : { ...response, ok: false });
      };
      call.send(file);
    });
  return underOneKey([url, file.name, file.size, file.lastModified].join(), post);
}

type Polled<Name extends keyof Known> = [input: Input<Name>, everyMs?: number];
export type Fetching<Value> = [reply: Reply<Value> | null, reload: () => void];

/**
 * The reply is null while it loads. It is asked for again in a new language, and every `everyMs`; a failure of such
 * a repeat keeps the last good one.
 */
export function useFetched<Name extends keyof Known & `GET ${string}`>(
  name: Name,
  ...[input, everyMs]: object extends Input<Name> ? Partial<Polled<Name>> : Polled<Name>
): Fetching<Output<Name>> {
  const { url } = partsOf(name, input);
  const language = useLanguage();
  const [last, setLast] = useState<{ language: string; reply: Reply<Output<Name>> } | null>(null);
  const reload = useCallback(async () => {
    const reply = await send<Output<Name>>({ method: "GET", url, body: undefined });
    const isRepeat = (was: string): boolean => Boolean(everyMs) || was !== language;
    setLast((was) => (was?.reply.ok && !reply.ok && isRepeat(was.language) ? was : { language, reply }));
  }, [url, language, everyMs]);
  useEffect(() => {
    void reload();
    const timer = everyMs ? setInterval(reload, everyMs) : undefined;
    return () => clearInterval(timer);
  }, [reload, everyMs]);
  return [last?.reply ?? null, reload];
}
