import {
  type ComponentProps,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { centreOf, clamp, fitted, type Point, type Rect, rectBetween, tidy, wholeOf } from "../campaign/geometry.ts";
import { isDialogOpen } from "../controls/keys.ts";
import { ZoomButtons } from "../controls/ZoomButtons.tsx";
import { Ruler } from "./guides.tsx";
import { MapView } from "./MapView.tsx";
import { useStrayClick } from "./stray-click.ts";
import type { Draft, Hand, Tool } from "./tools.ts";

const ZOOM_STEP = 0.7;

interface Props extends Omit<ComponentProps<typeof MapView>, "frame" | "carried" | "isTv"> {
  tool: Tool;
  /** When this changes, a gesture in progress is dropped. */
  toolName: string;
  /** What it shows until the GM pans or zooms; by default, the map. */
  home?: Rect;
  onDraft?: (draft: Draft | null) => void;
}

function Sketch({ draft }: { draft: Draft }): ReactNode {
  if (draft.kind === "brush")
    return <path className="sketch-brush" d={`M${draft.points.join("L")}h0`} strokeWidth={2 * draft.radius} />;
  if (draft.kind === "box") return <rect className="sketch closed" {...rectBetween(draft.from, draft.to)} />;
  if (draft.kind !== "line") return null;
  return (
    <polyline
      className={draft.closed ? "sketch closed" : "sketch"}
      points={[...draft.points, draft.cursor].join(" ")}
    />
  );
}

/** A map that the GM pans, zooms and works on with a tool. Panning is his own, and goes nowhere else. */
export function MapPad({ tool, toolName, home: given, onDraft, children, ...view }: Props): ReactNode {
  const { ground } = view.board;
  const home = given ?? wholeOf(ground);
  const pad = useRef<HTMLDivElement>(null);
  const ring = useRef<SVGGElement>(null);
  const panning = useRef<Point | null>(null);
  const [look, setLook] = useState<{ card: string; frame: Rect } | null>(null);
  const frame = look?.card === ground.card ? look.frame : home;
  // Pointer events can outrun renders, so the tools read the ref and only the picture reads the state.
  const latest = useRef<Draft | null>(null);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [sent, setSent] = useState<Draft[]>([]);

  const sketch = (next: Draft | null): void => {
    latest.current = next;
    setDraft(next);
    if (next || draft) onDraft?.(next);
  };
  const commit = (outcome: unknown): void => {
    const done = latest.current;
    latest.current = null;
    setDraft(null);
    if (done) setSent((waiting) => [...waiting, done]);
    void Promise.resolve(outcome).then(() => {
      setSent((waiting) => waiting.filter((other) => other !== done));
      if (!latest.current) onDraft?.(null);
    });
  };
  const handAt = ({ clientX, clientY, altKey }: Pick<MouseEvent, "clientX" | "clientY" | "altKey">): Hand => {
    const box = pad.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const seen = fitted(frame, box);
    const pixel = seen.width / box.width;
    const at = tidy([seen.x + (clientX - box.x) * pixel, seen.y + (clientY - box.y) * pixel]);
    return { at, pixel, free: altKey, draft: latest.current, sketch, commit };
  };
  const reframe = (change: (frame: Rect) => Rect): void =>
    setLook((last) => ({
      card: ground.card,
      frame: change(last?.card === ground.card ? last.frame : home),
    }));
  const zoom = (by: number, [x, y]: Point): void =>
    reframe((old) => {
      const scale = clamp(old.width * by, Math.min(ground.width, 2 * ground.grid.cell), 3 * ground.width) / old.width;
      return {
        x: x + (old.x - x) * scale,
        y: y + (old.y - y) * scale,
        width: old.width * scale,
        height: old.height * scale,
      };
    });

  const isStray = useStrayClick();
  const press = (event: PointerEvent<HTMLElement>): void => {
    if (!event.isPrimary || isStray(event)) return;
    // The map takes no focus by itself, and keys would go on to the field that was last typed in.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.button !== 0 || tool.press(handAt(event)) === "pan") panning.current = [event.clientX, event.clientY];
  };
  const move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const hand = handAt(event);
    ring.current?.setAttribute("transform", `translate(${hand.at})`);
    if (!panning.current) {
      tool.move?.(hand);
      return;
    }
    const [dx, dy] = [
      (event.clientX - panning.current[0]) * hand.pixel,
      (event.clientY - panning.current[1]) * hand.pixel,
    ];
    panning.current = [event.clientX, event.clientY];
    reframe((old) => ({ ...old, x: old.x - dx, y: old.y - dy }));
  };
  const release = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    if (!panning.current && latest.current) tool.release?.(handAt(event));
    panning.current = null;
  };

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    zoom(Math.exp(clamp(event.deltaY * (event.deltaMode === 0 ? 1 : 30), -200, 200) / 500), handAt(event).at);
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!latest.current || !["Escape", "Enter"].includes(event.key) || isDialogOpen()) return;
    event.preventDefault();
    if (event.key === "Escape") sketch(null);
    else tool.finish?.(handAt({ clientX: 0, clientY: 0, altKey: false }));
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

  const drafts = [...sent, ...(draft ? [draft] : [])];
  const carried = drafts.filter((one) => one.kind === "carry").at(-1) ?? null;
  return (
    <div className="map-pad" style={{ color: tool.tint ?? "#f6d590" }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: drawing needs a pointer; tokens also move from the keyboard */}
      <div
        ref={pad}
        className={tool.radius || tool.tint ? "map-touch draws" : "map-touch"}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => sketch(null)}
        onDoubleClick={(event) => tool.finish?.(handAt(event))}
        onContextMenu={(event) => event.preventDefault()}
      >
        <MapView {...view} isTv={false} frame={frame} carried={carried}>
          {children}
          {drafts.map((one, index) => (
            <Sketch key={index} draft={one} />
          ))}
          {draft?.kind === "ruler" && <Ruler {...draft} grid={ground.grid} letters={frame.width / 40} />}
          <g ref={ring}>{tool.radius && <circle className="brush-ring" r={tool.radius} />}</g>
        </MapView>
      </div>
      <ZoomButtons
        closer={() => zoom(ZOOM_STEP, centreOf(frame))}
        farther={() => zoom(1 / ZOOM_STEP, centreOf(frame))}
        whole={() => setLook(null)}
      />
    </div>
  );
}
