import { type ReactNode, useEffect, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { PageTitle } from "../../../ui/pieces.tsx";
import type { Size } from "../../campaign/geometry.ts";
import type { ScreenView } from "../../rules/screen-view.ts";
import { tvStatus } from "../../rules/tv.ts";
import { Avatars } from "./Avatars.tsx";
import { Corner } from "./Corner.tsx";
import { Countdown } from "./Countdown.tsx";
import { Cutscene } from "./Cutscene.tsx";
import { client } from "./client.ts";
import { DiceTray } from "./DiceTray.tsx";
import { Materials } from "./Materials.tsx";
import { useIsAwake } from "./pointer.ts";
import { useSound } from "./sound.ts";
import { Turns } from "./Turns.tsx";
import { TvMap } from "./TvMap.tsx";

const t = translator("presentation");

function useWindowSize(): Size {
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight });
  useEffect(() => {
    const measure = (): void => setSize({ width: innerWidth, height: innerHeight });
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return size;
}

export function Presentation({ view, online }: { view: ScreenView; online: boolean }): ReactNode {
  const { show, overlay, seen, gesture } = view;
  const size = useWindowSize();
  const awake = useIsAwake();
  const sound = useSound(show.muted ? null : show.music, overlay?.line ?? null);
  const status = tvStatus({ window: size, display: screen, ...sound });
  useEffect(() => client.reportStatus(status), [status]);

  return (
    <main className="tv" data-awake={awake}>
      <PageTitle>{t("title")}</PageTitle>
      <h1 className="unseen">{t("title")}</h1>
      <TvMap view={view} size={size} />
      {overlay && (
        <>
          <div className="over-scene" data-materials={overlay.materials.length > 0} data-timer={overlay.timer !== null}>
            <Avatars avatars={overlay.avatars} aside={overlay.materials.length > 0} />
            <Materials materials={overlay.materials} />
            {seen?.order && <Turns order={seen.order} />}
          </div>
          {overlay.line && <Cutscene line={overlay.line} />}
          {overlay.timer && <Countdown timer={overlay.timer} />}
          <DiceTray />
        </>
      )}
      {gesture?.type === "calibrating" && show.inch !== null && (
        <div className="inches" style={{ backgroundSize: `${show.inch}px ${show.inch}px` }} />
      )}
      <Corner online={online} silenced={sound.silenced} />
    </main>
  );
}
