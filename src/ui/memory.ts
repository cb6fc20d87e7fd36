export interface Memory {
  getItem(key: string): string | null;
  /** False if the value was not kept. */
  setItem(key: string, value: string): boolean;
}

/** Browser storage that forgets instead of throwing, as it may where storage is blocked or full. */
function forgiving(storage: () => Storage): Memory {
  return {
    getItem(key) {
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    setItem(key, value) {
      try {
        storage().setItem(key, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const deviceMemory = forgiving(() => localStorage);
export const tabMemory = forgiving(() => sessionStorage);

/** What the page itself stored as JSON, or null. */
export function recall<Value>(memory: Pick<Memory, "getItem">, key: string): Value | null {
  try {
    return JSON.parse(memory.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
