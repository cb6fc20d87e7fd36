import "pixi.js/unsafe-eval";
import { Container, ImageSource, WebGLRenderer } from "pixi.js";
import { fitted, type Rect } from "../../campaign/geometry.ts";
import type { Board, Pieces } from "../../rules/board.ts";
import type { Cast } from "../../rules/events.ts";
import { Faces, LABEL_FONT } from "./faces.ts";
import { type Carried, Miniatures } from "./miniatures.ts";
import { noiseSource } from "./noise.ts";
import { type LoadedPicture, loadImage, loadVideo } from "./picture.ts";
import { CardScenery, sceneryKey } from "./scenery.ts";
import { blankCanvas } from "./sheet.ts";
import { Spells } from "./spells.ts";

const MOST_PIXELS = 8192;
const GLIDE_MS = 90;
const AMBIENT_MS = 30;
const SLOW_FRAME_MS = 80;
/** A label's least height: in pixels, and as a share of a TV, which is read from across the room. */
const LEAST_LABEL = 15;
const TV_LABEL_SHARE = 0.027;
const RETRY_MS = 5000;
const THUMBNAIL = { width: 240, height: 135 };
const NO_PIECES: Pieces = { tokens: [], traps: [], markers: [] };

export type PictureState = "loading" | "ready" | "missing";

export interface StageOptions {
  /** On the TV darkness is opaque, and the camera and tokens glide. */
  isTv: boolean;
  url(file: string): string;
  now(): number;
  onPicture(state: PictureState): void;
  /** Whether the map or a token is an animation that does not play. */
  onFrozen(isFrozen: boolean): void;
}

interface PictureSlot {
  id?: string | undefined;
  state: PictureState;
  loaded?: LoadedPicture & { source: ImageSource };
}

export interface StageContents {
  board: Board;
  frame: Rect;
  carried: Carried | null;
  /** The token whose turn it is. */
  acting?: string | null | undefined;
}

/** The one renderer of the editor, the panel and the TV. It draws only when something has changed or moves. */
export class MapStage {
  readonly #renderer: WebGLRenderer;
  readonly #options: StageOptions;
  readonly #root = new Container();
  readonly #world = this.#root.addChild(new Container());
  readonly #noise = noiseSource();
  readonly #spells = new Spells(this.#noise);
  readonly #faces: Faces;
  readonly #miniatures: Miniatures;
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #resizes = new ResizeObserver(() => this.#resize());
  #showing: StageContents | null = null;
  #scenery: CardScenery | null = null;
  #picture: PictureSlot = { state: "ready" };
  #frame: Rect | null = null;
  #dirty = true;
  #isFrozen = false;
  #drawnAt = 0;
  #frameMs: number | null = 0;
  #request = 0;

  private constructor(renderer: WebGLRenderer, options: StageOptions) {
    this.#renderer = renderer;
    this.#options = options;
    const redraw = (): void => {
      this.#dirty = true;
    };
    this.#faces = new Faces(options.url, redraw);
    this.#miniatures = new Miniatures(this.#faces);
    // Masks and pictures are held in main memory, and PixiJS uploads them again by itself.
    renderer.canvas.addEventListener("webglcontextrestored", redraw);
    // A browser may paint a lost canvas white, which would light up a dark room.
    renderer.canvas.addEventListener("webglcontextlost", () => renderer.canvas.classList.add("lost"));
    this.#resizes.observe(renderer.canvas);
    this.#request = requestAnimationFrame(this.#tick);
  }

  static async open(canvas: HTMLCanvasElement, options: StageOptions): Promise<MapStage> {
    const renderer = new WebGLRenderer();
    const fonts = document.fonts.load(LABEL_FONT, "AЯ").catch(() => []);
    const background = options.isTv ? 0 : 0x08090d;
    await renderer.init({ canvas, background, skipExtensionImports: true, width: 1, height: 1, depth: false });
    await fonts;
    return new MapStage(renderer, options);
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#renderer.canvas;
    this.#renderer.resize(Math.max(1, width), Math.max(1, height), Math.min(devicePixelRatio, 2));
    this.#dirty = true;
  }

