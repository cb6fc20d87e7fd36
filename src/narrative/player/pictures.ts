import { element } from "../view/dom.ts";

/** A writer's file may be called `100%.png` or `Ada #2.png`. A theme's paths come with their brackets escaped already. */
export function urlOf(path: string): string {
  return path.replace(/[#?]|%(?!2[289])/g, encodeURIComponent);
}

export function picture(path: string, className = ""): HTMLImageElement {
  return Object.assign(element("img", className), { src: urlOf(path), alt: "" });
}
