const NOTES = [523.25, 659.25, 783.99, 1046.5];

/** The sound check: four rising bell notes. */
export function chime(): void {
  const audio = new AudioContext();
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.22;
    const [tone, level] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    level.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 1.4);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.4);
    if (index === NOTES.length - 1) tone.addEventListener("ended", () => audio.close());
  }
}
