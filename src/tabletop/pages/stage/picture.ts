import { ImageSource } from "pixi.js";

export interface Picture {
  source: ImageSource;
  /** For a video: takes its newest frame, and says whether there was one. */
  advance?(): boolean;
  release(): void;
}

async function loadStill(url: string, mostPixels: number): Promise<Picture> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  let bitmap = await createImageBitmap(await response.blob());
  const shrink = mostPixels / Math.max(bitmap.width, bitmap.height);
  if (shrink < 1) {
    const whole = bitmap;
    const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) =>
      Math.max(1, Math.floor(side * shrink)),
    );
    bitmap = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "medium" });
    whole.close();
  }
  const source = new ImageSource({ resource: bitmap, autoGenerateMipmaps: true });
  return {
    source,
    release() {
      source.destroy();
      bitmap.close();
    },
  };
}

export function openVideo(url: string): Promise<HTMLVideoElement> {
  return new Promise((resolve, reject) => {
    const video = Object.assign(document.createElement("video"), {
      muted: true,
      loop: true,
      playsInline: true,
      preload: "auto",
    });
    video.onloadeddata = () => (video.videoWidth > 0 ? resolve(video) : reject(new Error(`${url} has no picture.`)));
    video.onerror = () => reject(new Error(`${url} cannot be played.`));
    video.src = url;
  });
}

// PixiJS's own video source probes the browser with a data: URL, which the Content-Security-Policy forbids.
async function loadVideo(url: string, still: boolean): Promise<Picture> {
  const video = await openVideo(url);
  const source = new ImageSource({ resource: video });
  if (!still) video.play().catch(() => {});
  let shown = -1;
  return {
    source,
    advance() {
      const frame = Math.floor(video.currentTime * 30);
      if (frame === shown || video.readyState < video.HAVE_CURRENT_DATA) return false;
      shown = frame;
      source.update();
      return true;
    },
    release() {
      source.destroy();
      video.removeAttribute("src");
      video.load();
    },
  };
}

/** A picture beyond the GPU's texture size is scaled down to it. */
export function loadPicture(
  url: string,
  options: { video: boolean; still: boolean; mostPixels: number },
): Promise<Picture> {
  return options.video ? loadVideo(url, options.still) : loadStill(url, options.mostPixels);
}
