export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function logit(probability: number): number {
  const bounded = Math.min(1 - 1e-6, Math.max(1e-6, probability));
  return Math.log(bounded / (1 - bounded));
}

/** Over the length of `left`. Two sums at once are twice as quick, and fitting the head is mostly this. */
export function dot(left: Float64Array, right: Float64Array): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < left.length; at += 2) {
    even += (left[at] ?? 0) * (right[at] ?? 0);
    odd += (left[at + 1] ?? 0) * (right[at + 1] ?? 0);
  }
  return even + odd + (at < left.length ? (left[at] ?? 0) * (right[at] ?? 0) : 0);
}

export const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

const Z = 1.96;

/** Wilson's 95% interval for a share. */
export function interval(count: number, of: number): [number, number] {
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const spread = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
