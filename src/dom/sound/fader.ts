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
  let [from, to, start, length] = [initial, initial, 0, 1];
  const levelAt = (time: number): number => {
    const angle = (Math.min(1, (time - start) / length) * Math.PI) / 2;
    return from === to ? to : Math.hypot(from * Math.cos(angle), to * Math.sin(angle));
  };
  node.connect(into);
  return {
    node,
    level: () => levelAt(context.currentTime),
    fadeTo(level, seconds) {
      if (level === to) return;
      const now = context.currentTime;
      [from, to, start, length] = [levelAt(now), level, now, Math.max(seconds, 0.001)];
      node.gain.cancelScheduledValues(now).setValueAtTime(from, now);
      for (let step = 1; step <= STEPS; step++) {
        const time = now + (length * step) / STEPS;
        node.gain.linearRampToValueAtTime(levelAt(time), time);
      }
    },
  };
}
