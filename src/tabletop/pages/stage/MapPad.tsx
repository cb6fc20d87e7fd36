import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useId, useRef } from "react";
import { translator } from "../../../text/translator.ts";
import { centreOf, clamp, fitted, type Point, type Rect, rectBetween, tidy, wholeOf } from "../../campaign/geometry.ts";
import { isDialogOpen } from "../controls/keys.ts";
import { ZoomButtons } from "../controls/ZoomButtons.tsx";
import { useCrosshair } from "./crosshair.ts";
import { Crosshair, Ruler } from "./guides.tsx";
import { MapView } from "./MapView.tsx";
import { usePointers } from "./pointers.ts";
import { useSketches } from "./sketches.ts";
import type { Hand, Sketch, Tool } from "./tools.ts";
import { useViewport } from "./viewport.ts";

const ZOOM_STEP = 0.7;

const t = translator("mapPad");

interface Props extends Omit<ComponentProps<typeof MapView>, "frame" | "carried" | "isTv"> {
  tool: Tool;
  /** When this changes, a gesture in progress is dropped. */
  toolName: string;
  /** What it shows until the GM pans or zooms; by default, the map. */
  home?: Rect;
  onSketch?: (sketch: Sketch | null) => void;
}

function SketchShape({ sketch }: { sketch: Sketch }): ReactNode {
  if (sketch.kind === "brush")
    return <path className="sketch-brush" d={`M${sketch.points.join("L")}h0`} strokeWidth={2 * sketch.radius} />;
  if (sketch.kind === "box") return <rect className="sketch closed" {...rectBetween(sketch.from, sketch.to)} />;
  if (sketch.kind !== "line") return null;
  const points = [...sketch.points, sketch.cursor].join(" ");
  return <polyline className={sketch.closed ? "sketch closed" : "sketch"} points={points} />;
}

/** A map that the GM pans, zooms and works on with a tool. */
export function MapPad({ tool, toolName, home, onSketch, children, ...view }: Props): ReactNode {
  const { ground } = view.board;
  const pad = useRef<HTMLDivElement>(null);
  const ring = useRef<SVGGElement>(null);
  const hint = useId();
  const viewport = useViewport(ground, home ?? wholeOf(ground));
  const { frame } = viewport;
  const { shown, inHand, sketch, commit } = useSketches(onSketch);

  const handAt = (at: Point, pixel: number, free = false): Hand => {
    return { at, pixel, free, draft: inHand(), sketch, commit };
  };
  const handUnder = ([x, y]: Point, free?: boolean): Hand => {
    const box = pad.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const seen = fitted(frame, box);
    const pixel = seen.width / box.width;
    return handAt(tidy([seen.x + (x - box.x) * pixel, seen.y + (y - box.y) * pixel]), pixel, free);
  };
  const pointers = usePointers(tool, viewport, handUnder);
  const [aim, keys] = useCrosshair(tool, viewport, ground, handAt);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode === 0 ? 1 : 30), -200, 200);
    viewport.zoom(Math.exp(pixels / 500), handUnder([event.clientX, event.clientY]).at);
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const draft = inHand();
    if (!draft || !["Escape", "Enter"].includes(event.key) || isDialogOpen()) return;
    event.preventDefault();
    if (event.key === "Escape") sketch(null);
    else tool.finish?.({ draft, commit });
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    pad.current?.addEventListener("wheel", (event) => onWheel(event), { signal, passive: false });
    addEventListener("keydown", (event) => onKey(event), { signal, capture: true });
    return () => listening.abort();
  }, []);
  const drop = useEffectEvent((_reason: string) => sketch(null));
  useEffect(() => drop(`${toolName} ${ground.card}`), [toolName, ground.card]);

  const carried = shown.filter((one) => one.kind === "carry").at(-1) ?? null;
  const ruler = shown.find((one) => one.kind === "ruler");
  return (
    <div className="map-pad" style={{ color: tool.tint ?? "#f6d590" }}>
      <div
        ref={pad}
        className={tool.radius || tool.tint ? "map-touch draws" : "map-touch"}
        role="application"
        aria-label={view.label}
        aria-describedby={hint}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
        tabIndex={0}
        onPointerMoveCapture={({ clientX, clientY }) =>
          ring.current?.setAttribute("transform", `translate(${handUnder([clientX, clientY]).at})`)
        }
        {...pointers}
        {...keys}
      >
        <MapView {...view} isTv={false} frame={frame} carried={carried}>
          {children}
          {shown.map((one, index) => (
            <SketchShape key={index} sketch={one} />
          ))}
          {ruler && <Ruler {...ruler} grid={ground.grid} letters={frame.width / 40} />}
          <g ref={ring} transform={aim ? `translate(${aim})` : undefined}>
            {tool.radius && <circle className="brush-ring" r={tool.radius} />}
          </g>
          {aim && <Crosshair at={aim} reach={frame.width / 50} />}
        </MapView>
      </div>
      <p id={hint} className="badge brass map-keys" hidden={!aim}>
        {t("keys")}
      </p>
      <ZoomButtons
        closer={() => viewport.zoom(ZOOM_STEP, centreOf(frame))}
        farther={() => viewport.zoom(1 / ZOOM_STEP, centreOf(frame))}
        whole={viewport.reset}
      />
    </div>
  );
}
