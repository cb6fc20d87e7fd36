import type { AssetUrl } from "./assets.ts";

const CSS_URL = /url\("([^"]*)"\)/g;

/** The pictures that a theme names, which may be regions of a sprite sheet. */
export class ThemePictures {
  readonly #url: AssetUrl;
  readonly #regions = new Map<string, Promise<string>>();

  constructor(url: AssetUrl) {
    this.#url = url;
  }

  /** Calls back at once for a whole picture, and later for a region, which has to be cut out first. */
  withPicture(src: string, use: (url: string) => void): void {
    const [path = "", region] = src.split("#xywh=");
    if (region === undefined) use(this.#url(path));
    else this.#cut(path, region).then(use, () => {});
  }

  /** Calls back with real URLs in the CSS: at once, and again as each region is ready. */
  withUrls(css: string, use: (css: string) => void): void {
    const urls = new Map<string, string>();
    const apply = (): void =>
      use(css.replace(CSS_URL, (_, src: string) => (urls.has(src) ? `url("${urls.get(src)}")` : "none")));
    let started = false;
    for (const [, src = ""] of css.matchAll(CSS_URL)) {
      this.withPicture(src, (url) => {
        urls.set(src, url);
        if (started) apply();
      });
    }
    started = true;
    apply();
  }

  #cut(path: string, region: string): Promise<string> {
    const cut = async (): Promise<string> => {
      const [x = 0, y = 0, width = 1, height = 1] = region.split(",").map(Number);
      const image = Object.assign(new Image(), { src: this.#url(path) });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d")?.drawImage(image, -x, -y);
      return canvas.toDataURL();
    };
    const key = `${region} ${path}`;
    const known = this.#regions.get(key) ?? cut();
    this.#regions.set(key, known);
    return known;
  }
}
