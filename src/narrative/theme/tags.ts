/** Elements that are created as themselves. Any other tag becomes an inert `rml-<tag>`. */
const SAFE_TAG = /^(div|span|p|button|img|h[1-6]|b|i|u|em|strong|small|br|hr|ul|ol|li|section)$/;
export const domTag = (tag: string): string => (SAFE_TAG.test(tag) ? tag : `rml-${tag.replaceAll(":", "-")}`);
