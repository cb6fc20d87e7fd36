import { JUMP_URL, type Jump, type MapLine, type MapNode, placeText, type StoryMap } from "../map/story-map.ts";
import { button } from "../player/button.ts";
import { isInk } from "../script/paths.ts";
import { element, setText } from "../view/dom.ts";
import { Chart } from "./chart.ts";
import { signButton } from "./controls.ts";
import { type ListingActions, type Match, matchListing, nodeListing, search } from "./listing.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";
import { say } from "./words.ts";

type Filter = "visited" | "endings" | "unreachable";

const CHOICES_SHOWN = 4;

/** The map, with the lines of one node or the results of a search under it. */
export class MapTab {
  readonly #query = Object.assign(element("input", ""), { type: "search" });
  readonly #bar = element("div", "bar");
  readonly #tally = element("div", "tally");
  readonly #status = Object.assign(element("p", "status"), { ariaLive: "polite" });
  readonly #listing = element("div", "listing");
  readonly #chart: Chart;
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #visited: Set<string>;
  /** Places read before there was a map to find them on. */
  readonly #unplaced = new Set<string>();
  readonly #actions: ListingActions = {
    select: (id) => {
      this.#chart.makeReadable();
      this.#select(id);
    },
    jump: (node, line) => void this.#jump(node, line),
  };
  #nodes: MapNode[] = [];
  #owners = new Map<string, MapNode>();
  #place = "";
  #current: string | undefined;
  #selected: string | undefined;
  #filter: Filter | undefined;
  #request: AbortController | undefined;

  constructor(session: Session, settings: Settings) {
    this.#session = session;
    this.#settings = settings;
    this.#visited = new Set(settings.values.visited);
    this.#chart = new Chart(
      (id) => this.#select(id),
      (zoom) => settings.change({ zoom }),
    );
    this.element = element("div", "map", this.#bar, this.#tally, this.#chart.element, this.#status, this.#listing);
    this.#query.oninput = () => {
      this.#filter = undefined;
      this.#draw();
      this.#chart.reveal(this.#matches()?.[0]?.node.id);
    };
    this.#query.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.#listing.querySelector("button")?.focus();
    };
  }

  /** Also after a change of language. */
  show({ nodes }: StoryMap): void {
    const chart = this.#chart;
    const isFirst = this.#nodes.length === 0;
    this.#nodes = nodes;
    this.#owners = new Map(nodes.flatMap((node) => node.lines.map(({ place }) => [place, node])));
    this.#query.placeholder = this.#query.ariaLabel = say("search");
    chart.element.ariaLabel = say("map");
    const zooms = [
      signButton("−", say("zoomOut"), () => chart.zoomBy(-1)),
      signButton("+", say("zoomIn"), () => chart.zoomBy(1)),
    ];
    for (const zoom of zooms) zoom.dataset.repeats = "";
    const toCurrent = (): void => this.#actions.select(this.#current ?? nodes[0]?.id ?? "");
    this.#bar.replaceChildren(
      this.#query,
      ...zooms,
      signButton("⤢", say("fit"), () => chart.fit()),
      signButton("◎", say("toCurrent"), toCurrent),
    );
    this.#visit([...this.#unplaced]);
    this.#unplaced.clear();
    this.#locate();
    if (!nodes.some(({ id }) => id === this.#selected)) this.#selected = this.#current ?? nodes[0]?.id;
    this.#draw();
    chart.draw(nodes, this.#settings.values.zoom);
    this.#draw();
    if (isFirst) chart.reveal(this.#selected);
  }

  /** Moves the mark to the line on the screen. */
  follow(): void {
    const before = [this.#place, this.#current].join();
    this.#locate();
    if (before === [this.#place, this.#current].join()) return;
    this.#selected = this.#current ?? this.#selected;
    this.#draw();
    this.#chart.reveal(this.#current);
  }

  reveal(): void {
    this.#chart.reveal(this.#selected);
  }

  #locate(): void {
    const { story, dialog } = this.#session.game.$;
    // A command that play waits for, such as a fade, is no line of the map.
    if (story.running() && !dialog.isOpen()) return;
    this.#place = placeText(story.position());
    // Compiled ink has no lines, but the id of each starts with its knot.
    const knot = dialog.node()?.replace(/\.[^.]*$/, "");
    const node = this.#owners.get(this.#place) ?? this.#nodes.find(({ id }) => id === knot);
    this.#current = story.running() ? node?.id : undefined;
    if (this.#place) this.#visit([this.#place], node);
  }

  #visit(places: string[], last?: MapNode): void {
    const count = this.#visited.size;
    if (this.#nodes.length === 0) for (const place of places) this.#unplaced.add(place);
    for (const node of [...places.map((place) => this.#owners.get(place)), last]) if (node) this.#visited.add(node.id);
    // Play passes unseen through a node that has nothing to read.
    const isEntered = (id: string): boolean =>
      id === this.#nodes[0]?.id ||
      this.#nodes.some((from) => this.#visited.has(from.id) && from.exits.some(({ to }) => to === id));
    if (this.#visited.size === count) return;
    for (const { id, lines, exits } of this.#nodes) {
      if (lines.length === 0 && exits.some(({ to }) => this.#visited.has(to)) && isEntered(id)) this.#visited.add(id);
    }
    this.#settings.change({ visited: [...this.#visited] });
  }

  #select(id: string): void {
    [this.#selected, this.#filter, this.#query.value] = [id, undefined, ""];
    this.#listing.scrollTop = 0;
    this.#draw();
    this.#chart.reveal(id);
  }

  #nodesOf(filter: Filter): MapNode[] {
    return this.#nodes.filter(({ id, ending, reachable }) =>
      filter === "visited" ? this.#visited.has(id) : filter === "endings" ? ending : !reachable,
    );
  }

  #matches(): Match[] | undefined {
    if (this.#filter) return this.#nodesOf(this.#filter).map((node) => ({ node }));
    return this.#query.value.trim() ? search(this.#nodes, this.#query.value) : undefined;
  }

  #draw(): void {
    const matches = this.#matches();
    const found = matches && new Set(matches.map(({ node }) => node.id));
    this.#chart.mark({ current: this.#current, selected: this.#selected, visited: this.#visited, found });
    this.#drawTally();
    const hadFocus = this.#listing.matches(":focus-within");
    const node = this.#nodes.find(({ id }) => id === this.#selected);
    const listed = matches
      ? matchListing(say("found", { total: matches.length }), matches, this.#actions)
      : node && nodeListing(node, this.#nodes, this.#actions);
    this.#listing.replaceChildren(...(listed ?? [element("p", "hint", say("noMap"))]));
    if (this.#filter === "visited") listed?.[0]?.append(button(say("forget"), () => this.#forget()));
    const row = [...this.#listing.querySelectorAll("button")].find(({ dataset }) => dataset.place === this.#place);
    if (row) row.ariaCurrent = "location";
    row?.scrollIntoView({ block: "nearest" });
    if (hadFocus) (row ?? this.#listing.querySelector("button"))?.focus();
  }

  #drawTally(): void {
    const filters: Filter[] = ["visited", "endings", "unreachable"];
    if (!this.#tally.firstChild)
      this.#tally.append(...filters.map((filter) => button("", () => this.#toggle(filter), filter)));
    for (const [index, filter] of filters.entries()) {
      const nodes = this.#nodesOf(filter);
      const seen = nodes.filter(({ id }) => this.#visited.has(id)).length;
      const total = filter === "visited" ? this.#nodes.length : nodes.length;
      const chip = this.#tally.children[index];
      setText(chip, say(`tally-${filter}`, { seen, total }));
      chip?.toggleAttribute("hidden", total === 0);
      chip?.setAttribute("aria-pressed", String(filter === this.#filter));
    }
  }

  #toggle(filter: Filter): void {
    [this.#filter, this.#query.value] = [filter === this.#filter ? undefined : filter, ""];
    this.#draw();
  }

  #forget(): void {
    this.#visited.clear();
    this.#settings.change({ visited: [] });
    this.#toggle("visited");
  }

  #tell(text: string, isWarning = false): void {
    Object.assign(this.#status, { textContent: text, title: "" });
    this.#status.classList.toggle("warning", isWarning);
  }

  async #jump(node: MapNode, line?: MapLine): Promise<void> {
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const { $, novel } = this.#session.game;
    const query = new URLSearchParams({ to: line?.place ?? node.id, lang: $.i18n.lang() });
    this.#tell(say("searching"));
    let jump: Jump;
    try {
      jump = await (await fetch(`/${JUMP_URL}?${query}`, { signal })).json();
    } catch {
      if (!signal.aborted) this.#tell(say("stopped"), true);
      return;
    }
    if (jump.kind === "route" && this.#session.jump(jump.save)) {
      this.#visit(jump.places);
      const { choices } = jump;
      const last = [...(choices.length > CHOICES_SHOWN ? ["…"] : []), ...choices.slice(-CHOICES_SHOWN)];
      this.#tell(choices.length > 0 ? say("byRoute", { choices: last.join(" › ") }) : say("byReading"));
      this.#status.title = choices.join(" › ");
    } else {
      const [, file = novel.start, row] = /^(.*):(\d+)$/.exec(line?.place ?? node.place) ?? [];
      const isKnot = isInk(novel.start) && !line && node !== this.#nodes[0];
      const from = isKnot ? { label: node.id } : { file, line: row === undefined ? undefined : Number(row) };
      this.#session.startAt(isInk(novel.start) ? novel.start : file, from);
      this.#tell(say(jump.kind === "unreachable" ? "noRoute" : "routeNotFound"), true);
    }
    this.#select(this.#current ?? node.id);
  }
}
