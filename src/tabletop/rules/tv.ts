import type { Size } from "../campaign/geometry.ts";

/** What a presentation reports of itself, in CSS pixels. */
export interface Tv {
  window: Size;
  display: Size;
  /** The browser wants a click before it plays sound. */
  silenced: boolean;
  /** The clip of the cutscene's current line could not be played. */
  voiceFailed: boolean;
}

export function tvStatus({ window, display, silenced, voiceFailed }: Tv): string {
  const sound = [silenced, voiceFailed].map(Number);
  return [window.width, window.height, display.width, display.height, ...sound].map(Math.round).join(" ");
}

export function readTvStatus(status: string | null): Tv {
  const [width, height, across, down, silenced, voiceFailed] = (status ?? "")
    .split(" ")
    .map((word) => (/^\d{1,5}$/.test(word) ? Number(word) : 0));
  const window = { width: width || 1920, height: height || 1080 };
  return {
    window,
    display: { width: across || window.width, height: down || window.height },
    silenced: silenced === 1,
    voiceFailed: voiceFailed === 1,
  };
}
