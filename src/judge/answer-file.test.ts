import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ZipFile } from "yazl";
import { scratchFolder } from "../store/testing/folders.ts";
import { Problem, say } from "../text/message.ts";
import { readLabelled, readQuestions } from "./answer-file.ts";

const ROW = { id: "a", lang: "ru", question: "Чем?", reference: ["Нож", "Кинжал"], answer: "ножом" };
const LINE = JSON.stringify(ROW);
const HEAD = "id,lang,question,reference,answer";

async function saved(content: string | Buffer): Promise<string> {
  const file = join(scratchFolder(), "answers.jsonl");
  await writeFile(file, content);
  return file;
}

test.each<[string, string | Buffer]>([
  ["no last line break", `${LINE}\n${LINE}`],
  ["marks, CRLF and blank lines", `\uFEFF${LINE}\r\n \r\n\uFEFF${LINE}\r\n\r\n`],
  ["one JSON list", JSON.stringify([ROW, ROW], null, "\t")],
  ["a list whose letters are escaped", JSON.stringify([ROW, ROW]).replace("Ч", "\\u0427")],
  ["comment lines", `// From the bar, in May\n${LINE}\n# And June\n${LINE}`],
  ["a Markdown fence", `\`\`\`jsonl\n${LINE}\n${LINE}\n\`\`\``],
  ["a spreadsheet's headings as keys", `${LINE}\n${LINE.replace('"answer"', '"Answer "')}`],
  ["a locale and empty cells", `${LINE}\n${JSON.stringify({ ...ROW, lang: "RU-ru", points: null, note: 1 })}`],
])("a file with %s reads like a clean one", async (_, content) => {
  expect(await readQuestions(await saved(content))).toEqual([ROW, ROW]);
});

test.each([",", ";", "\t"])("a sheet saved with %j between its cells reads like JSON", async (sign) => {
  const sheet = [
    ["May's answers"],
    ["Id", "Lang", "Question", "Reference", "Reference 2", "Points", "Decoys", "Answer", "Correct", "Kind", ""],
    [
      "a",
      "ru",
      "Чем?",
      "Нож",
      "Кинжал",
      '"Острое\r\nСтальное"',
      `"['Яд', 'Шарф']"`,
      '"ножом, ""тем; самым"""',
      "ИСТИНА",
      "plain",
    ],
    ["", "", ""],
    ["#2", "ru", "Чем?", "Нож", "", "", "", "", "0", ""],
  ];
  const file = await saved(`\uFEFF${sheet.map((cells) => cells.join(sign)).join("\r\n")}\r\n`);
  expect(await readLabelled(file)).toEqual([
    {
      ...ROW,
      points: ["Острое", "Стальное"],
      decoys: ["Яд", "Шарф"],
      answer: 'ножом, "тем; самым"',
      correct: true,
      kind: "plain",
    },
    { ...ROW, id: "#2", reference: ["Нож"], points: [], decoys: [], answer: "", correct: false },
  ]);
});

test("every bad line is named, with its cause", async () => {
  const rows = [{ ...ROW, lang: "de" }, { ...ROW, reference: " " }, { ...ROW, answer: undefined }, [ROW]];
  const file = await saved([LINE, "", "{oops", ...rows.map((row) => JSON.stringify(row))].join("\n"));
  await expect(readQuestions(file)).rejects.toThrow(
    /:3:1: .*JSON object.*\n.*:4:1: .*"lang".*\n.*:5:1: .*"reference".*\n.*:6:1: .*"answer".*\n.*:7:1: .*JSON object$/,
  );
});

test("measuring needs labels", async () => {
  await expect(readLabelled(await saved(LINE))).rejects.toThrow('"correct" is missing');
  const unsure = await saved(JSON.stringify({ ...ROW, correct: "maybe" }));
  await expect(readLabelled(unsure)).rejects.toThrow(
    '"correct" must be true or false, yes or no, or 1 or 0, but is "maybe"',
  );
});

test.each([
  [true, [true, "TRUE", " yes", 1, "1", "Да", "ИСТИНА"]],
  [false, [false, "False", "NO", 0, "0", "нет", "ЛОЖЬ"]],
])("labels that mean %s", async (meant, labels) => {
  const rows = await readLabelled(await saved(labels.map((correct) => JSON.stringify({ ...ROW, correct })).join("\n")));
  expect(rows.map(({ correct }) => correct)).toEqual(labels.map(() => meant));
});

