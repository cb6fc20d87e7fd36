import type { Core } from "../runtime/core.ts";
import type { NarrativeEvents } from "../runtime/events.ts";
import type { Scenery } from "../runtime/stage/stage.ts";
import type { Bubble } from "../runtime/stage/world.ts";
import { own } from "../script/own.ts";
import type { AssetUrl } from "./assets.ts";
import { animate, element, setText } from "./dom.ts";

const GESTURES = {
  bounce: ["none", "translateY(-4%)", "none", "translateY(-1.5%)", "none"],
  shake: ["none", "translateX(-3%)", "translateX(3%)", "translateX(-2%)", "none"],
  nod: ["none", "translateY(2%)", "none"],
  pop: ["none", "scale(1.05)", "none"],
};

/** Draws what lies behind the dialog: background, figures, bars, fades and bubbles. */
export class SceneryView {
  readonly #backdrops = element("div", "r2d-layer");
  readonly #figures = element("div", "r2d-layer");
  readonly #picture = element("div", "r2d-layer", this.#backdrops, this.#figures);
  readonly #bars = element("div", "r2d-layer r2d-bars");
  readonly #veil = element("div", "r2d-veil");
  readonly #flash = element("div", "r2d-veil");
  readonly #title = element("div", "r2d-title");
  readonly element = element("div", "r2d-layer", this.#picture, this.#bars, this.#title, this.#veil, this.#flash);
  readonly #core: Core;
  readonly #url: AssetUrl;
  readonly #standing = new Map<string, HTMLImageElement>();
  readonly #bubbles = new Map<Bubble, HTMLElement>();
  #drawn: Scenery | null = null;
  #frame = 0;

  constructor(core: Core, url: AssetUrl) {
    this.#core = core;
    this.#url = url;
  }

  draw(): void {
    const { reader, stage, wording } = this.#core;
    const { scenery, transitionMs } = stage;
    if (scenery !== this.#drawn) {
      if (scenery.image !== (this.#drawn?.image ?? null)) this.#crossFade(scenery.image, transitionMs);
      this.#placeFigures(scenery);
      for (const layer of [this.#picture, this.#bars, this.#veil]) layer.style.transition = `all ${transitionMs}ms`;
      this.#picture.style.scale = String(scenery.zoom);
      this.#bars.style.borderWidth = `${scenery.letterbox * 100}cqh 0`;
      this.#veil.style.backgroundColor = scenery.fadeColor;
      this.#veil.style.opacity = String(scenery.fade);
      this.#drawn = scenery;
    }
    setText(this.#title, wording.plain(scenery.title));
    const speaker = reader.showing?.speakerId;
    for (const [id, image] of this.#standing) {
      image.classList.toggle("active-speaker", id === speaker);
      image.classList.toggle("inactive-speaker", Boolean(speaker && id) && id !== speaker);
    }
    this.#drawBubbles();
  }

  effect(effect: NarrativeEvents["effect"]): void {
    const { ms } = effect;
    if (effect.kind === "anim") {
      const figure = this.#standing.get(effect.figure);
      if (figure) animate(figure, { transform: own(GESTURES, effect.name) ?? GESTURES.bounce }, ms);
    } else if (effect.kind === "flash") {
      this.#flash.style.backgroundColor = effect.color;
      animate(this.#flash, { opacity: [0.9, 0] }, ms);
    } else {
      const { power } = effect;
      const translate = [1, -1, 0.7, -0.6, 0.3, 0].map((swing) => `${swing * power}px ${-swing * power * 0.4}px`);
      animate(this.#picture, { translate }, ms);
    }
  }

  #crossFade(image: string | null, ms: number): void {
    const old = [...this.#backdrops.children];
    const fade = (layer: Element, opacity: number[]): void => {
      animate(layer, { opacity }, ms).onfinish = () => {
        for (const backdrop of old) backdrop.remove();
      };
    };
    if (image === null) {
      fade(this.#backdrops, [1, 0]);
      return;
    }
    // On a slow line the old picture stays until the new one has come.
    const next = Object.assign(element("img", "r2d-backdrop"), { alt: "", hidden: true, src: this.#url(image) });
    next.onload = () => fade(Object.assign(next, { hidden: false }), [0, 1]);
    next.onerror = () => fade(next, [0, 1]);
    this.#backdrops.append(next);
  }

  #placeFigures({ figures }: Scenery): void {
    for (const [id, image] of this.#standing) {
      if (figures.some((figure) => figure.id === id)) continue;
      this.#standing.delete(id);
      animate(image, { opacity: [1, 0] }, 250).onfinish = () => image.remove();
    }
    for (const { id, src, x, bottom, height, mirror } of figures) {
      const image = this.#standing.get(id) ?? Object.assign(element("img", "r2d-figure"), { alt: "" });
      const url = this.#url(src);
      if (image.getAttribute("src") !== url) image.src = url;
      Object.assign(image.style, {
        bottom: `${bottom * 100}%`,
        height: `min(${height * 100}cqh, ${height * 150}cqw)`,
        scale: mirror ? "-1 1" : "1",
      });
      image.style.setProperty("--x", `${x * 100}%`);
      if (!this.#standing.has(id)) animate(this.#figures.appendChild(image), { opacity: [0, 1] }, 250);
      this.#standing.set(id, image);
    }
  }

  readonly #drawBubbles = (): void => {
    const { hosts, world } = this.#core;
    cancelAnimationFrame(this.#frame);
    for (const [bubble, node] of this.#bubbles) {
      if (world.bubbles.has(bubble)) continue;
      node.remove();
      this.#bubbles.delete(bubble);
    }
    for (const bubble of world.bubbles.keys()) {
      const node = this.#bubbles.get(bubble) ?? this.element.appendChild(element("div", "r2d-bubble", bubble.text));
      node.role = "status";
      this.#bubbles.set(bubble, node);
      const actor = world.find(bubble.actor);
      const point = actor && (hosts.camera?.toScreen?.(actor) ?? actor);
      node.style.left = point ? `${point.x}px` : `${(this.#core.stage.figure(bubble.actor)?.x ?? 0.5) * 100}%`;
      node.style.top = point ? `${point.y}px` : "20%";
    }
    // Actors and the camera move without telling us.
    if (this.#bubbles.size > 0) this.#frame = requestAnimationFrame(this.#drawBubbles);
  };
}
