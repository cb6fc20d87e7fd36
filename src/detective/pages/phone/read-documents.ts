import { useEffect, useState } from "react";
import { deviceMemory, recall } from "../../../ui/memory.ts";
import { usePhone } from "./context.ts";

export interface ReadDocuments {
  /** The ids of the released documents that this phone has not opened. */
  unread: string[];
  markRead(id: string): void;
}

function merged(key: string, ids: string[]): string[] {
  return [...new Set([...(recall<string[]>(deviceMemory, key) ?? []), ...ids])];
}

/** Each player reads for themselves, so the phone keeps this and the server never hears of it. */
export function useReadDocuments(): ReadDocuments {
  const { room, materials } = usePhone();
  const key = `storyhall read ${room.code}`;
  const [read, setRead] = useState(() => merged(key, []));
  useEffect(() => {
    const followOtherTab = (event: StorageEvent): void => {
      if (event.key === key) setRead((own) => merged(key, own));
    };
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, [key]);
  return {
    unread: materials.documents.map(({ id }) => id).filter((id) => !read.includes(id)),
    markRead(id) {
      const all = merged(key, [...read, id]);
      deviceMemory.setItem(key, JSON.stringify(all));
      setRead(all);
    },
  };
}
