import { peakOf, SAMPLE_RATE } from "./samples.ts";

export const MAX_TAKE_MS = 60_000;

export interface Recording {
  /** The peak of the last moment, from 0 to 1. */
  level(): number;
  stop(): void;
  /** Settles once the microphone is released: on `stop`, at the length limit, or when it is unplugged. */
  ended: Promise<Blob>;
}

export type RecordingProblem = "refused" | "absent" | "silent" | "failed";

const PROBLEMS: Record<string, RecordingProblem> = {
  NotAllowedError: "refused",
  NotFoundError: "absent",
  // A take that was stopped at once holds nothing to decode.
  EncodingError: "silent",
};

export function problemOf(error: unknown): RecordingProblem {
  return (error instanceof DOMException && PROBLEMS[error.name]) || "failed";
}

export async function startRecording(): Promise<Recording> {
  // Nothing plays meanwhile, and echo cancellation would only dull the voice.
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: false } });
  const context = new AudioContext();
  const release = (): void => {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  try {
    const analyser = new AnalyserNode(context, { fftSize: 4096 });
    context.createMediaStreamSource(stream).connect(analyser);
    const recorder = new MediaRecorder(stream);
    const ended = new Promise<Blob>((resolve) =>
      recorder.addEventListener("dataavailable", ({ data }) => resolve(data)),
    );
    recorder.start();
    const limit = setTimeout(() => recorder.stop(), MAX_TAKE_MS);
    const latest = new Float32Array(analyser.fftSize);
    return {
      level() {
        analyser.getFloatTimeDomainData(latest);
        return peakOf(latest);
      },
      stop: () => recorder.stop(),
      ended: ended.finally(() => {
        clearTimeout(limit);
        release();
      }),
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** One channel at `SAMPLE_RATE`. */
export async function decodeTake(take: Blob): Promise<Float32Array> {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await take.arrayBuffer());
  // An audio interface may ignore the wish for one channel, and have its microphone on either.
  const channels = Array.from({ length: sound.numberOfChannels }, (_, index) => sound.getChannelData(index));
  return channels.reduce((loudest, channel) => (peakOf(channel) > peakOf(loudest) ? channel : loudest));
}
