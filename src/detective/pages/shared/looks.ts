// A look is a shape, a pattern and an enamel. There are 5 shapes and 4 patterns, and the enamels run light, middling
// and dark in turn. Since 5, 4 and 3 share no factor, all 60 looks differ even to an eye that sees no colour.

/** On a square of 120 with its centre at the origin: a disc, a shield, a diamond, a square and a star. */
const SHAPES = [
  "M0-51a51 51 0 1 0 .1 0z",
  "M-47-46q27 3 47-7q20 10 47 7v42q0 40-47 61q-47-21-47-61z",
  "M0-57Q33-33 57 0Q33 33 0 57Q-33 33-57 0Q-33-33 0-57z",
  "M-41-47h82q6 0 6 6v82q0 6-6 6h-82q-6 0-6-6v-82q0-6 6-6z",
  "M0-57 17-35 45-36 38-9 56 13 30 24 25 51 0 39-25 51-30 24-56 13-38-9-45-36-17-35z",
] as const;

/** Plain, halved, banded and quartered. */
const PATTERNS = ["", "M0-60h60V60H0z", "M-60-17H60v34H-60z", "M-60-60H0V60h60V0H-60z"] as const;

const [JET, IVORY] = ["#191722", "#fbf4e2"];
const light = (field: string) => ({ field, trim: JET, ink: JET, edge: "#9a7a4a" });
const middling = (field: string) => ({ field, trim: IVORY, ink: JET, edge: "#5c4a3c" });
const dark = (field: string) => ({ field, trim: IVORY, ink: IVORY, edge: "#a08f78" });

const ENAMELS = [
  light("#ffd93b"),
  middling("#2f8fea"),
  dark("#8f1226"),
  light("#9ff0c8"),
  middling("#ea5f1a"),
  dark("#1c349e"),
  light("#ffc4da"),
  middling("#2c9e45"),
  dark("#5c1f96"),
  light("#b3e2ff"),
  middling("#e04fb0"),
  dark("#07504f"),
] as const;

function inTurn<Item>(items: readonly [Item, ...Item[]], look: number): Item {
  return items[look % items.length] ?? items[0];
}

interface BadgeArt {
  src: string;
  /** The colour of an emoji that the device draws in outline. */
  ink: string;
  /** The colour of a line round the emoji, which keeps an orange fox from sinking into orange enamel. */
  edge: string;
}

export function badgeOf(look: number): BadgeArt {
  const { field, trim, ink, edge } = inTurn(ENAMELS, look);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120" viewBox="-60 -60 120 120">
<linearGradient id="brass" x2=".6" y2="1">
<stop stop-color="#fff0c2"/><stop offset=".5" stop-color="#e2b25a"/><stop offset="1" stop-color="#a87628"/>
</linearGradient>
<linearGradient id="gloss" x2=".4" y2="1">
<stop stop-color="#fff" stop-opacity=".25"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/>
</linearGradient>
<clipPath id="inside"><path id="shape" d="${inTurn(SHAPES, look)}"/></clipPath>
<use href="#shape" fill="${field}"/>
<path d="${inTurn(PATTERNS, look)}" clip-path="url(#inside)" fill="${trim}" stroke="#c99a45" stroke-width="1.5"/>
<circle r="31" fill="${field}" stroke="#c99a45" stroke-width="1.5"/>
<use href="#shape" fill="url(#gloss)" stroke="url(#brass)" stroke-width="5" stroke-linejoin="round"/>
</svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, ink, edge };
}
