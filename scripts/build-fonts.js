// Cuts the fonts that are too heavy for a bar's Wi-Fi, and writes the style sheets that declare the cuts.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { ROOT } from "./run.js";

const OUT = join(ROOT, "dist/fonts");
const LICENCE_NAME_IDS = [13, 14];
const AVATARS = JSON.parse(readFileSync(join(ROOT, "src/detective/pages/shared/avatars.json"), "utf8"));
const AS_EMOJI = "\ufe0f";

function charactersIn(unicodeRange) {
  return unicodeRange.split(",").flatMap((range) => {
    const [from, to = from] = range.match(/[\da-f]+/gi).map((digits) => Number.parseInt(digits, 16));
    return Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));
  });
}

function rangeOf(characters) {
  const points = new Set(characters.map((character) => character.codePointAt(0)));
  const runs = [];
  for (const point of [...points].sort((a, b) => a - b)) {
    if (points.has(point - 1)) runs.at(-1)[1] = point;
    else runs.push([point]);
  }
  return runs.map((run) => `U+${run.map((point) => point.toString(16)).join("-")}`).join();
}

/** The files of a Fontsource package, one for each script. */
function facesOf(name, variant) {
  const folder = join(ROOT, "node_modules", name);
  const ranges = JSON.parse(readFileSync(join(folder, "unicode.json"), "utf8"));
  return Object.entries(ranges).map(([subset, range]) => {
    const id = `${name.split("/")[1]}-${subset.replace(/[[\]]/g, "")}`;
    return { id, range, source: join(folder, "files", `${id}-${variant}-normal.woff2`) };
  });
}

function declare(family, weight, { id, range }, font) {
  writeFileSync(join(OUT, `${id}.woff2`), font);
  return `@font-face {
  font-family: "${family}";
  font-display: swap;
  font-weight: ${weight};
  src: url(./${id}.woff2) format("woff2");
  unicode-range: ${range};
}`;
}

async function cut(family, weight, face, variationAxes) {
  const options = { targetFormat: "woff2", noHinting: true, preserveNameIds: LICENCE_NAME_IDS, variationAxes };
  const font = await subsetFont(readFileSync(face.source), charactersIn(face.range).join(""), options);
  return declare(family, weight, face, font);
}

/** Half of each file is hinting, which phones ignore. */
function typewriter() {
  return facesOf("@fontsource/pt-mono", "400").map((face) => cut("PT Mono", 400, face));
}

/** One weight. Punctuation and numerals, Roman too, are apart from the Latin letters, since every language has them. */
function handwriting() {
  const isLetter = (character) => /(?![IVX])[\p{Script=Latin}\p{Mark}]/u.test(character);
  const apart = (face) => {
    const all = charactersIn(face.range);
    return [
      { ...face, range: rangeOf(all.filter(isLetter)) },
      { ...face, range: rangeOf(all.filter((character) => !isLetter(character))), id: "caveat-signs" },
    ];
  };
  return facesOf("@fontsource-variable/caveat", "wght")
    .flatMap((face) => (face.id === "caveat-latin" ? apart(face) : face))
    .map((face) => cut("Caveat", 550, face, { wght: 550 }));
}

/** The avatars that a team chooses from lie all over a font of a megabyte, so they get a small one of their own. */
function emoji() {
  // For a character marked as an emoji, Chromium fetches every font that claims it, in search of one with colours.
  const marked = AVATARS.filter((avatar) => avatar.includes(AS_EMOJI)).join("");
  let left = AVATARS;
  return facesOf("@fontsource-variable/noto-emoji", "wght").flatMap((face) => {
    const held = charactersIn(face.range);
    const range = rangeOf(held.filter((character) => !marked.includes(character)));
    const whole = declare("Noto Emoji Variable", "300 700", { ...face, range }, readFileSync(face.source));
    const own = left.filter(([first]) => held.includes(first));
    left = left.filter((avatar) => !own.includes(avatar));
    const avatars = { ...face, id: face.id.replace("noto-emoji", "avatars"), range: rangeOf([...own.join("")]) };
    return own.length === 0 ? whole : [whole, cut("Avatars", "300 700", avatars, { wght: 400 })];
  });
}

mkdirSync(OUT, { recursive: true });
for (const [name, faces] of Object.entries({ paper: [...typewriter(), ...handwriting()], emoji: emoji() })) {
  writeFileSync(join(OUT, `${name}.css`), (await Promise.all(faces)).join("\n"));
}
