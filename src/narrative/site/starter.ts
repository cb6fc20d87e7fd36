import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Language } from "../../text/language.ts";
import { Mistake } from "../../text/mistake.ts";
import { packagePath } from "../hosts/disk.ts";
import { phrase } from "../script/phrase.ts";
import { isFolder } from "./folders.ts";

const BORROWED = [
  "art/cover.svg",
  "art/stop.svg",
  "art/carriage.svg",
  "art/ada.svg",
  "art/ada-warm.svg",
  "sfx/bell.wav",
];
const CAST = { en: { name: "Ada", mood: "warm" }, ru: { name: "Ада", mood: "тепло" } };

const SCRIPT = phrase(
  `# One command to a line. Save this file while "story serve" runs, and the page follows.
image art/stop.svg
~ A line that starts with a tilde is narration. Click, or press Space, to go on.
sound sfx/bell.wav

# Speakers and their pictures are listed in speakers.json.
show Ada left
Ada: This is [i]your[/i] story now.[pause] Are you getting on?

# Options that stand together are one menu. Braces set flags, and an arrow leads to a label.
- Get on {tickets += 1} -> aboard
- Wait for the next one

Ada: There is no next one. Come along.

:aboard
image art/carriage.svg
if tickets > 0 -> paid
Ada: No ticket? Then you owe me a story.
end

:paid
Ada (warm): Tickets: {tickets}. Sit anywhere, and write what happens next.
end
`,
  `# Одна команда в строке. Сохраните файл, пока работает «story serve», и страница обновится сама.
image art/stop.svg
~ С тильды начинаются слова автора. Чтобы читать дальше, щёлкните мышью или нажмите пробел.
sound sfx/bell.wav

# Персонажи и их картинки перечислены в speakers.json.
show Ада left
Ада: Теперь это [i]ваша[/i] история.[pause] Едете?

# Варианты, стоящие подряд, образуют выбор. В фигурных скобках меняются флаги, стрелка ведёт к метке.
- Сесть в трамвай {билеты += 1} -> в вагоне
- Подождать следующего

Ада: Следующего не будет. Заходите.

:в вагоне
image art/carriage.svg
if билеты > 0 -> с билетом
Ада: Без билета? Тогда с вас история.
end

:с билетом
Ада (тепло): Билетов: {билеты}. Садитесь где хотите и пишите, что было дальше.
end
`,
);

/** Writes a short story that plays as it is, for a writer to make their own. */
export function writeStarter(dir: string, lang: Language): void {
  if (existsSync(dir) && !(isFolder(dir) && readdirSync(dir).every((name) => name.startsWith(".")))) {
    throw new Mistake(`${dir}: there is something here already. Name a new or empty folder.`);
  }
  const { name, mood } = CAST[lang];
  const portraits = { neutral: "art/ada.svg", [mood]: "art/ada-warm.svg" };
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const texts = {
    "story.json": json({ title: basename(resolve(dir)), subtitle: "", lang, cover: "art/cover.svg", credits: "" }),
    "speakers.json": json({ speakers: { [name]: { expressions: Object.keys(portraits), portraits } } }),
    "main.scene": SCRIPT[lang],
  };
  for (const path of BORROWED) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    copyFileSync(packagePath(`content/stories/night-tram/${path}`), join(dir, path));
  }
  for (const [path, text] of Object.entries(texts)) writeFileSync(join(dir, path), text);
}
