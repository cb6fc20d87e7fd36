import type { MapNode } from "../map/story-map.ts";
import { button } from "../player/button.ts";
import { element } from "../view/dom.ts";
import { onDrag } from "./controls.ts";
import { CARD, type Layout, layOut } from "./layout.ts";
import { say } from "./words.ts";

export interface Marks {
  current: string | undefined;
  selected: string | undefined;
  visited: ReadonlySet<string>;
  /** Undefined while nothing is searched for. */
  found: ReadonlySet<string> | undefined;
}

const ZOOM = { least: 0.01, most: 1.6, step: 1.25 };
/** Smaller than this, a card's name cannot be read. */
const READABLE = 0.7;
const SHORT_NAME = 13;
const ARROWS = new Map([
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
]);

function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: Node[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function faceOf({ id, name, place }: MapNode): HTMLElement[] {
  const isStitch = id === name && id.includes(".") && !place.startsWith(id);
  const [under = "", title = name] = isStitch ? id.split(".") : [place.replace(/.*\//, "")];
  // A long name takes both rows, and may break after an underscore.
  const words = title.split(/(?<=_)/).flatMap((word) => [word, element("wbr", "")]);
  return title.length > SHORT_NAME
    ? [element("b", "long", ...words)]
    : [element("b", "", title), element("small", "", under)];
}

/** The drawing of the map. It scrolls as any page does, so wheels, touch and scroll bars all pan it. */
export class Chart {
  readonly #sheet = element("div", "sheet");
  readonly #frame = element("div", "frame", this.#sheet);
  readonly element = Object.assign(element("div", "chart", this.#frame), { role: "group" });
  readonly #select: (id: string) => void;
  readonly #zoomed: (zoom: number) => void;
  #layout: Layout = { width: 0, height: 0, cards: new Map(), links: [] };
  #cards = new Map<MapNode, HTMLElement>();
  #links = new Map<Layout["links"][number], SVGElement>();
  #zoom = 1;

  constructor(select: (id: string) => void, zoomed: (zoom: number) => void) {
    this.#select = select;
    this.#zoomed = zoomed;
    const view = this.element;
    const isPaper = ({ pointerType, target }: PointerEvent): boolean =>
      pointerType === "mouse" && target instanceof Element && !target.closest("button");
    onDrag(view, isPaper, (x, y) => view.scrollBy(-x, -y));
    // A pinch on a touchpad comes as the wheel with Ctrl.
    view.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomTo(this.#zoom * 2 ** (-Math.max(-40, Math.min(40, event.deltaY)) / 120), event);
    };
    view.onkeydown = (event) => this.#press(event);
  }

  /** With no `zoom`, a small map is shown whole, and a large one at a size that can be read. */
  draw(nodes: MapNode[], zoom: number | undefined): void {
    const hadFocus = this.element.matches(":focus-within");
    this.#layout = layOut(nodes);
    const { width, height, cards, links } = this.#layout;
    this.#links = new Map(links.map((link) => [link, svg("path", { d: link.path, class: link.back ? "back" : "" })]));
    this.#cards = new Map(
      nodes.map((node) => {
        const card = button("", () => this.#select(node.id), "card");
        const { x = 0, y = 0 } = cards.get(node.id) ?? {};
        card.append(...faceOf(node));
        Object.assign(card.style, {
          left: `${x}px`,
          top: `${y}px`,
          width: `${CARD.width}px`,
          height: `${CARD.height}px`,
        });
        card.classList.toggle("ending", node.ending);
        card.classList.toggle("unreachable", !node.reachable);
        return [node, card];
      }),
    );
    const tip = { id: "tip", viewBox: "0 0 6 6", refX: 5, refY: 3, markerWidth: 8, markerHeight: 8, orient: "auto" };
    const arrow = svg("marker", { ...tip, markerUnits: "userSpaceOnUse" }, svg("polygon", { points: "0,0 6,3 0,6" }));
    const lines = svg("svg", { width, height, "aria-hidden": "true" }, arrow, ...this.#links.values());
    this.#sheet.replaceChildren(lines, ...this.#cards.values());
    this.#scale(zoom ?? Math.max(READABLE, this.#fitting()));
    if (hadFocus) queueMicrotask(() => this.#focus());
  }

  mark({ current, selected, visited, found }: Marks): void {
    const [first] = this.#cards.keys();
    for (const [{ id, name, ending, reachable }, card] of this.#cards) {
      const states = [
        id === current && "here",
        visited.has(id) && "visited",
        ending && "ending",
        !reachable && "unreachable",
      ] as const;
      const title = [name, ...states.flatMap((state) => (state ? say(state) : []))].join(", ");
      Object.assign(card, { title, ariaLabel: title, tabIndex: id === (selected ?? first?.id) ? 0 : -1 });
      card.ariaCurrent = id === current ? "location" : null;
      card.classList.toggle("visited", visited.has(id));
      card.classList.toggle("selected", id === selected);
      card.classList.toggle("found", found?.has(id) === true);
    }
    for (const [{ from, to }, line] of this.#links) {
      line.classList.toggle("visited", visited.has(from) && visited.has(to));
      line.classList.toggle("selected", from === selected || to === selected);
    }
  }

  /** Scrolls to a card, unless it is well in sight already. */
  reveal(id: string | undefined): void {
    const card = [...this.#cards].find(([node]) => node.id === id)?.[1].getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    if (!card) return;
    const off = (start: number, end: number, least: number, most: number): number =>
      start < least + (most - least) / 6 || end > most - (most - least) / 6 ? (start + end - least - most) / 2 : 0;
    this.element.scrollBy(
      off(card.left, card.right, view.left, view.right),
      off(card.top, card.bottom, view.top, view.bottom),
    );
  }

  zoomBy(steps: number): void {
    this.zoomTo(this.#zoom * ZOOM.step ** steps);
  }

  fit(): void {
    this.zoomTo(this.#fitting());
  }

  makeReadable(): void {
    if (this.#zoom < READABLE) this.zoomTo(READABLE);
  }

  /** The point under `about`, by default the middle of the view, stays where it is. */
  zoomTo(zoom: number, about?: { clientX: number; clientY: number }): void {
    const view = this.element.getBoundingClientRect();
    const { clientX = view.x + view.width / 2, clientY = view.y + view.height / 2 } = about ?? {};
    const [before, old] = [this.#frame.getBoundingClientRect(), this.#zoom];
    this.#scale(zoom);
    const [after, ratio] = [this.#frame.getBoundingClientRect(), this.#zoom / old];
    this.element.scrollBy(
      after.x + (clientX - before.x) * ratio - clientX,
      after.y + (clientY - before.y) * ratio - clientY,
    );
    this.#zoomed(this.#zoom);
  }

  #fitting(): number {
    const { offsetWidth, offsetHeight } = this.element;
    return Math.min(1, (offsetWidth - 2) / this.#layout.width, (offsetHeight - 2) / this.#layout.height);
  }

  #scale(zoom: number): void {
    this.#zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, zoom));
    const { width, height } = this.#layout;
    Object.assign(this.#frame.style, { width: `${width * this.#zoom}px`, height: `${height * this.#zoom}px` });
    this.#sheet.style.setProperty("--zoom", String(this.#zoom));
    this.#sheet.classList.toggle("far", this.#zoom < READABLE / 2);
  }

  #focus(): void {
    [...this.#cards.values()].find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    if (event.key === "+" || event.key === "=") this.zoomBy(1);
    else if (event.key === "-") this.zoomBy(-1);
    else if (event.key === "0") this.fit();
    else if (arrow) this.#step(arrow, event.target);
    else return;
    event.preventDefault();
  }

  /** To the nearest card that way. */
  #step([right = 0, down = 0]: number[], card: EventTarget | null): void {
    const { cards } = this.#layout;
    const from = cards.get([...this.#cards].find(([, other]) => other === card)?.[0].id ?? "");
    if (!from) return;
    const ahead = [...cards].flatMap(([id, { x, y }]) => {
      const along = (x - from.x) * right + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
      return along > 0 ? { id, distance: along + aside * (down ? 0.2 : 20) } : [];
    });
    const [nearest] = ahead.sort((one, other) => one.distance - other.distance);
    if (nearest) this.#select(nearest.id);
    this.#focus();
  }
}
