import { useEffect, useEffectEvent } from "react";
import type { LiveClient } from "../../../live/client/client.ts";

/** Reports what joins a list while the window watches it. What came before, or during a gap, is never replayed. */
export function useArrivals<View, Command, Item extends { id: string }>(
  client: LiveClient<View, Command>,
  listIn: (view: View) => Item[] | undefined,
  onArrival: (item: Item) => void,
): void {
  const read = useEffectEvent(() => {
    const { view, connection } = client.snapshot;
    return view && connection === "online" ? listIn(view) : undefined;
  });
  const arrive = useEffectEvent(onArrival);
  useEffect(() => {
    let known = read();
    return client.subscribe(() => {
      const before = known;
      known = read();
      if (!before || !known || before === known) return;
      for (const item of known) if (!before.some(({ id }) => id === item.id)) arrive(item);
    });
  }, [client]);
}
