import "./stage.css";
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { MapStage, type PictureState, type StageContents, type StageOptions } from "./stage.ts";

const t = translator("mapView");

interface Props extends StageContents, Omit<StageOptions, "onPicture" | "onFrozen"> {
  label: string;
  stageRef?: RefObject<MapStage | null> | undefined;
  /** SVG in map units, drawn over the map. */
  children?: ReactNode;
}

export function MapView(props: Props): ReactNode {
  const { board, frame, carried, acting, isTv, url, now, label, stageRef, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<MapStage | "failed" | null>(null);
  const [picture, setPicture] = useState<PictureState>("loading");
  const [isFrozen, setFrozen] = useState(false);
  const note = picture === "missing" ? t("missing") : isFrozen && t("frozen");
  const open = useEffectEvent((element: HTMLCanvasElement) =>
    MapStage.open(element, { isTv, url, now, onPicture: setPicture, onFrozen: setFrozen }),
  );

  useEffect(() => {
    if (!canvas.current) return;
    const opening = open(canvas.current).then(
      (opened) => {
        setStage(opened);
        if (stageRef) stageRef.current = opened;
        return () => {
          if (stageRef?.current === opened) stageRef.current = null;
          opened.destroy();
        };
      },
      () => setStage("failed"),
    );
    return () => void opening.then((close) => close?.());
  }, [stageRef]);

  const { ground, darkness, effects, pieces } = board;
  const { x, y, width, height } = frame;
  useLayoutEffect(() => {
    if (stage instanceof MapStage)
      stage.show({ board: { ground, darkness, effects, pieces }, frame: { x, y, width, height }, carried, acting });
  }, [stage, ground, darkness, effects, pieces, x, y, width, height, carried, acting]);

  return (
    <div className="map" aria-busy={stage === null || picture === "loading"}>
      <canvas ref={canvas} role="img" aria-label={label} />
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        {children}
      </svg>
      {stage === "failed" && (
        <p className="banner bad map-note" role="alert">
          {t("noWebGl")}
        </p>
      )}
      {note && !isTv && <p className="banner small map-note">{note}</p>}
    </div>
  );
}
