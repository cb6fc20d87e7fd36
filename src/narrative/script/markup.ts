/** A stretch of text in one style and at one pace. */
export interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
  /** Times the line's speed. */
  pace: number;
  /** Milliseconds of silence before it. */
  pause: number;
}

export interface Page {
  text: string;
  runs: Run[];
}

const TOKEN =
  /\\([{}[\]:]|->)|\{([^{}\s]+)\}|\[(\/?(?:b|i|em)|\/speed|br|page|pause)\]|\[(pause|speed)=(\d+(?:\.\d*)?|\.\d+)\]/g;
const PLAIN = { text: "", bold: false, italic: false, pace: 1, pause: 0 };

export function plainPage(text: string): Page {
  return { text, runs: [{ text, bold: false, italic: false, pace: 1, pause: 0 }] };
}

export function hasMarkup(text: string): boolean {
  return text.includes("[") || text.includes("{") || text.includes("\\");
}

/**
 * Splits a line into pages and styled runs, and fills its `{placeholders}`. It is one pass, so that a value such
 * as a player's name is never read as markup. Unknown tags and placeholders stay visible.
 */
export function parseMarkup(source: string, fill: (name: string) => unknown): Page[] {
  if (!hasMarkup(source)) return [plainPage(source)];
  let run: Run = { ...PLAIN };
  let runs = [run];
  const pages = [runs];
  const change = (style: Partial<Run>): void => {
    run = { ...run, text: "", pause: 0, ...style };
    runs.push(run);
  };
  let position = 0;
  for (const match of source.matchAll(TOKEN)) {
    const [token, escaped, name, tag, setting, amount] = match;
    run.text += source.slice(position, match.index);
    position = match.index + token.length;
    if (escaped) run.text += escaped;
    else if (name) run.text += String(fill(name) ?? token);
    else if (tag === "br") run.text += "\n";
    else if (tag === "pause" || setting === "pause") change({ pause: Number(amount ?? 400) });
    else if (tag === "/speed" || setting === "speed") change({ pace: Number(amount ?? 1) || Infinity });
    else if (tag === "b" || tag === "/b") change({ bold: tag === "b" });
    else if (tag !== "page") change({ italic: !tag?.startsWith("/") });
    else {
      run.text = run.text.trimEnd();
      while (source[position] === " ") position++;
      runs = [];
      pages.push(runs);
      change({});
    }
  }
  run.text += source.slice(position);
  return pages.map((page) => ({ text: page.map(({ text }) => text).join(""), runs: page }));
}

// Latin, Cyrillic and common punctuation never join, which spares most lines the slow segmenter.
const NEVER_JOINED = /^[\n -\u02ff\u0400-\u0482\u2010-\u2027]*$/;

export function graphemes(text: string): string[] {
  if (NEVER_JOINED.test(text)) return text.split("");
  // Firefox has no segmenter before version 125, and there code points have to do.
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
