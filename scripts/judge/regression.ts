import type { Features } from "../../src/judge/embedded/features.ts";
import { type GeneralHead, nearness, type Scale, scaled, TRAITS, type Trait } from "../../src/judge/embedded/head.ts";
import { dot, total } from "../../src/judge/logistic.ts";
import { atOnce, Ridge } from "../../src/judge/ridge.ts";

export interface HeadSample extends Features {
  case: string;
  traits: Trait[];
}

// Chosen by cross-validation over the training cases. A variance is that of one column after scaling.
const FIRST = { penalty: 1, cueVariance: 0.008, stateVariance: 0.00013 };
const SECOND = { penalty: 0.4, rightVariance: 0.18, traitVariance: 0.02, cueVariance: 0.008 };
/** Makes the votes' sum roughly a log-odds. */
const FULL_VOTE = 5;

const fixed = (value: number, places: number): number => Number(value.toFixed(places));
const mean = (values: number[]): number => total(values) / values.length;

function scaleOf(rows: number[][], variances: number[]): Scale {
  const columns = variances.map((wanted, at) => {
    const values = rows.map((row) => row[at] ?? 0).filter((value) => !Number.isNaN(value));
    const centre = mean(values);
    const variance = mean(values.map((value) => (value - centre) ** 2));
    return { centre: fixed(centre, 4), gain: Number(Math.sqrt(wanted / (variance + 1e-9)).toPrecision(4)) };
  });
  return {
    centre: Float64Array.from(columns, ({ centre }) => centre),
    gain: Float64Array.from(columns, ({ gain }) => gain),
  };
}

export function fitHead(samples: HeadSample[]): GeneralHead {
  const { cues = [], states = [] } = samples[0] ?? {};
  const raw = samples.map((sample) => [...sample.cues, ...sample.states]);
  const inputs = scaleOf(raw, [...cues.map(() => FIRST.cueVariance), ...states.map(() => FIRST.stateVariance)]);
  const rows = raw.map((row) => scaled(inputs, row));
  const linear = atOnce(Ridge.of(rows, dot, FIRST.penalty));
  const targets = TRAITS.map((trait) => {
    const has = samples.map((sample) => Number(sample.traits.includes(trait)));
    const usual = mean(has);
    return has.map((value) => value - usual);
  });
  const columns = [...inputs.centre.keys()].map((at) => Float64Array.from(rows, (row) => row[at] ?? 0));
  const traits = targets
    .map((target) => linear.coefficients(target))
    .map((coefficients) => Float64Array.from(columns, (column) => fixed(dot(column, coefficients), 3)));

  // The voters must show the first step as it does on new cases, not on those that it was fitted on.
  const cases = samples.map((sample) => sample.case);
  const heldOut = targets.map((target) => linear.heldOut(target, cases));
  const unscaled = samples.map((sample, at) => [...heldOut.map((scores) => scores[at] ?? 0), ...sample.cues]);
  const profile = scaleOf(unscaled, [
    ...TRAITS.map((trait) => (trait === "right" ? SECOND.rightVariance : SECOND.traitVariance)),
    ...cues.map(() => SECOND.cueVariance),
  ]);
  const profiles = unscaled.map((row) => scaled(profile, row).map((value) => fixed(value, 2)));
  const votes = atOnce(Ridge.of(profiles, nearness, SECOND.penalty)).coefficients(
    samples.map((sample) => (sample.traits.includes("right") ? FULL_VOTE : -FULL_VOTE)),
  );
  const voters = profiles.map((row, at) => ({ vote: fixed(votes[at] ?? 0, 3), profile: row }));
  return { inputs, traits, profile, voters };
}
