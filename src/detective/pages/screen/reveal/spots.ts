import type { SlideView } from "../../../rules/views/slides.ts";

export type Inquiring = Extract<SlideView, { kind: "lineup" | "clue" | "cleared" | "pause" }>;

/** In the hall's rem, from its top left corner. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where a suspect's photograph and name stand. */
export interface Spot {
  as: "lined-up" | "aside" | "stamped" | "finalist" | "gone";
  photo: Box;
  name: Box;
  withRole?: boolean;
}

/** Photographs are drawn this wide and only ever scaled down, so they stay sharp. */
export const PHOTO_WIDTH = 22;
const TALL = 5 / 4;
const MIDDLE = 40;
const MOST_IN_A_ROW = 5;

function standing(
  as: Spot["as"],
  centre: number,
  top: number,
  width: number,
  name: Pick<Box, "width" | "height">,
): Spot {
  const height = width * TALL;
  return {
    as,
    photo: { left: centre - width / 2, top, width, height },
    name: { left: centre - name.width / 2, top: top + height + 0.7, ...name },
  };
}

function linedUp(index: number, count: number): Spot {
  if (count <= MOST_IN_A_ROW) {
    const pitch = Math.min(20, 76 / count);
    const width = pitch - 1.8;
    const centre = MIDDLE + (index - (count - 1) / 2) * pitch;
    const name = { width: pitch - 0.6, height: 10.5 };
    return { ...standing("lined-up", centre, 21.6 - (width * TALL) / 2, width, name), withRole: true };
  }
  const upper = Math.ceil(count / 2);
  const [place, inRow, top] = index < upper ? [index, upper, 10] : [index - upper, count - upper, 27.4];
  return standing("lined-up", MIDDLE + (place - (inRow - 1) / 2) * 18.6, top, 9.4, { width: 18, height: 4.6 });
}

function aside(index: number, count: number): Spot {
  const pitch = Math.min(8.2, 42 / count);
  const height = pitch - 0.6;
  const width = height / TALL;
  const top = 22.8 + (index - count / 2) * pitch;
  const left = 59.2;
  return {
    as: "aside",
    photo: { left, top, width, height },
    name: { left: left + width + 0.8, top, width: 18.8 - width, height },
  };
}

export function spotOf(slide: Inquiring, index: number): Spot {
  const { suspects } = slide;
  const listed = aside(index, suspects.length);
  switch (slide.kind) {
    case "lineup":
      return linedUp(index, suspects.length);
    case "clue":
      return listed;
    case "cleared": {
      const photo = { left: 3.6, top: 7.4, width: PHOTO_WIDTH, height: PHOTO_WIDTH * TALL };
      return index === slide.struck ? { ...listed, as: "stamped", photo } : listed;
    }
    case "pause": {
      if (suspects[index]?.out) return { ...listed, as: "gone" };
      const isFirst = suspects.findIndex(({ out }) => !out) === index;
      return standing("finalist", MIDDLE + (isFirst ? -17 : 17), 10.4, 20, { width: 31, height: 7 });
    }
  }
}
