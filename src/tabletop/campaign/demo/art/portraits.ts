const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;
const stroke = (path: string, color: string, width = 1.4): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;
/** Draws the left half, and its mirror image. */
const both = (half: string): string => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;
const shoulders = (fill: string): string => shape("M8 100C10 78 28 72 40 70h20c12 2 30 8 32 30z", fill);
const glowing = (color: string, y = 48): string =>
  both(
    `<circle cx="42" cy="${y}" r="5" fill="${color}" opacity=".25"/><circle cx="42" cy="${y}" r="2" fill="${color}"/>`,
  );

function face(skin: string, brows: string): string {
  return (
    shape("M43 60h14v13c-4 5-10 5-14 0z", skin) +
    shape("M43 62h14v7c-4 3-10 3-14 0z", "#0003") +
    shape("M34 44c0-24 32-24 32 0 0 14-7 24-16 24S34 58 34 44z", skin) +
    shape("M56 28c14 6 14 36-6 40 10-10 12-26 6-40z", "#0002") +
    both(
      `${shape("M39 47q4-3.5 8 0-4 2.5-8 0z", "#fff8ee")}<circle cx="43.2" cy="46.7" r="1.6" fill="#241a14"/>${stroke("M38.5 43q4-2.5 8.5-.5", brows)}`,
    ) +
    stroke("M50 48l-1.8 7h3", "#0004", 1) +
    stroke("M45.5 60q4.5 2.5 9 0", "#8a3c34")
  );
}

function portrait(backdrop: string, figure: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100"><radialGradient id="b" cy=".4" r=".7"><stop stop-color="${backdrop}"/><stop offset="1" stop-color="#0d0f14"/></radialGradient><linearGradient id="s" x2="1" y2="1"><stop offset=".4" stop-opacity="0"/><stop offset="1" stop-opacity=".5"/></linearGradient><rect width="100" height="100" fill="url(#b)"/>${figure}<rect width="100" height="100" fill="url(#s)"/></svg>`;
}

const HOOD = "M50 12C30 18 22 44 24 76l26 10 26-10c2-32-6-58-26-64z";

