// `themes.js`, which a page with no bundler loads instead of `narrative.js` to draw themes of its own.
export * from "../browser.ts";
export * from "../index.ts";
