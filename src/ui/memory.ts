type Memory = Pick<Storage, "getItem" | "setItem">;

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
      } catch {
        return;
      }
    },
  };
}

export const deviceMemory = forgiving(() => localStorage);
export const tabMemory = forgiving(() => sessionStorage);

/** What the page itself stored as JSON, or null. */
export function recall<Value>(memory: Memory, key: string): Value | null {
  try {
    return JSON.parse(memory.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
