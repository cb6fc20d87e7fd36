import { own } from "../script/own.ts";
import { splitCall, splitOutside, unquote } from "./rcss.ts";

/** A picture, or the region `[x, y, width, height]` of one. */
export interface ThemePicture {
  path: string;
  region?: number[] | undefined;
}

/** The view swaps this for a real URL, and cuts the region out. */
export function pictureUrl({ path, region }: ThemePicture): string {
  return `url("${path.replace(/["()]/g, encodeURIComponent)}${region ? `#xywh=${region.join(",")}` : ""}")`;
}

export interface Surroundings {
  /** By sprite name or by path. Undefined, and reported, when it is out of reach. */
  picture(name: string): ThemePicture | undefined;
  cannotDraw(feature: string): void;
}

const FITS = {
  fill: "100% 100% no-repeat",
  contain: "contain no-repeat",
  cover: "cover no-repeat",
  "scale-none": "auto no-repeat",
  "scale-down": "contain no-repeat",
  repeat: "auto repeat",
  "repeat-x": "auto repeat-x",
  "repeat-y": "auto repeat-y",
};

function imageLayer(inside: string, { picture, cannotDraw }: Surroundings): string | undefined {
  const [name = "", ...words] = splitOutside(inside.replaceAll(",", " "), " ");
  const found = picture(unquote(name));
  const turned = words.find((word) => /^(flip|rotate)-/.test(word));
  if (turned) cannotDraw(turned);
  const fit = words.map((word) => own(FITS, word)).find(Boolean) ?? FITS.fill;
  const place = words.filter((word) => word !== turned && word !== "none" && !own(FITS, word)).join(" ");
  return found && `${pictureUrl(found)} ${place || "center"} / ${fit}`;
}

/** One picture that holds all nine parts, and how far its corners reach in. */
function frame(name: string, inside: string, { picture }: Surroundings): string | undefined {
  const parts = splitOutside(inside, ",").map((part) => unquote(splitOutside(part, " ")[0] ?? ""));
  const first = picture(parts[0] ?? "");
  const last = picture(parts[name === "ninepatch" ? 1 : 8] ?? "");
  if (!first?.region || !last?.region) return first && `${pictureUrl(first)} 33% fill / auto`;
  const [x = 0, y = 0, width = 0, height = 0] = first.region;
  const [lastX = 0, lastY = 0, lastWidth = 0, lastHeight = 0] = last.region;
  const slices =
    name === "ninepatch"
      ? [lastY - y, x + width - lastX - lastWidth, y + height - lastY - lastHeight, lastX - x]
      : [height, lastWidth, lastHeight, width];
  const region = name === "ninepatch" ? first.region : [x, y, lastX + lastWidth - x, lastY + lastHeight - y];
  const widths = slices.map((slice) => `${slice}dp`).join(" ");
  return `${pictureUrl({ path: first.path, region })} ${slices.join(" ")} fill / ${widths}`;
}

export function translateDecorator(value: string, surroundings: Surroundings): [string, string][] {
  const layers: string[] = [];
  let border: string | undefined;
  for (const { name, inside } of splitOutside(value, ",").map(splitCall)) {
    const direction = /^(?:(horizontal|vertical)-)?gradient$/.exec(name);
    if (direction) {
      const words = splitOutside(inside.replace(/,(?![^(]*\))/g, " "), " ");
      const side = (direction[1] ?? words.shift()) === "horizontal" ? "right" : "bottom";
      layers.push(`linear-gradient(to ${side}, ${words.join(", ")}) 0 0 / auto repeat`);
    } else if (/^(repeating-)?(linear|radial|conic)-gradient$/.test(name)) {
      layers.push(`${name}(${inside}) 0 0 / auto repeat`);
    } else if (name === "image") layers.push(...[imageLayer(inside, surroundings) ?? []].flat());
    else if (name === "ninepatch" || name === "tiled-box") border = frame(name, inside, surroundings);
    else if (name !== "none") surroundings.cannotDraw(`decorator: ${name}`);
  }
  // Longhands, because the `background` shorthand would wipe the colour, which RCSS keeps apart.
  const split = layers.map((layer) => /^(.*\)) ([^()]+) \/ (.+) (\S+)$/s.exec(layer) ?? []);
  const longhands = ["image", "position", "size", "repeat"].map((part, index): [string, string] => [
    `background-${part}`,
    split.map((match) => match[index + 1]).join(", ") || "initial",
  ]);
  return [...longhands, ["border-image", border ?? "none"]];
}

export function translateFontEffect(value: string, { cannotDraw }: Surroundings): string {
  const shadows = splitOutside(value, ",").flatMap((effect) => {
    const { name, inside } = splitCall(effect);
    const words = splitOutside(inside, " ");
    const colour = words.find((word) => !/^-?[\d.]/.test(word)) ?? "#fff";
    const [first = "0px", second, third = "0px", fourth = "0px"] = words.filter((word) => word !== colour);
    if (name === "shadow") return [`${first} ${second ?? "0px"} ${colour}`];
    if (name === "blur") return [`0 0 ${first} ${colour}`];
    if (name === "glow") return Array(2).fill(`${third} ${fourth} calc(${first} + ${second ?? first}) ${colour}`);
    if (name !== "outline" && name !== "none") cannotDraw(`font-effect: ${name}`);
    const steps = name === "outline" ? [`-${first}`, "0", first] : [];
    return steps.flatMap((x) => steps.map((y) => `${x} ${y} ${colour}`));
  });
  return shadows.join(", ") || "none";
}
