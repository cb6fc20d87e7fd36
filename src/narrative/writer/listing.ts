import type { MapLine, MapNode } from "../map/story-map.ts";
import { button } from "../player/button.ts";
import { element } from "../view/dom.ts";
import { say } from "./words.ts";

export interface ListingActions {
  select(id: string): void;
  jump(node: MapNode, line?: MapLine): void;
}

export type Match = { node: MapNode; line?: MapLine };

const MOST_MATCHES = 200;

function lineRow(
  node: MapNode,
  line: MapLine,
  actions: ListingActions,
  where = line.place.replace(/.*:/, ""),
): HTMLElement {
  const row = button("", () => actions.jump(node, line), `line ${line.kind}${line.reachable ? "" : " unreachable"}`);
  row.append(element("small", "", where), " ", element("span", "", line.text));
  row.title = [say("playFrom", { place: line.place }), ...(line.reachable ? [] : [say("unreachable")])].join(", ");
  row.dataset.place = line.place;
  return row;
}

function nodeLink(node: MapNode, actions: ListingActions, text = node.name): HTMLElement {
  const kinds = ["link", node.ending && "ending", !node.reachable && "unreachable"].filter(Boolean);
  return Object.assign(
    button(text, () => actions.select(node.id), kinds.join(" ")),
    { title: node.place },
  );
}

/** A node's lines, each of which can be played from, and where it leads. */
export function nodeListing(node: MapNode, nodes: MapNode[], actions: ListingActions): HTMLElement[] {
  const notes = [node.place, node.ending && say("ending"), !node.reachable && say("unreachable")].filter(Boolean);
  const heading = element("div", "", element("h2", "", node.name), element("small", "", notes.join(" · ")));
  const links = (title: string, list: HTMLElement[]): HTMLElement[] =>
    list.length > 0 ? [element("p", "links", element("small", "", title), ...list)] : [];
  const exits = node.exits.flatMap(({ to, text, returns }) => {
    const target = nodes.find(({ id }) => id === to);
    return target ? nodeLink(target, actions, `${text} ${returns ? "⇄" : "→"} ${target.name}`.trim()) : [];
  });
  const sources = nodes.filter((other) => other.exits.some(({ to }) => to === node.id));
  return [
    element(
      "div",
      "heading",
      heading,
      button(say("playHere"), () => actions.jump(node), "primary"),
    ),
    ...node.lines.map((line) => lineRow(node, line, actions)),
    ...links(say("leadsTo"), exits),
    ...links(
      say("comesFrom"),
      sources.map((source) => nodeLink(source, actions)),
    ),
  ];
}

const folded = (text: string): string => text.normalize().toLowerCase().replaceAll("ё", "е");

/** By a node's name, a line's words, or a place such as `main.scene:12`. */
export function search(nodes: MapNode[], query: string): Match[] {
  const wanted = folded(query.trim());
  const isLine = ({ text, place }: MapLine): boolean =>
    folded(text).includes(wanted) || (/:\d+$/.test(wanted) && folded(place).endsWith(wanted));
  return [
    ...nodes.filter(({ name }) => folded(name).includes(wanted)).map((node) => ({ node })),
    ...nodes.flatMap((node) => node.lines.filter(isLine).map((line) => ({ node, line }))),
  ];
}

export function matchListing(title: string, matches: Match[], actions: ListingActions): HTMLElement[] {
  const rows = matches
    .slice(0, MOST_MATCHES)
    .map(({ node, line }) =>
      line ? lineRow(node, line, actions, line.place.replace(/.*\//, "")) : nodeLink(node, actions),
    );
  return [element("div", "heading", element("h2", "", title)), element("div", "matches", ...rows)];
}
