const STEPS = 16;

/** A gain that moves at equal power, so that a sound fading in and another fading out add up to an even loudness. */
export interface Fader {
  node: GainNode;
  /** The gain at this moment. Not every browser lets it be read back from the node. */
  level(): number;
  fadeTo(level: number, seconds: number): void;
}

export function fader(into: AudioNode, initial = 1): Fader {
  const { context } = into;
  const node = new GainNode(context, { gain: initial });
  let from = initial;
  let to = initial;
  let start = 0;
  let length = 0;
  const levelAt = (share: number): number =>
    share < 1 ? Math.hypot(from * Math.cos((share * Math.PI) / 2), to * Math.sin((share * Math.PI) / 2)) : to;
  const level = (): number => levelAt((context.currentTime - start) / length);
  node.connect(into);
  return {
    node,
    level,
    fadeTo(target, seconds) {
      if (target === to) return;
      from = level();
      to = target;
      start = context.currentTime;
      length = seconds;
      node.gain.cancelScheduledValues(start).setValueAtTime(from, start);
      for (let step = 1; step <= STEPS; step++) {
        node.gain.linearRampToValueAtTime(levelAt(step / STEPS), start + (length * step) / STEPS);
      }
    },
  };
}
