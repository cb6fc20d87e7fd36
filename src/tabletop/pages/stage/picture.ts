import { prefersReducedMotion } from "../../../ui/motion.ts";
import { type Bytes, FRAME_READERS, type FrameReader } from "./frames.ts";
import { blankCanvas } from "./sheet.ts";

/** In pixels a side. An animation holds a few copies of one frame in memory, however many frames it has. */
const LARGEST_ANIMATION = 4096;

export interface LoadedPicture {
  image: ImageBitmap | HTMLCanvasElement | HTMLVideoElement;
  /** For a picture that moves: whether `image` has changed since the last call. */
  advance?(): boolean;
  /** An animation that does not play. */
  isFrozen?: boolean;
  release(): void;
}

function animate(first: ImageBitmap, blob: Blob, bytes: Bytes, readFrames: FrameReader): LoadedPicture {
  const pen = blankCanvas(first.width, first.height);
  pen.drawImage(first, 0, 0);
  first.close();
  // A slice of the blob is no copy, so frames that wait for the garbage collector weigh nothing. Slicing is slow,
  // though, and a file may hold a frame in countless tiny parts.
  const shared = (part: Bytes): BlobPart =>
    part.buffer === bytes.buffer && part.length > 4096
      ? blob.slice(part.byteOffset, part.byteOffset + part.length)
      : part;
  let [drawn, shown, isReleased] = [0, 0, false];
  const play = async (): Promise<void> => {
    let pause: Promise<void> | undefined;
    while (!isReleased) {
      let dispose = (): void => pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      for (const { file, area, ms, blends, disposal } of readFrames(bytes)) {
        const [x, y, width, height] = area;
        // A frame that misses the picture would leave it blank, and a few bytes can declare one of gigabytes.
        if (x >= pen.canvas.width || y >= pen.canvas.height || Math.max(width, height) > LARGEST_ANIMATION) {
          throw new RangeError("A frame does not fit its picture.");
        }
        const [bitmap] = await Promise.all([createImageBitmap(new Blob(file.map(shared))), pause]);
        if (isReleased) return bitmap.close();
        dispose();
        const under = disposal === "restore" && pen.getImageData(...area);
        if (!blends) pen.clearRect(...area);
        pen.drawImage(bitmap, x, y);
        bitmap.close();
        drawn++;
        dispose = () => {
          if (under) pen.putImageData(under, x, y);
          if (disposal === "clear") pen.clearRect(...area);
        };
        // Browsers give a tenth of a second to a frame that asks for next to none.
        pause = new Promise((resolve) => setTimeout(resolve, ms > 10 ? ms : 100));
      }
    }
  };
  const picture: LoadedPicture = {
    image: pen.canvas,
    advance() {
      const isNew = shown !== drawn;
      shown = drawn;
      return isNew;
    },
    release() {
      isReleased = true;
    },
  };
  play().catch(() => {
    picture.isFrozen = true;
    drawn++;
  });
  return picture;
}

/** A picture of more than `mostPixels` a side is scaled down to that, and does not move. */
export async function loadImage(url: string, mostPixels: number): Promise<LoadedPicture> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const blob = await response.blob();
  const whole = await createImageBitmap(blob);
  const side = Math.max(whole.width, whole.height);

  const readFrames = FRAME_READERS[blob.type];
  const bytes = new Uint8Array(readFrames ? await blob.arrayBuffer() : []);
  const [, second] = readFrames?.(bytes) ?? [];
  if (readFrames && second && side <= Math.min(mostPixels, LARGEST_ANIMATION) && !prefersReducedMotion()) {
    return animate(whole, blob, bytes, readFrames);
  }

  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((along) =>
    Math.max(1, Math.floor((along * mostPixels) / side)),
  );
  const image =
    side > mostPixels ? await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "medium" }) : whole;
  if (image !== whole) whole.close();
  return { image, isFrozen: second !== undefined, release: () => image.close() };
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
export async function loadVideo(url: string): Promise<LoadedPicture> {
  const video = await openVideo(url);
  if (!prefersReducedMotion()) video.play().catch(() => {});
  let shown = -1;
  return {
    image: video,
    advance() {
      const frame = Math.floor(video.currentTime * 30);
      if (frame === shown || video.readyState < video.HAVE_CURRENT_DATA) return false;
      shown = frame;
      return true;
    },
    release() {
      video.removeAttribute("src");
      video.load();
    },
  };
}
