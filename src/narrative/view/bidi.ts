const RTL_LANGUAGE = /^(ar|ckb|dv|fa|he|iw|ps|sd|syr|ug|ur|yi)\b(?!-Latn)|-(Arab|Hebr)/i;
export const RTL_LETTER = /[\u0590-\u08ff]/;
const LTR_LETTER = /[^\P{L}\u0590-\u08ff]/u;
const CURSIVE = /^[\u0620-\u08ff]+$/;

const TEXTS = `[data-dialog-role="text"], [data-dialog-role="choice-text"], .r2d-lines span,
  [data-dialog-role="choice"]:not(:has([data-dialog-role="choice-text"]))`;

export const directionOf = (lang: string): "rtl" | "ltr" => (RTL_LANGUAGE.test(lang) ? "rtl" : "ltr");

/** Text runs the way of the story's language, whatever word comes first, unless all its letters run the other way. */
function ownDirection(text: string): string {
  const rtl = RTL_LETTER.test(text);
  if (rtl === LTR_LETTER.test(text)) return "";
  return rtl ? "rtl" : "ltr";
}

/** Safari does not join Arabic letters across elements, so each word moves into its first letter and is typed whole. */
function joinLetters(letters: Iterable<Element>): void {
  let word: Element | undefined;
  for (const letter of letters) {
    if (letter.textContent === "") continue;
    if (!CURSIVE.test(letter.textContent)) word = undefined;
    else if (word?.className === letter.className) word.append(...letter.childNodes);
    else word = letter;
  }
}

/** Gives what the view has drawn the direction of its language. */
export function directText(stage: HTMLElement, lang: string): void {
  stage.dir = directionOf(lang);
  stage.querySelector(".r2d-inspector")?.setAttribute("dir", "ltr");
  // A browser too old for `:has` has a plain caption, and no theme.
  if (!stage.querySelector(".r2d-body")) return;
  for (const node of stage.querySelectorAll<HTMLElement>(TEXTS)) {
    const direction = ownDirection(node.textContent);
    if (node.dir !== direction) node.dir = direction;
    // An untranslated line still begins at the same edge as the rest.
    if (node.style.textAlign === "end") node.style.textAlign = "";
    const isForeign = stage.dir === "rtl" && direction === "ltr";
    if (isForeign && getComputedStyle(node).textAlign === "start") node.style.textAlign = "end";
    if (RTL_LETTER.test(node.textContent)) joinLetters(node.querySelectorAll("r2d-letter"));
  }
}