  /** The map and its darkness change in this one call, so no frame can hold one without the other. */
  show(showing: StageContents): void {
    const [before, { board }] = [this.#showing?.board, showing];
    this.#showing = showing;
    this.#dirty = true;
    if (before?.ground.card !== board.ground.card) {
      this.#frame = null;
      this.#spells.clear();
      this.#miniatures.set(NO_PIECES);
    }
    if (!before || sceneryKey(before.ground) !== sceneryKey(board.ground)) this.#setScenery(board);
    if (!before || this.#picture.id !== board.ground.picture?.id) this.#fetchPicture(board.ground.picture);
    this.#scenery?.update(board);
    if (before?.pieces !== board.pieces || before.ground.card !== board.ground.card) this.#miniatures.set(board.pieces);
  }

  cast(cast: Cast): void {
    this.#spells.cast(cast);
    this.#dirty = true;
  }

  thumbnail(): string | null {
    if (this.#renderer.gl.isContextLost()) return null;
    this.#draw(performance.now());
    const { canvas } = this.#renderer;
    const pen = blankCanvas(THUMBNAIL.width, THUMBNAIL.height);
    const scale = Math.max(THUMBNAIL.width / canvas.width, THUMBNAIL.height / canvas.height);
    const [width, height] = [canvas.width * scale, canvas.height * scale];
    pen.imageSmoothingQuality = "high";
    pen.drawImage(canvas, (THUMBNAIL.width - width) / 2, (THUMBNAIL.height - height) / 2, width, height);
    return pen.canvas.toDataURL("image/jpeg", 0.75);
  }

  destroy(): void {
    cancelAnimationFrame(this.#request);
    this.#resizes.disconnect();
    this.#fetchPicture(null);
    this.#spells.clear();
    this.#miniatures.set(NO_PIECES);
    this.#scenery?.destroy();
    this.#renderer.destroy();
  }

  #setScenery({ ground }: Board): void {
    this.#world.removeChildren();
    this.#scenery?.destroy();
    const scenery = new CardScenery(ground, this.#noise, this.#options.isTv);
    const { traps, tokens, captions, pins } = this.#miniatures;
    const { ground: floor, fields, darkness } = scenery;
    const spells = this.#spells.layer;
    // The GM must make out what stands in the dark and the fog.
    const layers = this.#options.isTv
      ? [floor, fields.low, traps, tokens, fields.high, captions, spells, darkness, pins]
      : [floor, fields.low, fields.high, darkness, traps, tokens, captions, spells, pins];
    this.#world.addChild(...layers);
    this.#scenery = scenery;
    this.#hangPicture();
  }

  #hangPicture(): void {
    const { state, loaded } = this.#picture;
    this.#scenery?.showPicture(loaded?.source ?? (state === "loading" ? "loading" : "none"));
    this.#options.onPicture(state);
    this.#dirty = true;
  }

  #fetchPicture(wanted: Board["ground"]["picture"]): void {
    const { url } = this.#options;
    const old = this.#picture.loaded;
    const slot: PictureSlot = { id: wanted?.id, state: wanted ? "loading" : "ready" };
    this.#picture = slot;
    this.#hangPicture();
    old?.source.destroy();
    old?.release();
    if (!wanted) return;
    const { gl } = this.#renderer;
    const mostPixels = Math.min(MOST_PIXELS, gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048);
    const attempt = async (): Promise<void> => {
      if (this.#picture !== slot) return;
      const { id, video } = wanted;
      const picture = await (video ? loadVideo(url(id)) : loadImage(url(id), mostPixels)).catch(() => null);
      if (this.#picture !== slot) return picture?.release();
      const source = picture && new ImageSource({ resource: picture.image, autoGenerateMipmaps: !video });
      if (source) slot.loaded = Object.assign(picture, { source });
      slot.state = picture ? "ready" : "missing";
      this.#hangPicture();
      // The file may be fine, and the Wi-Fi down for a moment.
      if (!picture) setTimeout(attempt, RETRY_MS);
    };
    void attempt();
  }

  readonly #tick = (time: number): void => {
    this.#request = requestAnimationFrame(this.#tick);
    this.#frameMs ??= time - this.#drawnAt;
    if (!this.#showing || this.#renderer.gl.isContextLost()) return;
    const { effects, ground, pieces } = this.#showing.board;
    // On a GPU that cannot keep up, flames and flicker leave half of the time to the rest of the page.
    const rested = time - this.#drawnAt >= (this.#frameMs > SLOW_FRAME_MS ? 2 * this.#frameMs : AMBIENT_MS);
    const flickers = !this.#stillness.matches && effects.length + ground.lights.length > 0;
    const lives = rested && (this.#advancePictures() || flickers || pieces.tokens.some(({ stretch }) => stretch));
    if (this.#dirty || lives) this.#draw(time);
  };

  /** Returns whether the map or a token has a new frame. */
  #advancePictures(): boolean {
    const { loaded } = this.#picture;
    const isNew = loaded?.advance?.() === true;
    if (isNew) loaded.source.update();
    return this.#faces.advance() || isNew;
  }

  #draw(time: number): void {
    if (!this.#showing) return;
    const { board, frame: wanted, carried, acting } = this.#showing;
    const { screen, resolution } = this.#renderer;
    const still = this.#stillness.matches;
    const share = this.#options.isTv && !still ? 1 - Math.exp(-Math.min(time - this.#drawnAt, 50) / GLIDE_MS) : 1;
    const target = fitted(wanted, screen);
    const pixel = target.width / screen.width;
    const from = this.#frame ?? target;
    const sides = ["x", "y", "width", "height"] as const;
    const arrived = share === 1 || sides.every((side) => Math.abs(from[side] - target[side]) < pixel);
    const frame = { ...target };
    if (!arrived) for (const side of sides) frame[side] = from[side] + (target[side] - from[side]) * share;
    this.#frame = frame;

    const scale = screen.width / frame.width;
    this.#world.scale.set(scale);
    this.#world.position.set(-frame.x * scale, -frame.y * scale);
    this.#scenery?.pose(still ? 0 : (time / 1000) % 3600, 1 / scale / resolution);
    const moving = this.#miniatures.pose(this.#options.now(), {
      cell: board.ground.grid.cell,
      pixel: 1 / scale,
      leastLabel: this.#options.isTv ? Math.max(LEAST_LABEL, screen.height * TV_LABEL_SHARE) : LEAST_LABEL,
      share,
      carried,
      acting,
    });
    const casting = this.#spells.pose(time, still);
    this.#renderer.render(this.#root);
    this.#renderer.canvas.classList.toggle("lost", false);
    const isFrozen = this.#picture.loaded?.isFrozen || this.#faces.isAnyFrozen();
    if (isFrozen !== this.#isFrozen) this.#options.onFrozen(isFrozen);
    this.#isFrozen = isFrozen;
    this.#dirty = !arrived || moving || casting;
    this.#drawnAt = time;
    this.#frameMs = null;
  }
}
