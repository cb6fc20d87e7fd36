import { Mistake } from "../../text/mistake.ts";

function megabytes(bytes: number): number {
  return Number((bytes / 2 ** 20).toFixed(1));
}

export const zipFault = {
  notWhole: (cause: unknown): Mistake =>
    new Mistake(
      {
        ru: "Это не целый ZIP-архив: он оборван, повреждён или это файл другого вида.",
        en: "This is not a whole ZIP archive: it is cut short, damaged, or a file of another kind.",
      },
      { cause },
    ),
  tooMany: (limit: number): Mistake =>
    new Mistake({
      ru: `Архив слишком велик: файлов в нём больше ${limit}.`,
      en: `The archive is too large: it holds more than ${limit} files.`,
    }),
  tooLarge: (size: number, limit: number): Mistake =>
    new Mistake({
      ru: `Архив слишком велик: после распаковки ${megabytes(size).toLocaleString("ru")} МБ, а предел — ${megabytes(limit)} МБ.`,
      en: `The archive is too large: it unpacks to ${megabytes(size)} MB, and the limit is ${megabytes(limit)} MB.`,
    }),
  outside: (name: string): Mistake =>
    new Mistake({
      ru: `Запись архива «${name}» указывает за пределы его папки.`,
      en: `The archive's entry "${name}" points outside its folder.`,
    }),
  locked: (name: string): Mistake =>
    new Mistake({
      ru: `«${name}» в архиве закрыт паролем.`,
      en: `"${name}" in the archive is locked with a password.`,
    }),
  method: (name: string): Mistake =>
    new Mistake({
      ru: `«${name}» в архиве сжат редким методом. Упакуйте архив заново обычным (Deflate).`,
      en: `"${name}" in the archive is packed by an unusual method. Zip it again with the usual one (Deflate).`,
    }),
  twice: (name: string): Mistake =>
    new Mistake({ ru: `«${name}» лежит в архиве дважды.`, en: `The archive holds "${name}" twice.` }),
  damaged: (name: string): Mistake =>
    new Mistake({ ru: `«${name}» в архиве повреждён.`, en: `"${name}" in the archive is damaged.` }),
};
