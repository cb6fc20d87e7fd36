import { prefersReducedMotion } from "../../../ui/motion.ts";
import "./dice.css";
import { type ReactNode, useEffect, useState } from "react";
import type { Roll } from "../../rules/events.ts";
import type { ScreenView } from "../../rules/screen-view.ts";
import { useArrivals } from "../controls/arrivals.ts";
import { client } from "./client.ts";
import { Die } from "./Die.tsx";
import { luckOf } from "./luck.ts";

const TUMBLE_MS = 1500;
const SHOWN_MS = 7000;
const MOST_SHOWN = 24;

function Throw({ roll: { dice, notation, total } }: { roll: Roll }): ReactNode {
  const [progress, setProgress] = useState(() => Number(prefersReducedMotion()));
  const tumbling = progress < 1;
  useEffect(() => {
    if (!tumbling) return;
    const since = performance.now();
    let request = requestAnimationFrame(function step() {
      setProgress(Math.min(1, (performance.now() - since) / TUMBLE_MS));
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [tumbling]);
  return (
    <div className="throw" data-many={dice.length > 6} data-luck={tumbling ? null : luckOf(dice)}>
      <div className="dice">
        {dice.slice(0, MOST_SHOWN).map((die, place) => (
          <Die key={place} die={die} place={place} progress={progress} />
        ))}
        {dice.length > MOST_SHOWN && <span className="more-dice">…</span>}
      </div>
      <p className="total figure" role="status" data-ready={!tumbling}>
        {!tumbling && (
          <>
            {notation} = <strong>{total}</strong>
          </>
        )}
      </p>
    </div>
  );
}

/** The latest open roll, for a few seconds. */
export function DiceTray(): ReactNode {
  const [roll, setRoll] = useState<Roll | null>(null);
  useArrivals(client, (view: ScreenView) => view.overlay?.rolls, setRoll);
  useEffect(() => {
    const timer = roll ? setTimeout(() => setRoll(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [roll]);
  return roll && <Throw key={roll.id} roll={roll} />;
}