export const PORTRAITS = {
  knight: portrait(
    "#5b7fb8",
    shoulders("#8793a3") +
      shape("M38 72h24l4 28H34z", "#28487e") +
      stroke("M50 80v16m-6-10h12", "#e2b25a", 2.5) +
      shape("M50 22C46 6 68 2 78 18c-10-5-18-2-22 6z", "#b8343a") +
      shape("M31 42c0-28 38-28 38 0v22L50 74 31 64z", "#c3ccd8") +
      shape("M50 21c10 0 19 7 19 21v22L50 74z", "#96a1b1") +
      shape("M34 43h32v5H53v16h-6V48H34z", "#141820") +
      both(stroke("M37 55v5m4-4v6", "#4a5363")),
  ),
  ranger: portrait(
    "#5d9a62",
    stroke("M72 72l12-38m-8 40 14-34", "#c9a56a", 2) +
      shoulders("#3d5a34") +
      shape(HOOD, "#2e4a2b") +
      shape("M50 22C34 26 29 46 32 74h36c3-28-2-48-18-52z", "#a4491f") +
      face("#eec19b", "#7d3514") +
      shape("M33 46c0-26 30-28 34-4-8-2-14-6-18-11-3 7-9 12-16 15z", "#b9552a") +
      stroke("M30 100l36-26", "#5c3d1e", 5),
  ),
  wizard: portrait(
    "#8a6cc9",
    shoulders("#3f3480") +
      shape("M32 40h36l4 32H28z", "#b9b9c6") +
      face("#e3b896", "#eee") +
      shape("M35 52c4 6 8 4 15 3 7 1 11 3 15-3 2 20-6 32-15 42-9-10-17-22-15-42z", "#e4e4ec") +
      stroke("M46 62h8", "#8a5c54") +
      shape("M33 34C40 20 44 6 64 4c-4 8 0 20 4 30z", "#4a3c9a") +
      shape("M16 39c14-10 54-10 68 0-20 2-48 2-68 0z", "#372c78") +
      stroke("M35 31q16-3 31 0", "#e2b25a", 2.5),
  ),
  dwarf: portrait(
    "#c7853f",
    shoulders("#6b4a2b") +
      face("#dda07a", "#5a2a10") +
      shape("M32 48c4 10 10 7 18 7s14 3 18-7c6 18 2 32-8 46l-10-8-10 8c-10-14-14-28-8-46z", "#9a4a1c") +
      stroke("M45 63h10", "#42200c", 2) +
      both(stroke("M37 84h7", "#e2b25a", 3) + shape("M34 34C22 34 16 24 19 12c3 9 9 13 18 13z", "#ebe0c4")) +
      shape("M31 41c0-28 38-28 38 0z", "#8e97a3") +
      stroke("M31 39h38M50 21v24", "#d0a24e", 3.5),
  ),
  innkeeper: portrait(
    "#d19a55",
    shoulders("#7c3030") +
      shape("M34 82h32l3 18H31z", "#e8dec6") +
      shape("M29 52c-6-42 48-42 42 0z", "#5b3a22") +
      face("#f0bf9a", "#4a2c16") +
      shape("M30 44c-4-36 44-36 40 0-6-13-34-13-40 0z", "#c9473c") +
      stroke("M37 29q13-8 26 0", "#f6d590") +
      both(
        `<circle cx="39.5" cy="55" r="3.2" fill="#e2796a" opacity=".45"/><circle cx="33" cy="56" r="2.5" fill="none" stroke="#e2b25a"/>`,
      ) +
      stroke("M39 74q11 12 22 0", "#d8452f", 2.5),
  ),
  wolf: portrait(
    "#55707f",
    shape("M14 100l8-34h56l8 34z", "#444a54") +
      both(
        shape("M50 28l-11 1-14-18-3 30-8 18 10 0-4 11 18 4 12 8z", "#69717d") +
          shape("M27 20l8 12-9 6z", "#2b2c33") +
          shape("M50 46l-7 12-16 2 11 12 12 10z", "#c2c6cb") +
          shape("M32 45l12 4-3 4-6-1z", "#ffc83d") +
          stroke("M30 43l15 5", "#22252b", 2) +
          shape("M43 75l2 7 2-6z", "#fff"),
      ) +
      shape("M44 65h12l-6 8z", "#15161a"),
  ),
  skeleton: portrait(
    "#5a6a55",
    shoulders("#33302b") +
      both(stroke("M48 80q-12-4-22 4m22 4q-10-3-18 4", "#cfc6aa", 3)) +
      stroke("M50 70v28", "#cfc6aa", 5) +
      shape("M30 44c-2-34 42-34 40 0 0 8-2 12-8 14v12c-8 5-16 5-24 0V58c-6-2-8-6-8-14z", "#e2d9bd") +
      both(shape("M34 44q6-6 13 0-1 9-8 8-5-1-5-8z", "#17140f")) +
      glowing("#7dffb0", 46) +
      shape("M50 51l4 8h-8z", "#17140f") +
      stroke("M39 65h22M43 62v7m4.7-7v8m4.6-8v8M57 62v7M55 20l-3 8 4 4", "#4a4232", 1),
  ),
  ringer: portrait(
    "#2f8f92",
    shoulders("#16343b") +
      shape(HOOD, "#1c434a") +
      shape("M50 26C37 30 33 46 35 66l15 10 15-10c2-20-2-36-15-40z", "#050b0e") +
      glowing("#9ffcf0") +
      both(stroke("M33 34q-6 16-2 26t-3 22M40 70q-3 8 0 18", "#4f8a55", 2)) +
      shape("M50 80c-7 0-6 10-10 15h20c-4-5-3-15-10-15z", "#c79a4b"),
  ),
  chest: portrait(
    "#8a6a35",
    shape("M22 48c0-22 56-22 56 0v26H22z", "#7a4d24") +
      shape("M22 50h56v24H22z", "#5c3818") +
      both(stroke("M32 35v38", "#d0a24e", 4)) +
      stroke("M22 50h56", "#d0a24e", 3) +
      shape("M44 46h12v15H44z", "#f0cf80") +
      stroke("M50 52v4", "#2a1a0a", 3),
  ),
};
