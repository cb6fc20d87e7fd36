import { own } from "../script/own.ts";

const DP_PER = { dp: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16 };
// Strings, URLs and other words are matched too, so that nothing inside one is taken for a length.
const LENGTH =
  /"[^"]*"|'[^']*'|url\([^)]*\)|(-?(?:\d+(?:\.\d*)?|\.\d+))(dp|in|cm|mm|pt|pc|rem|vw|vh|vmin|vmax)\b|[\w#.-]+/g;

/** Lengths and colours, from RCSS to CSS. The viewport of a theme is the stage, not the window. */
export function toCssValue(value: string): string {
  return value
    .replace(LENGTH, (whole, amount?: string, unit?: string) => {
      if (!unit) return whole;
      if (unit[0] === "v") return `${amount}cq${unit.slice(1)}`;
      if (unit === "rem") return `calc(${amount} * var(--r2d-rem))`;
      return `calc(${Number(amount) * (own(DP_PER, unit) ?? 1)} * var(--dialog-dp))`;
    })
    .replace(
      /rgba\(((?:[^,()]+,){3})\s*(\d+)\s*\)/gi,
      (_, channels: string, alpha: string) => `rgba(${channels} ${Number((Number(alpha) / 255).toFixed(3))})`,
    );
}

/** Each family's ease-in curve. */
const CURVES: Record<string, (t: number) => number> = {
  linear: (t) => t,
  quadratic: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quartic: (t) => t ** 4,
  quintic: (t) => t ** 5,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  circular: (t) => 1 - Math.sqrt(1 - t * t),
  exponential: (t) => t && 2 ** (10 * (t - 1)),
  back: (t) => t ** 3 - t * Math.sin(t * Math.PI),
  elastic: (t) => t && Math.sin(6.5 * Math.PI * t) * 2 ** (10 * (t - 1)),
  bounce: (t) => Math.abs(Math.sin(3.5 * Math.PI * t)) * t ** 2,
};

/** CSS has no bounce or elastic curve, so every easing is sampled into `linear()`. */
export function toCssEasing(name: string): string | undefined {
  const [, family = "", direction] = /^([a-z]+)-(in-out|in|out)$/.exec(name) ?? [];
  const curve = own(CURVES, family);
  if (!curve) return undefined;
  const at = (t: number): number => {
    if (direction === "in") return curve(t);
    if (direction === "out") return 1 - curve(1 - t);
    return t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2;
  };
  return `linear(${Array.from({ length: 29 }, (_, step) => Number(at(step / 28).toFixed(3))).join(",")})`;
}
