/** Chrome cuts an utterance off after some 15 seconds. */
const PIECE = /\S.{0,150}(?:$|[,;:—](?=\s))|\S.{0,150}(?=\s)|\S{1,151}/g;

/** Splits a text into sentences, and a long sentence at a comma or a space. Drops what has nothing to pronounce. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/\s+/g, " ")
    .replace(/(\p{Ll}{3}[.!?…]+["»”)]*|[!?…]["»”)]*) (?!\p{Ll})/gu, "$1\n")
    .split("\n")
    .flatMap((sentence) => sentence.match(PIECE) ?? [])
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}
