import type { ReactNode } from "react";
import { Icon, type IconName, Outline } from "../../../ui/Icon.tsx";

const PATHS = {
  floppy: "M4 4h13l3 3v13H4zM8 4v5h7V4M7 20v-7h10v7",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pointer: "m5 3 14 8-6 2-3 7z",
  brush: "M20 4 10 13l2 2zM9 15c-4-1-2 4-5 5 5 1 8-1 7-3z",
  box: "M4 6h16v12H4z",
  polygon: "m12 3 9 7-4 11H8L3 9z",
  room: "M10 20H4V4h16v16h-5M10 20l4-4",
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20 20 4",
  pin: "M12 21c-3-4-7-7-7-11a7 7 0 0 1 14 0c0 4-4 7-7 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  ping: "M12 11v2M8.5 8.5a5 5 0 0 0 0 7M15.5 8.5a5 5 0 0 1 0 7M5.5 5.5a9 9 0 0 0 0 13M18.5 5.5a9 9 0 0 1 0 13",
  ruler: "M3 16 16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  frame: "M7 3v14h14M3 7h14v14",
  trap: "M3 19h18M4 19l2.5-9L9 19l3-13 3 13 2.5-9L20 19",
  path: "M5 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 19h9a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h12M17 2l3 3-3 3",
  rewind: "M6 5v14M19 5v14l-10-7z",
  eraser: "m4 15 10-11 7 7-8 9H8zM9 10l7 7M13 20h8",
  fog: "M4 8h13M7 12h14M3 16h12M18 16h2M8 20h9M9 4h6",
  fire: "M12 3c1 5 7 7 7 12a7 6.5 0 0 1-14 0c0-3 2-4 3-6 0 2 1 3 2 3 0-3 0-6 2-9z",
  rain: "M7 14a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1-.5 7zM8 17l-1 4M12.5 17l-1 4M17 17l-1 4",
  water: "M3 7c3-4 6 4 9 0s6 4 9 0M3 12c3-4 6 4 9 0s6 4 9 0M3 17c3-4 6 4 9 0s6 4 9 0",
  lightning: "M13 2 5 14h6l-1 8 9-13h-6z",
  ray: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  poison: "M8 21v-4a8 7.5 0 1 1 8 0v4zM9 10v2M15 10v2M12 18v3",
  explosion: "m12 2 2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-2 5-2-3-6 6 3z",
  freeze: "M12 2v20M3.5 7l17 10M3.5 17l17-10M9.5 3.5 12 6l2.5-2.5M9.5 20.5 12 18l2.5 2.5",
  darkness: "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 1 6 6 0 0 1 12-2 8.5 8.5 0 1 1-8-8",
  wand: "M4 20 15 9M17 3v3M21 7h-3M20 12l-1.5-1.5M12 4l1.5 1.5M20.5 3.5 19 5",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
  cards: "M3 4h7v6H3zM14 14h7v6h-7zM10 7h7.5v7",
  film: "M3 5h18v14H3zM7 5v14M17 5v14M3 12h4M17 12h4",
  down: "m6 9 6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  chest: "M3 20V9a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v11zM3 11h18M12 10v4",
  wall: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M12 5v4.7M8 9.7v4.6M16 9.7v4.6M12 14.3V19",
  grid: "M3 9h18M3 15h18M9 3v18M15 3v18",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5c0-3.5 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1",
};

export type GlyphName = IconName | keyof typeof PATHS;

function isOwn(name: GlyphName): name is keyof typeof PATHS {
  return name in PATHS;
}

/** The shared icons, and those that only a map needs. */
export function Glyph({ name }: { name: GlyphName }): ReactNode {
  return isOwn(name) ? <Outline path={PATHS[name]} /> : <Icon name={name} />;
}
