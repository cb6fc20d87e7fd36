import { CanvasSource, Texture } from "pixi.js";
import type { Trap } from "../../campaign/campaign.ts";
import type { TokenFace } from "../../rules/board.ts";
import { initialsOf } from "../controls/initials.ts";
import { type LoadedPicture, loadImage } from "./picture.ts";
import { blankCanvas, type Pen } from "./sheet.ts";

const SIDE = 192;
const LARGEST_PICTURE = 2048;
const MIDDLE = SIDE / 2;
/** A token's texture is wider than the token, to hold its shadow. */
export const TOKEN_SHARE = 0.9;
const LABEL_HEIGHT = 64;
const LONGEST_LABEL = 28;
const CENTRED = { textAlign: "center", textBaseline: "middle" };
export const LABEL_FONT = '700 40px "Manrope Variable", sans-serif';

const TRAP_LOOKS: Record<Trap["state"], { color: string; glyph: string }> = {
  hidden: { color: "#aaa9b0", glyph: "M5 16l2.5-8L10 16l2-10 2 10 2.5-8L19 16z" },
  revealed: { color: "#f6c453", glyph: "M5 16l2.5-8L10 16l2-10 2 10 2.5-8L19 16z" },
  triggered: {
    color: "#ff6a55",
    glyph: "M12 4l1.7 4.6L18.5 6.5l-2.3 4.4L20 13.5l-4.6.6.4 4.9-3.8-3-3.8 3 .4-4.9L4 13.5l3.8-2.6L5.5 6.5l4.8 2.1z",
  },
  disarmed: { color: "#79d3a0", glyph: "M6 12.5l1.7-1.7 2.8 2.8 6-6.1L18.2 9.2 10.5 17z" },
};

const HALO: [stop: number, color: string][] = [
  [0, "#fff3d4"],
  [0.16, "#ffd98a"],
  [0.22, "#f0b84a99"],
  [1, "#e2b25a00"],
];

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(MIDDLE, MIDDLE, radius, 0, 2 * Math.PI);
}

function drawToken(pen: Pen, { name, color }: TokenFace, image?: LoadedPicture["image"]): void {
  const radius = MIDDLE * TOKEN_SHARE;
  pen.clearRect(0, 0, SIDE, SIDE);
  pen.save();
  Object.assign(pen, { shadowColor: "#000", shadowBlur: 8, shadowOffsetY: 3, fillStyle: color });
  circle(pen, radius - 2);
  pen.fill();
  pen.restore();
  pen.save();
  circle(pen, radius - 11);
  Object.assign(pen, { fillStyle: "#12141cd0", strokeStyle: "#0009", lineWidth: 4 });
  pen.stroke();
  pen.fill();
  pen.clip();
  if (image) {
    const crop = Math.min(image.width, image.height);
    const [left, top] = [(image.width - crop) / 2, (image.height - crop) / 4];
    const inset = MIDDLE - radius + 10;
    pen.drawImage(image, left, top, crop, crop, inset, inset, SIDE - 2 * inset, SIDE - 2 * inset);
  } else {
    Object.assign(pen, CENTRED, { fillStyle: "#f3ecdc", font: LABEL_FONT.replace("40", "68") });
    pen.fillText(initialsOf(name), MIDDLE, MIDDLE + 4);
  }
  pen.restore();
}

/** Textures for tokens, traps, pins and their labels, drawn once for each look. */
export class Faces {
  readonly #made = new Map<string, Texture>();
  readonly #animated = new Map<Texture, { picture: LoadedPicture; redraw(): void }>();
  readonly #url: (id: string) => string;
  readonly #onChange: () => void;

  constructor(url: (id: string) => string, onChange: () => void) {
    this.#url = url;
    this.#onChange = onChange;
  }

  /** Initials stand in for a picture that is missing or has not come yet. */
  token(face: TokenFace): Texture {
    const texture = this.#make(`token ${face.color} ${face.picture ?? initialsOf(face.name)}`, async (pen) => {
      drawToken(pen, face);
      const picture = face.picture && (await loadImage(this.#url(face.picture), LARGEST_PICTURE).catch(() => null));
      if (!picture) return;
      if (texture.destroyed) return picture.release();
      const redraw = (): void => {
        drawToken(pen, face, picture.image);
        texture.source.update();
      };
      redraw();
      if (picture.advance || picture.isFrozen) this.#animated.set(texture, { picture, redraw });
      if (!picture.advance) picture.release();
      this.#onChange();
    });
    return texture;
  }

