/** Where a file of the story is on the web. Safe inside a CSS `url("")`. */
export type AssetUrl = (path: string) => string;

export function assetUrls(resolve: (path: string) => string): AssetUrl {
  return (path) => resolve(path).replace(/["\\\n]/g, encodeURIComponent);
}
