/** A way to subscribe, which returns a way to stop, and a way to tell the subscribers. */
export function observers(): [subscribe: (listener: () => void) => () => void, changed: () => void] {
  const listeners = new Set<() => void>();
  return [
    (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    () => {
      for (const listener of listeners) listener();
    },
  ];
}
