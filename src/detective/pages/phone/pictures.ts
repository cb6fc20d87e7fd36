import { useEffect, useEffectEvent, useState } from "react";
import { type PhoneState, usePhone } from "./context.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 20_000;

function sourceOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A browser never tries a broken `<img>` again, so one shows this until its picture is here. */
const BLANK = sourceOf('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');

function loads(src: string): Promise<boolean> {
  return new Promise((resolve) =>
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src }),
  );
}

/** The SVGs among these pictures, in one request. */
async function fetchDrawings(url: PhoneState["url"], ids: string[], signal: AbortSignal): Promise<Map<string, string>> {
  const [first, ...others] = ids;
  if (first === undefined) return new Map();
  const response = await fetch(`${url(first)}?with=${others.join()}`, { signal });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Map(Object.entries<string>(await response.json()));
}

/** Fetches every picture that the view names, again and again until it is here, and gives each `<img>` its source. */
export function usePictures(): { url: PhoneState["url"]; holdsAll: boolean } {
  const { room, materials, url, connection } = usePhone();
  // The source of each picture that has come, and `BLANK` for one that has failed.
  const [sources, setSources] = useState<Record<string, string>>({});
  const people = [...materials.suspects, ...(materials.victim ? [materials.victim] : [])];
  const portraits = people.map(({ portrait }) => portrait);
  const others = [room.cover, ...materials.documents.flatMap(({ image }) => image?.file ?? [])];
  const isMissing = (id: string): boolean => (sources[id] ?? BLANK) === BLANK;

  const fetchMissing = useEffectEvent(async (signal: AbortSignal): Promise<boolean> => {
    const keep = (id: string, source: string): void =>
      setSources((kept) => (source === BLANK ? { [id]: source, ...kept } : { ...kept, [id]: source }));
    const fetchOne = async (id: string, drawing?: string): Promise<boolean> => {
      const source = drawing === undefined ? url(id) : sourceOf(drawing);
      const came = drawing !== undefined || (await loads(source));
      keep(id, came ? source : BLANK);
      return came;
    };
    const faces = portraits.filter(isMissing);
    const outcomes = await Promise.all([
      fetchDrawings(url, faces, signal).then(
        (drawings) => Promise.all(faces.map((id) => fetchOne(id, drawings.get(id)))),
        () => false,
      ),
      ...others.filter(isMissing).map((id) => fetchOne(id)),
    ]);
    return outcomes.flat().every(Boolean);
  });

  const wanted = [...portraits, ...others];
  const key = wanted.join();
  const online = connection === "online";
  useEffect(() => {
    const attempts = new AbortController();
    const attempt = async (waitMs: number): Promise<void> => {
      // With no connection one try is still worth making: it finds what is in the browser's cache.
      if (attempts.signal.aborted || (await fetchMissing(attempts.signal)) || !online) return;
      setTimeout(attempt, waitMs * (0.5 + Math.random()), Math.min(2 * waitMs, LONGEST_RETRY_MS));
    };
    void attempt(FIRST_RETRY_MS);
    return () => attempts.abort();
  }, [key, online]);

  return {
    url: (id) => sources[id] ?? (portraits.includes(id) ? BLANK : url(id)),
    holdsAll: !wanted.some(isMissing),
  };
}