  /** Returns whether any token has a new frame. */
  advance(): boolean {
    const changed = [...this.#animated.values()].filter(({ picture }) => picture.advance?.());
    for (const { redraw } of changed) redraw();
    return changed.length > 0;
  }

  isAnyFrozen(): boolean {
    return [...this.#animated.values()].some(({ picture }) => picture.isFrozen);
  }

  /** A ring of light, twice as wide as the token whose turn it is. */
  halo(): Texture {
    return this.#make("halo", (pen) => {
      const glow = pen.createRadialGradient(MIDDLE, MIDDLE, MIDDLE / 2, MIDDLE, MIDDLE, MIDDLE);
      for (const [stop, color] of HALO) glow.addColorStop(stop, color);
      pen.fillStyle = glow;
      pen.fillRect(0, 0, SIDE, SIDE);
    });
  }

  trap(state: Trap["state"]): Texture {
    return this.#make(`trap ${state}`, (pen) => {
      const { color, glyph } = TRAP_LOOKS[state];
      const plate = new Path2D("M7 1.5h10L22.5 7v10L17 22.5H7L1.5 17V7z");
      pen.scale(SIDE / 24, SIDE / 24);
      Object.assign(pen, { fillStyle: "#12141cd8", strokeStyle: color, lineWidth: 1.3 });
      pen.setLineDash(state === "hidden" ? [2.4, 1.6] : []);
      pen.fill(plate);
      pen.stroke(plate);
      pen.fillStyle = color;
      pen.fill(new Path2D(glyph));
    });
  }

  pin(shown: boolean): Texture {
    return this.#make(`pin ${shown}`, (pen) => {
      const drop = new Path2D(
        "M12 23C9 18 4.5 14 4.5 9a7.5 7.5 0 0 1 15 0c0 5-4.5 9-7.5 14zM12 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
      );
      pen.scale(SIDE / 24, SIDE / 24);
      Object.assign(pen, { fillStyle: shown ? "#e2b25a" : "#8d93a8", strokeStyle: "#12141c", lineWidth: 1.6 });
      pen.stroke(drop);
      pen.fill(drop, "evenodd");
    });
  }

  label(full: string): Texture {
    const letters = [...full];
    const text = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : full;
    return this.#make(`label ${text}`, (pen) => {
      pen.font = LABEL_FONT;
      const width = Math.ceil(pen.measureText(text).width) + LABEL_HEIGHT * 0.75;
      Object.assign(pen.canvas, { width, height: LABEL_HEIGHT });
      Object.assign(pen, CENTRED, { fillStyle: "#f3ecdc", font: LABEL_FONT });
      Object.assign(pen, { strokeStyle: "#0d0f14cc", lineCap: "round", lineWidth: LABEL_HEIGHT - 4 });
      pen.stroke(new Path2D(`M${LABEL_HEIGHT / 2} ${LABEL_HEIGHT / 2}H${width - LABEL_HEIGHT / 2}`));
      pen.fillText(text, width / 2, LABEL_HEIGHT / 2 + 2);
    });
  }

  /** Frees the looks that nothing wears any more. */
  keepOnly(worn: Set<Texture>): void {
    for (const [key, texture] of this.#made) {
      if (worn.has(texture)) continue;
      this.#made.delete(key);
      this.#animated.get(texture)?.picture.release();
      this.#animated.delete(texture);
      texture.destroy(true);
    }
  }

  #make(key: string, draw: (pen: Pen) => void): Texture {
    const known = this.#made.get(key);
    if (known) return known;
    const pen = blankCanvas(SIDE, SIDE);
    draw(pen);
    const texture = new Texture({ source: new CanvasSource({ resource: pen.canvas, autoGenerateMipmaps: true }) });
    this.#made.set(key, texture);
    return texture;
  }
}
