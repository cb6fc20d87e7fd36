import { pictureUrl, type Surroundings, translateDecorator, translateFontEffect } from "./decorators.ts";
import { splitOutside, unquote } from "./rcss.ts";
import { toCssEasing, toCssValue } from "./values.ts";

const UNDRAWABLE = /^(tab-index|nav(-\w+)?|focus|drag|clip|mask-image|image-color|fill-image|scrollbar-margin)$/;
const BORDER = /^border(-(top|right|bottom|left))?$/;
const BORDER_STYLE = /\b(none|hidden|solid|dashed|dotted|double|groove|ridge|inset|outset)\b/;
// Each of these could name a URL that `url(...)` does not show, or end a rule early.
const SMUGGLING = /[\\{}]|(?:image-set|cross-fade|\bsrc|\battr)\s*\(/i;
const URL_CALL = /url\((\s*(?:"[^"]*"|'[^']*')\s*|[^()"']*)\)/gi;

function timed(value: string): string {
  const withEasing = (entry: string): string => {
    const words = splitOutside(entry, " ").map((word) => toCssEasing(word) ?? word);
    const eased = words.some((word) => /^(none$|linear|ease|cubic-bezier|step)/.test(word));
    return eased ? words.join(" ") : `${words.join(" ")} linear`;
  };
  return splitOutside(value, ",").map(withEasing).join(", ");
}

/** RCSS lists several properties before one duration; CSS wants an entry for each. */
function transition(value: string): string {
  const entries = splitOutside(value, ",").flatMap((entry) => {
    const words = splitOutside(entry, " ");
    const firstTime = words.findIndex((word) => /^[\d.]+m?s$/.test(word));
    // After the duration come at most an easing and a delay.
    if (firstTime < 1 || words.length > firstTime + 3) return [entry];
    return words.slice(0, firstTime).map((property) => [property, ...words.slice(firstTime)].join(" "));
  });
  return timed(entries.join(", "));
}

function rewrite(name: string, value: string, surroundings: Surroundings): [string, string][] {
  if (name === "decorator") return translateDecorator(value, surroundings);
  if (name === "font-effect") return [["text-shadow", translateFontEffect(value, surroundings)]];
  if (name === "transition") return [[name, transition(value)]];
  if (name === "animation") return [[name, timed(value)]];
  // In RCSS the margins of a parent and its child never collapse.
  if (name === "display" && value === "block") return [[name, "flow-root"]];
  // RCSS has no `start`, and its authors write `left` for it.
  if (name === "text-align" && value === "left") return [[name, "start"]];
  if (name === "position" && value === "fixed") return [[name, "absolute"]];
  if (name === "background" && !/gradient|url\(|var\(|none/i.test(value)) return [["background-color", value]];
  if (BORDER.test(name) && !BORDER_STYLE.test(value)) return [[name, `solid ${value}`]];
  if (name === "font-family" && !/[,(]|^(inherit|serif|sans-serif|monospace|system-ui)$/.test(value)) {
    return [[name, `"${unquote(value)}", sans-serif`]];
  }
  return [[name, value]];
}

/** One RCSS declaration as CSS declarations. What is already CSS passes through. */
export function translateDeclaration(name: string, written: string, surroundings: Surroundings): [string, string][] {
  // Saying that a feature is off asks nothing of the browser.
  if (UNDRAWABLE.test(name) && /^(none|auto)$/.test(written)) return name === "mask-image" ? [[name, written]] : [];
  const inUrls = written.replace(URL_CALL, "");
  const undrawable = UNDRAWABLE.test(name) && !/gradient/.test(written);
  if (undrawable || SMUGGLING.test(written) || /url\(/i.test(inUrls)) {
    surroundings.cannotDraw(`${name}: ${written}`);
    return [];
  }
  let reachable = true;
  const value = written.replace(URL_CALL, (_, path: string) => {
    const picture = surroundings.picture(unquote(path));
    reachable &&= picture !== undefined;
    return picture ? pictureUrl(picture) : "";
  });
  if (!reachable) return [];
  return rewrite(name, value, surroundings).map(([property, css]) => [property, toCssValue(css)]);
}
