import { GESTURES } from "../../dom/sound/mixer.ts";
import mp4 from "./blank.mp4";
import webm from "./blank.webm";

const CHECK_MS = 5000;
/** Well before the end of the video, where the hold would lapse. */
const REWIND_SECONDS = 15;

/**
 * Browsers keep the display on for a playing video, each on its own terms. Chrome wants it to fill a fifth of the
 * window, however transparent. Firefox wants an audio track. Safari wants that track unmuted, which takes a gesture,
 * and no `loop`. The video is made by `scripts/blank-video.js`.
 */
function playBlankVideo(signal: AbortSignal): void {
  const video = document.createElement("video");
  Object.assign(video, {
    src: video.canPlayType('video/mp4; codecs="avc1.42C00A, mp4a.40.2"') ? mp4 : webm,
    muted: true,
    playsInline: true,
    disablePictureInPicture: true,
    disableRemotePlayback: true,
    ariaHidden: "true",
  });
  video.style.cssText =
    "position: fixed; inset: 0; z-index: -1; width: 100%; height: 100%; opacity: 0; pointer-events: none";

  const keepPlaying = (): void => {
    if (video.error) video.load();
    if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
    video.play().catch(({ name }: Error) => {
      // Not every key counts as a gesture.
      if (name === "NotAllowedError") video.muted = true;
    });
  };
  const onGesture = (): void => {
    // Elsewhere an unmuted video gains nothing, and brings up the system's media controls.
    if (navigator.vendor.startsWith("Apple")) video.muted = false;
    keepPlaying();
  };

  document.body.append(video);
  keepPlaying();
  const checking = setInterval(keepPlaying, CHECK_MS);
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { signal, capture: true });
  signal.addEventListener("abort", () => {
    clearInterval(checking);
    video.remove();
  });
}

/** A browser drops the lock whenever the page is hidden. */
function holdWakeLock(signal: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock.request().catch(() => null);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  void request();
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
}

/** An evening without a key press would put the TV to sleep. Plain HTTP has no Wake Lock. */
export function stayAwake(signal: AbortSignal): void {
  if ("wakeLock" in navigator) holdWakeLock(signal);
  else playBlankVideo(signal);
}
