type Resolve = (path: string) => string;

const KEPT_WARM = 24;

/** The newest few preloads are kept alive; the browser's cache holds the rest. */
const warm: HTMLElement[] = [];

function load<Loader extends HTMLImageElement | HTMLAudioElement>(loader: Loader, url: string): Loader {
  loader.src = url;
  if (warm.push(loader) > KEPT_WARM) warm.shift();
  return loader;
}

export const preloadTexture = (resolve: Resolve) => (src: string) => load(new Image(), resolve(src)).decode();

/** By an element, since a page on disk cannot fetch. It only fills the cache, and is never played. */
export const preloadSound = (resolve: Resolve) => (src: string) =>
  new Promise((onloadeddata, onerror) => {
    Object.assign(load(new Audio(), resolve(src)), { onloadeddata, onerror });
  });
