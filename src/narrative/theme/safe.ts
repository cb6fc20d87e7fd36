import type { FileReport } from "./faults.ts";
import { elementsOf, type RmlElement } from "./rml.ts";
import type { Sheets } from "./sheet.ts";

const KEPT_ATTRIBUTE = /^(id|class|alt|title|width|height|lang|dir|(?:data|aria)-[\w-]+)$/;

/** Drops script and unknown attributes, and turns styles and pictures into what the view may draw. */
export function makeSafe(top: RmlElement, sheets: Sheets, faults: FileReport): void {
  for (const element of elementsOf(top)) {
    const { attributes, at } = element;
    const { style, src, sprite, rect } = attributes;
    element.children = element.children.filter(
      (child) => typeof child === "string" || !/^(script|style|link|head)$/.test(child.tag),
    );
    element.attributes = Object.fromEntries(Object.entries(attributes).filter(([name]) => KEPT_ATTRIBUTE.test(name)));
    if (style) element.attributes.style = sheets.inline(style, at, faults);
    const name = element.tag === "img" && (sprite || src);
    const picture = name ? sheets.picture(name, at, faults) : undefined;
    const bounds = rect?.trim().split(/[\s,]+/);
    const region = bounds?.map(Number) ?? picture?.region;
    if (picture) element.attributes.src = picture.path + (region ? `#xywh=${region.join(",")}` : "");
  }
}