test.each([
  ["a bad item of a list", `[\n${LINE},\n${LINE.replace("ru", "de")}\n]`, /:3:1: .*"lang" must be .*, but is "de"$/],
  ["a list that lacks a comma", `[\n${LINE}\n${LINE}\n]`, /:3:1: .*not valid JSON.*$/],
  ["a table with other headings", "\nid;язык;ответ\n1;en;a knife", /:2:1: .*the headings id, lang.*$/],
  ["a bad cell after a tall row", `${HEAD}\n1,en,"Two\nlines",r,a\n\n2,de,q,r,a`, /:5:1: .*"lang".*$/],
  ["a comma outside quotes", `${HEAD}\n1,en,q,r,a knife, I think`, /:2:1: .*more cells.*$/],
  ["a quote left open", `${HEAD}\n1,en,q,r,a\n2,en,"q,r,a\n3,en,q,r,a`, /:3:1: .*never closed.*$/],
  ["a column given twice", `${HEAD},Answer\n1,en,q,r,a,b`, /:1:1: .*two columns.*$/],
  ["objects spread over lines", JSON.stringify(ROW, null, 2), /:1:1: .*on one line.*$/],
  ["an empty file", "\n", /there are no answers in it$/],
  ["a file past the limit", " ".repeat(10 * 2 ** 20 + 1), /larger than 10 MB. Split it.$/],
])("%s is refused once, with its line and the fix", async (_, content, message) => {
  await expect(readQuestions(await saved(content))).rejects.toThrow(new RegExp(`^.*${message.source}`));
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${LINE}\r\n`, "utf16le")],
  ["Windows-1251", Buffer.from(`${HEAD}\n1,ru,q,r,\xed\xee\xe6`, "latin1")],
])("a file in %s is refused by name", async (_, content) => {
  const file = await saved(content);
  await expect(readQuestions(file)).rejects.toThrow(`"${file}" is not UTF-8 text: save it as UTF-8.`);
});

test("a workbook is refused with the fix", async () => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from("<workbook/>"), "xl/workbook.xml");
  zip.end();
  const whole = await buffer(zip.outputStream);
  for (const content of [whole, whole.subarray(0, 40)])
    await expect(readQuestions(await saved(content))).rejects.toThrow("Save the sheet as CSV");
});

test("the first 20 faults can be told in another language", async () => {
  const file = await saved(`${LINE.replace("ru", "de")}\n`.repeat(22));
  const lines = say(await readQuestions(file).catch((error) => error), "ru").split("\n");
  expect(lines.slice(19)).toEqual([
    expect.stringMatching(/:20:1: error bad-answer-line: «lang» должно быть одним из значений ru, en.*"de"$/),
    "и ещё 2",
  ]);
});

test("a missing file is named", async () => {
  await expect(readQuestions("nowhere.jsonl")).rejects.toThrow("nowhere.jsonl: there is no such file");
});

test("a damaged file is read or refused, and never crashes the command", async () => {
  const files = [`${LINE}\n${LINE}`, JSON.stringify([ROW, ROW], null, 1), `${HEAD},points\n1,en,"q",r,a,"['x', 'y']"`];
  const slip = fc.constantFrom("", ..."\n\t ,;:\"'[]{}#&*!?|\\", "*a", "&a ", "!!set ", "---\n", "null", "__proto__");
  const slips = fc.array(fc.tuple(fc.nat(300), fc.nat(6), slip), { maxLength: 4 });
  const damaged = fc
    .tuple(fc.constantFrom(...files), slips)
    .map(([file, all]) =>
      all.reduce(
        (text, [at, cut, typed]) => text.slice(0, at % text.length) + typed + text.slice((at % text.length) + cut),
        file,
      ),
    );
  const file = await saved("");
  const survives = async (text: string): Promise<void> => {
    await writeFile(file, text);
    await readQuestions(file).catch((error) => expect(error).toBeInstanceOf(Problem));
  };
  const deep = "[".repeat(20_000) + "]".repeat(20_000);
  await fc.assert(fc.asyncProperty(fc.noBias(damaged), survives), {
    seed: 6,
    numRuns: Number(process.env.FUZZ_RUNS ?? 200),
    examples: [
      [deep],
      [LINE.replace('"ножом"', deep)],
      ["[*a]"],
      ["[&a [*a]]"],
      [`${HEAD},points\n1,en,q,r,a,"['x', *a]"`],
    ],
  });
});
