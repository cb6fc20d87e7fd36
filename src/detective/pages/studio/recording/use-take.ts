import { useEffect, useRef, useState } from "react";
import { decodeTake, problemOf, type Recording, type RecordingProblem, startRecording } from "./microphone.ts";
import { encodeWav, SAMPLE_RATE, trimAndNormalize } from "./samples.ts";

export interface Take {
  file: File;
  url: string;
  ms: number;
}

type Status = { is: "idle"; problem?: RecordingProblem } | { is: "asking" } | { is: "recording"; recording: Recording };

/** Records takes. The last good one outlives a retake that fails. */
export function useTake(fileName: string): { status: Status; take: Take | null; record(): Promise<void> } {
  const [status, setStatus] = useState<Status>({ is: "idle" });
  const [take, setTake] = useState<Take | null>(null);
  const mounted = useRef<AbortController>(null);
  useEffect(() => {
    mounted.current = new AbortController();
    return () => mounted.current?.abort();
  }, []);
  useEffect(() => (take ? () => URL.revokeObjectURL(take.url) : undefined), [take]);

  async function record(): Promise<void> {
    const signal = mounted.current?.signal;
    setStatus({ is: "asking" });
    try {
      const recording = await startRecording();
      // The browser's question may be answered after the dialog has been closed.
      if (signal?.aborted) return recording.stop();
      signal?.addEventListener("abort", recording.stop);
      setStatus({ is: "recording", recording });
      const samples = trimAndNormalize(await decodeTake(await recording.ended));
      if (signal?.aborted) return;
      if (!samples) return setStatus({ is: "idle", problem: "silent" });
      const file = new File([encodeWav(samples)], fileName, { type: "audio/wav" });
      setTake({ file, url: URL.createObjectURL(file), ms: (samples.length / SAMPLE_RATE) * 1000 });
      setStatus({ is: "idle" });
    } catch (error) {
      setStatus({ is: "idle", problem: problemOf(error) });
    }
  }

  return { status, take, record };
}
