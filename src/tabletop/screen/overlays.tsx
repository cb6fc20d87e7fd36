import { type ReactNode, useState } from "react";
import { useServerTime } from "../../live/client/hooks.ts";
import { countdown } from "../../ui/countdown.ts";
import { Meter } from "../../ui/pieces.tsx";
import { translator } from "../../ui/translator.ts";
import type { Material } from "../campaign/campaign.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { Portrait } from "../controls/Portrait.tsx";
import type { TurnOrder } from "../rules/initiative.ts";
import type { Overlay } from "../rules/screen-view.ts";
import { type Timer, timeLeft } from "../rules/timer.ts";
import { client, url } from "./seat.ts";

const MOST_TURNS = 10;
const URGENT_MS = 10_000;

const t = translator({
  round: { ru: "Раунд {{round}}", en: "Round {{round}}" },
  initiative: { ru: "Инициатива", en: "Initiative" },
});

/** Nobody can scroll a TV, so a long letter is set in smaller type. */
function fitText(sheet: HTMLElement | null): (() => void) | undefined {
  if (!sheet) return undefined;
  const fit = (): void => {
    for (let size = 1; size > 0.15; size *= 0.9) {
      sheet.style.fontSize = `${size}em`;
      if (sheet.scrollHeight <= sheet.clientHeight + 1) return;
    }
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  watcher.observe(sheet);
  fit();
  return () => watcher.disconnect();
}

function Handout({ name, picture, text }: Material): ReactNode {
  const [missing, setMissing] = useState(false);
  const image = picture !== null && !missing && <img src={url(picture)} alt={name} onError={() => setMissing(true)} />;
  if (image && !text) return <figure className="handout">{image}</figure>;
  return (
    <figure className="handout">
      {image}
      <figcaption className="parchment" ref={fitText}>
        <h2>{name}</h2>
        {text ? <p>{text}</p> : <Glyph name="picture" />}
      </figcaption>
    </figure>
  );
}

export function Materials({ materials }: Pick<Overlay, "materials">): ReactNode {
  if (materials.length === 0) return null;
  const columns = materials.length <= 3 ? materials.length : Math.ceil(Math.sqrt(materials.length));
  return (
    <div className="materials" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
      {materials.map((material) => (
        <Handout key={material.id} {...material} />
      ))}
    </div>
  );
}

export function Avatars({ avatars, aside }: Pick<Overlay, "avatars"> & { aside: boolean }): ReactNode {
  if (avatars.length === 0) return null;
  return (
    <ul className="avatars" data-small={aside || avatars.length > 4}>
      {avatars.map((avatar) => (
        <li key={avatar.id}>
          <Portrait face={avatar} url={url} />
          <strong>{avatar.name}</strong>
        </li>
      ))}
    </ul>
  );
}

/** A long list starts from whoever acts. */
export function Turns({ order: { round, rows } }: { order: TurnOrder }): ReactNode {
  const first =
    rows.length > MOST_TURNS
      ? Math.max(
          0,
          rows.findIndex(({ acting }) => acting),
        )
      : 0;
  return (
    <section className="turns" aria-label={t("initiative")}>
      <h2>{t("round", { round })}</h2>
      <ol>
        {[...rows.slice(first), ...rows.slice(0, first)].slice(0, MOST_TURNS).map((row) => (
          <li key={row.id} aria-current={row.acting}>
            <Portrait face={row} url={url} />
            <span>{row.name}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Countdown({ timer }: { timer: Timer }): ReactNode {
  const left = timeLeft(timer, useServerTime(client));
  return (
    <div className="countdown figure" role="timer" data-urgent={left <= URGENT_MS} data-paused={timer.since === null}>
      <span>
        <Glyph name={timer.since === null ? "pause" : "clock"} /> {countdown(left)}
      </span>
      <Meter share={left / timer.totalMs} />
    </div>
  );
}
