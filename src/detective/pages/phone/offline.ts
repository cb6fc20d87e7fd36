import { useEffect } from "react";
import { holdsMaterials } from "../../rules/attendance.ts";
import { usePhone } from "./context.ts";

/** Text has come with the view; pictures follow, so that they are in the cache before the Wi-Fi drops. */
export function usePrefetch(): void {
  const { materials, phone, url, connection } = usePhone();
  const people = [...materials.suspects, ...(materials.victim ? [materials.victim] : [])];
  const pictures = [
    ...people.map(({ portrait }) => portrait),
    ...materials.documents.flatMap(({ image }) => image?.file ?? []),
  ];
  const sources = pictures.map(url).join(" ");
  const stage = materials.stages.length;
  useEffect(() => {
    if (connection !== "online" || stage === 0) return;
    let current = true;
    const loads = sources.split(" ").map((src) => Object.assign(new Image(), { src }).decode());
    void Promise.allSettled(loads).then(() => current && phone.reportStatus(holdsMaterials(stage)));
    for (const face of ['1em "PT Mono"', '1em "Caveat Variable"']) document.fonts.load(face, "Aя").catch(() => {});
    return () => {
      current = false;
    };
  }, [sources, stage, phone, connection]);
}

/** No browser reloads a page from its cache, so with no network the player is asked first. */
export function useReloadGuard(): void {
  const offline = usePhone().connection === "offline";
  useEffect(() => {
    if (!offline) return;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [offline]);
}
