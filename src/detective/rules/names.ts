/** One line of plain text: no control or direction marks, and single spaces. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(/[\p{Cc}\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069]/gu, "")
    .replace(/ +/g, " ")
    .trim();
}

export function fold(text: string): string {
  return tidy(text)
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/[’‘`ʼ]/g, "'");
}

/** Unicode counts the last three as symbols, but they draw nothing. */
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{1D159}]/gu;

export function visiblePart(text: string): string {
  return text.replace(UNSEEN, "");
}

export function looksBlank(text: string): boolean {
  return !/[\p{L}\p{N}\p{P}\p{S}]/u.test(visiblePart(text));
}

/** Single characters that fonts draw as wide as a word or a sentence. */
const BANNERS = /[\uFDFD\u2E3A\u2E3B\uA9C5\u{12000}-\u{1254F}]/gu;

/** Leaves three marks on a letter, which is all that any script needs, and two banners in a name. */
export function withinItsBox(name: string): string {
  let banners = 0;
  return name.replace(/(\p{M}{3})\p{M}+/gu, "$1").replace(BANNERS, (sign) => (++banners > 2 ? "" : sign));
}
