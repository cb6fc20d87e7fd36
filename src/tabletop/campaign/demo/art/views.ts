import { disc, ink, random, times, trail } from "./brushes.ts";

const TOWER =
  "M-46 0V-150h-8v-10h10v-84h-8l14-14c-14-34 26-46 36-84v-34h4v34c10 38 50 50 36 84l14 14h-8v84h10v10h-8V0z";

/** The lake by night, as a function of the time in its loop, from 0 to 1, and of the part of it in view. */
export function lake(): (phase: number, viewBox?: string) => string {
  const stars = Array.from({ length: 130 }, () => [random(0, 1280), random(0, 380), random(0.5, 1.6), random()]);
  const glints = Array.from({ length: 260 }, () => [
    random(-1, 1) * random(),
    random() ** 1.6,
    random(8, 46),
    random(),
  ]);
  const firs = (base: number, tallest: number, fill: string): string =>
    times(150, (index) => {
      const x = index * 8.7 + random(-4, 4);
      const height = random(0.45, 1) * tallest * (0.25 + (Math.abs(x - 660) / 640) ** 2);
      return `<path d="M${x} ${base - height}l${height * 0.22} ${height}h${-height * 0.44}z" fill="${fill}"/>`;
    });
  const shore = firs(452, 110, "#16283a") + firs(458, 190, "#0a1420");
  const tower = `<g transform="translate(760 520) rotate(4)"><path d="${TOWER}" fill="#0b121c"/><path d="M-20-170v-38a20 20 0 0 1 40 0v38z" fill="#63d8cc"/><path d="M0-214c-12 0-9 20-15 28h30c-6-8-3-28-15-28z" fill="#0b121c"/><path d="M-8-70v-30a8 8 0 0 1 16 0v30z" fill="#1f5c60"/></g>`;
  return (phase, viewBox = "0 0 1280 720") => {
    const wave = (offset = 0): number => Math.sin(2 * Math.PI * (phase + offset));
    const sky = stars.map(([x = 0, y = 0, size = 1, offset]) =>
      disc(x, y, size, "#dfe8ff", `opacity="${0.55 + 0.4 * wave(offset)}"`),
    );
    const water = glints.map(([side = 0, depth = 0, length = 0, offset]) =>
      trail(
        `M${450 + side * (70 + depth * 260) + 9 * wave(offset) - length / 2} ${460 + depth * 260}h${length * (0.5 + depth)}`,
        1 + depth * 2,
        "#e9ecd2",
        `opacity="${0.32 + 0.3 * wave(offset)}"`,
      ),
    );
    const rings = times(3, (index) => {
      const age = (phase + index) / 3;
      return `<ellipse cx="760" cy="520" rx="${50 + age * 260}" ry="${6 + age * 36}" fill="none" ${ink(1.5, "#63d8cc")} opacity="${0.5 * (1 - age)}"/>`;
    });
    const mist = times(
      5,
      (index) =>
        `<ellipse cx="${120 + index * 270 + 30 * wave(index / 4)}" cy="${455 + (index % 2) * 40}" rx="330" ry="34" fill="url(#haze)"/>`,
    );
    return `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720" viewBox="${viewBox}"><linearGradient id="sky" x2="0" y2="1"><stop stop-color="#070b1c"/><stop offset=".63" stop-color="#31506c"/><stop offset=".635" stop-color="#1d354a"/><stop offset="1" stop-color="#050a12"/></linearGradient><radialGradient id="haze"><stop stop-color="#c4d8e6" stop-opacity=".3"/><stop offset="1" stop-color="#c4d8e6" stop-opacity="0"/></radialGradient><rect width="1280" height="720" fill="url(#sky)"/>${sky.join("")}${disc(450, 190, 230, "url(#haze)")}${disc(450, 190, 58, "#f3f0d8")}${disc(432, 176, 12, "#e0ddc4")}${disc(468, 208, 16, "#e4e1c8")}${shore}<g transform="matrix(1 0 0 -.55 0 806)" opacity=".45">${tower}</g>${water.join("")}${rings}${tower}${disc(774, 326, 90 + 14 * wave(), "url(#haze)")}${mist}</svg>`;
  };
}

/** The innkeeper's sketch of the way. It has no words, so it serves both languages. */
export function sketch(): string {
  const firs = times(70, () => {
    const [x, y] = [random(70, 560), random(0, 1) < 0.5 ? random(80, 250) : random(500, 590)];
    return trail(`M${x} ${y}v-8m-11 0l11-28 11 28z`, 2, "#55602f");
  });
  const waves = times(16, () => trail(`M${random(620, 830)} ${random(300, 440)}q8-8 16 0t16 0`, 2, "#46708a"));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="660"><radialGradient id="p" r=".75"><stop offset=".5" stop-color="#ecdcb4"/><stop offset="1" stop-color="#b08d54"/></radialGradient><rect width="1000" height="660" fill="url(#p)"/>${trail("M26 26h948v608H26z", 3, "#5a4022")}<path d="M600 250c60-90 260-90 310 20s-30 250-170 230-200-160-140-250z" fill="#a9c0bd" ${ink(3, "#46708a")}/>${trail("M400 28c-50 140 50 220 0 340s20 200-10 264", 9, "#7fa0ab")}${firs}${waves}<path d="${TOWER}" transform="translate(760 330) scale(.4)" fill="#4a3620"/>${trail("M100 420v-40l36-32 36 32v40zm28 0v-26h16v26", 4, "#4a3620")}${trail("M186 410c80 20 130-70 220-56s100 40 140 20", 5, "#9a2f24", 'stroke-dasharray="4 14"')}${trail("M548 356l30 32m0-32l-30 32", 7, "#9a2f24")}${trail("M900 530v80m-40-40h80m-50-20l10-20 10 20", 3, "#4a3620")}</svg>`;
}
