import type { Metrics, Share } from "../judge/evaluation.ts";

interface Report extends Metrics {
  model: string;
  secondsPer80: number;
  languages: Record<string, Metrics>;
  fields: Record<string, Metrics>;
  kinds: Record<string, Metrics>;
}

const percent = (value: number): string => (100 * value).toFixed(1);
const row = (name: string, ...cells: string[]): string =>
  (name.padEnd(16) + cells.map((cell) => cell.padEnd(23)).join("")).trimEnd();

function describeShare({ value, interval }: Share): string {
  return value === null ? "none" : `${percent(value)}% (${interval.map(percent).join("–")})`;
}

function describeGroup([name, { answers, accuracy, automatic, precision }]: [string, Metrics]): string {
  return row(name, String(answers), ...[accuracy, automatic, precision].map(describeShare));
}

export function describeReport(report: Report): string {
  return [
    `${report.model}, with 95% intervals`,
    "",
    row("", "answers", "accuracy", "automatic", "automatic and right"),
    ...Object.entries({ all: report, ...report.languages, ...report.fields }).map(describeGroup),
    ...Object.entries(report.kinds).map(describeGroup),
    "",
    row("confidence", "answers", "mean confidence", "right"),
    ...report.bands.map(({ from, to, confidence, accuracy }) =>
      row(`${100 * from}–${100 * to}%`, String(accuracy.of), `${percent(confidence)}%`, describeShare(accuracy)),
    ),
    "",
    ...(report.failed > 0 ? [`${report.failed} answers got no verdict, and count as marked wrongly`] : []),
    `Calibration error ${percent(report.calibrationError)}%, macro-F1 ${report.macroF1.toFixed(3)}`,
    `80 answers take ${report.secondsPer80.toFixed(0)} s`,
  ].join("\n");
}
