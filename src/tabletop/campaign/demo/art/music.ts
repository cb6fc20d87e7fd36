export const SAMPLE_RATE = 32_000;
const SECONDS = 24;

type Partials = [ratio: number, level: number][];

const LUTE: Partials = [
  [1, 1],
  [2, 0.5],
  [3, 0.3],
  [4, 0.12],
  [5, 0.08],
];
const BELL: Partials = [
  [0.5, 0.7],
  [1, 1],
  [1.19, 0.6],
  [1.5, 0.3],
  [2, 0.5],
  [2.74, 0.2],
];

/** Notes ring on past the end and into the beginning, so the loop has no seam. */
function strike(track: Float32Array, at: number, note: number, partials: Partials, ring: number, level: number): void {
  const frequency = 440 * 2 ** ((note - 69) / 12);
  for (let sample = 0; sample < ring * 5 * SAMPLE_RATE; sample++) {
    const time = sample / SAMPLE_RATE;
    let value = 0;
    for (const [ratio, share] of partials) {
      value +=
        share * Math.sin(2 * Math.PI * frequency * ratio * time) * Math.exp((-time * Math.sqrt(ratio + 1)) / ring);
    }
    const index = (Math.round(at * SAMPLE_RATE) + sample) % track.length;
    track[index] = (track[index] ?? 0) + value * level * Math.min(1, time * 200);
  }
}

function hearth(): Float32Array {
  const track = new Float32Array(SECONDS * SAMPLE_RATE);
  const chords = [
    [50, 3],
    [48, 4],
    [53, 4],
    [45, 3],
    [50, 3],
    [46, 4],
    [48, 4],
    [45, 4],
  ];
  const tune = [74, 77, 76, 72, 77, 81, 76, 72, 74, 69, 70, 74, 72, 76, 73, 69];
  for (const [bar, [root = 0, third = 0]] of chords.entries()) {
    for (const [beat, step] of [0, 7, 12, 12 + third, 12, 7].entries())
      strike(track, bar * 3 + beat / 2, root + step, LUTE, 0.9, 0.09);
  }
  for (const [index, note] of tune.entries()) strike(track, index * 1.5, note, LUTE, 1.3, 0.1);
  return track;
}

function depths(): Float32Array {
  const track = Float32Array.from({ length: SECONDS * SAMPLE_RATE }, (_, sample) => {
    const turn = (2 * Math.PI * sample) / SAMPLE_RATE;
    return [73.5, 73.75, 110, 174.5].reduce(
      (sum, hertz, voice) => sum + 0.035 * Math.sin(turn * hertz) * (1 + 0.6 * Math.sin(turn / 12 + voice * 2)),
      0,
    );
  });
  for (const [index, note] of [62, 57, 58].entries()) strike(track, 1 + index * 8, note, BELL, 3.5, 0.1);
  for (const [index, note] of [86, 81, 89, 84, 82].entries()) strike(track, 3.4 + index * 4.3, note, LUTE, 0.5, 0.025);
  return track;
}

export const MUSIC = { hearth, depths };
