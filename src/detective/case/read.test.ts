import { describe, expect, test } from "vitest";
import { say } from "../../text/message.ts";
import { checkCase } from "./check/check.ts";
import { MAX_TEXT_BYTES } from "./layout.ts";
import { readCase } from "./read.ts";
import { caseFolder, places, sample, silence, swap, textOf, unzipCase, whereIs, zipOf } from "./testing/sample.ts";

const clean = readCase(sample());
const yaml = (...changes) => sample({ "case.yaml": changes });
const told = (folder, language = "en") => readCase(folder).findings.map(({ message }) => say(message, language));
const english = (folder) => {
  const { findings, editions } = readCase(folder);
  expect(findings).toEqual([]);
  return editions.find(({ language }) => language === "en");
};

describe("format 1", () => {
  test("the frozen sample opens with its own values and the defaults", () => {
    const played = english(sample());
    const field = (stage, id) => played.stages[stage].fields.find((it) => it.id === id);
    expect(clean.editions.map(({ title }) => title)).toEqual(["Ночной паром", "The Night Ferry"]);
    expect([played.canon.who, played.decoy, played.window]).toEqual(["s2", "s1", { from: 1410, to: 10 }]);
    expect(played.bet).toMatchObject({ hintPrice: 40, surePoints: 220, surePenalty: 90 });
    expect(field(1, "q1")).toMatchObject({ points: 20, answer: "o2" });
    expect(field(2, "s1.time")).toMatchObject({ points: 10, answer: 1415, tolerance: 4 });
    expect(played.stages[2].fields.filter(({ sealed }) => sealed).map(({ id }) => id)).toEqual(["s2.time"]);
    expect(field(4, "when")).toMatchObject({ answer: 1432, tolerance: 2 });
    expect(field(4, "weapon").rubric.facts).toEqual(["The weapon was a fire extinguisher."]);
    expect(played.stages[3].briefing[1]).toMatchObject({ speaker: "The mate", voice: "media/mate.mp3" });
    expect(played.documents.filter(({ fallback }) => fallback).map(({ name }) => name)).toEqual(["handbook"]);
  });

  test("a newer format is refused for that alone", () => {
    const folder = yaml(swap("format: 1", "format: 3\nrounds: 5"));
    const { findings, editions } = readCase(folder);
    expect([places(findings), editions]).toEqual([[`CASE_NEWER ${whereIs(folder, "case.yaml", "format: 3")}`], []]);
  });
});

describe("a broken case", () => {
  test("gets all its errors at once, each at its line, and none that only follows from another", () => {
    const folder = sample({
      "case.yaml": [
        swap("difficulty: easy", "difficulty: nightmare"),
        swap("cover: media/cover.svg", "cover: media/lost.png\nauthour: me"),
        swap("decoy: nora", "decoy: norah"),
        swap("minutes: 3", "minutes: soon"),
        swap("answer: '23:35'", "answer: '25:99'"),
        swap("{ru: Кок, en: The cook}", "{ru: Кок}"),
        swap("{id: pin,", "{id: spanner,"),
        swap("en: I met nobody", "en: I met everybody"),
        swap("en: Here are your bets. I shan’t say who is right.", "en: Here are your bets, friends"),
      ],
      "documents/handbook.ru.md": null,
      "documents/crew-chat.en.md": " \n",
      "stories/en/hook.scene": "~ Listen.\ncaptain: Who am I?\nvoice media/absent.mp3\n~ Silence.\n",
    });
    const at = (passage) => whereIs(folder, "case.yaml", passage);
    expect(places(readCase(folder).findings)).toEqual(
      [
        `CASE_SCHEMA ${at("nightmare")}`,
        `CASE_MEDIA ${at("lost.png")}`,
        `CASE_KEY ${at("authour")}`,
        `CASE_REFERENCE ${at("norah")}`,
        `CASE_SCHEMA ${at("soon")}`,
        `CASE_SCHEMA ${at("25:99")}`,
        `CASE_TRANSLATION ${at("{ru: Кок}")}`,
        `CASE_DUPLICATE ${at("Скалка")}`,
        `CASE_QUOTE ${at("I met everybody")}`,
        `CASE_CUT ${at("friends")}`,
        "CASE_FILE documents/handbook.ru.md:1",
        "CASE_FILE documents/crew-chat.en.md:1",
        "CASE_STORY stories/en/hook.scene:2",
        "CASE_MEDIA stories/en/hook.scene:4",
      ].sort(),
    );
  });

  test.each([
    ["a slipped indent", swap("\ndecoy: nora", "\n decoy: nora"), " decoy: nora"],
    ["a colon in unquoted text", swap("en: At midnight the ferry", "en: Midnight: the ferry"), "Midnight: the"],
    ["a key given twice", swap("decoy: nora", "decoy: nora\ndecoy: ada"), "decoy: ada"],
  ])("%s is a YAML error at its line", (_, change, passage) => {
    const folder = yaml(change);
    expect(places(readCase(folder).findings)).toContain(`CASE_YAML ${whereIs(folder, "case.yaml", passage)}`);
  });

  test.each([
    ["minutes: 3", "minutes: soon", "quiz.minutes: expected a number"],
    ["minutes: 3", "minutes: 300", "quiz.minutes: may be 120 at most"],
    ["tolerance: 2", "tolerance: 2.5", "reconstruction.when.tolerance: expected a whole number"],
    ["fallback: true", "fallback: maybe", "documents.4.fallback: expected yes or no"],
    ["difficulty: easy", "difficulty: 5", "difficulty: expected one of: easy, medium, hard"],
    ["id: night-ferry", "id: паром", "id: use Latin letters, digits, - and _"],
    ["[red, green]", "[red]", "unknowns.lamp: the list needs at least 2"],
    ["[red, green]", "red, green", "unknowns.lamp: expected a list"],
    [
      "{ru: Кок, en: The cook}",
      "{de: Köchin}",
      expect.stringMatching(/^suspects.0.role.de: Storyhall has no catalogue for the language "de"/),
    ],
    ["[ru, en]", "[ru, de]", 'languages.1: Storyhall has no catalogue for the language "de"; a case may be in ru, en'],
    ["hintPrice:", "hint_price:", 'bet.hint_price: unknown key. Did you mean "hintPrice"?'],
    ["{ru: Кок, en: The cook}", "{ru: Кок}", "suspects.0.role.en: no wording in English"],
    ["    ada:", "    Felix: {}\n    ada:", 'the key "Felix" is given twice'],
  ])("`%s` as `%s` is told in plain words", (from, to, message) => {
    expect(told(yaml(swap(from, to)))).toContainEqual(message);
  });

  test("text that YAML cuts short at # gets a warning", () => {
    const [finding] = readCase(yaml(swap("en: At midnight the ferry", "en: At midnight ferry #7"))).findings;
    expect(finding).toMatchObject({ code: "CASE_CUT", severity: "warning" });
    expect(say(finding.message, "en")).toContain("#7");
  });

  test.each([
    ["\ndecoy: nora", "\n decoy: nora", "отступ"],
    ["en: At midnight the ferry", "en: Midnight: the ferry", "с двоеточием нужно взять в кавычки"],
    ["decoy: nora", "decoy: nora\ndecoy: ada", "ключ «decoy» задан дважды"],
    ["decoy: nora", "decoy: *nora", "ссылка (*) никуда не ведёт"],
    ["decoy: nora", "decoy: @nora", "с таким знаком в начале"],
    ["[ru, en]", "[ru, en", "не закрыта скобка"],
    ["[red, green]", "[red, green]]", "проверьте кавычки, скобки и отступы"],
  ])("the YAML error of `%s` as `%s` is told in Russian too", (from, to, words) => {
    const russian = told(yaml(swap(from, to)), "ru").join();
    expect(russian).toContain(words);
    expect(russian.replace(/YAML|«\w+»/g, "")).not.toMatch(/[a-z]/i);
  });

  test("a mistake in a story is told in both languages", () => {
    const folder = sample({ "stories/en/hook.scene": "~ Hello.\ngoto nowhere\n" });
    expect(told(folder)[0]).not.toMatch(/[а-я]/);
    expect(told(folder, "ru")[0].replace("nowhere", "")).not.toMatch(/[a-z]/);
  });

  const laughs = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`).join("\n");
  test.each([
    ["is absent", null, "CASE_FILE"],
    ["is empty", "", "CASE_FILE"],
    ["is past the size limit", "#".repeat(MAX_TEXT_BYTES + 1), "CASE_FILE"],
    ["is a list", "- one\n- two", "CASE_SCHEMA"],
    ["holds only a comment", "# soon", "CASE_SCHEMA"],
    ["nests without end", "[".repeat(50_000), "CASE_YAML"],
    ["nests deeply", `title: ${"[".repeat(700)}${"]".repeat(700)}`, "CASE_SCHEMA"],
    ["has an alias that holds itself", "title: &me [*me]", "CASE_YAML"],
    ["has aliases that multiply", `l0: &l0 ha\n${laughs}`, "CASE_YAML"],
  ])("a case.yaml that %s gets a finding", (_, content, code) => {
    const { findings, editions } = readCase(sample({ "case.yaml": content }));
    expect([findings.map((found) => found.code), editions]).toEqual([expect.arrayContaining([code]), []]);
  });
});

describe("files as people save them", () => {
  const windows1251 = new Map(
    [...new TextDecoder("windows-1251").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))].map(
      (letter, byte) => [letter, byte],
    ),
  );
  test.each([
    ["a BOM and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["letters in two parts, as from a Mac", (text) => Buffer.from(text.normalize("NFD"))],
    ["no last line break", (text) => Buffer.from(text.trimEnd())],
  ])("%s", (_, save) => {
    const files = sample().files.map(([path, bytes]) => [path, /^media/.test(path) ? bytes : save(textOf(path))]);
    expect(readCase(caseFolder(files))).toMatchObject({ findings: [], editions: clean.editions });
  });

  const [report, svg] = ["documents/mates-report.ru.md", textOf("media/cover.svg")];
  test.each([
    ["Windows-1252", "documents/notebook.en.md", Buffer.from("£50 at the café", "latin1")],
    ["UTF-8 with a stray byte", report, Buffer.concat([Buffer.from(textOf(report)), Buffer.of(0xff)])],
    ["Windows-1251", report, Uint8Array.from(textOf(report), (letter) => windows1251.get(letter))],
    ["UTF-16", "stories/en/hook.scene", Buffer.from("\uFEFF~ Listen.", "utf16le")],
    ["UTF-16", "media/cover.svg", Buffer.from(`\uFEFF${svg}`, "utf16le")],
    ["Windows-1252", "notes.md", Buffer.from("café", "latin1")],
  ])("%s in %s is one error that names the file, and the rest is still checked", async (_, file, bytes) => {
    const { files } = sample({ [file]: bytes, "case.yaml": swap("decoy: nora", "decoy: norah") });
    const folder = await unzipCase(await zipOf(files));
    expect(checkCase(folder).check).toMatchObject({
      ok: false,
      findings: [{ code: "CASE_ENCODING", severity: "error", file }, { code: "CASE_REFERENCE" }],
      solver: { unique: true },
    });
    expect(told(folder)[0]).toBe(`"${file}" is not UTF-8 text: save it as UTF-8.`);
  });

  test("a case.yaml in UTF-16 is refused for that alone", () => {
    const folder = sample({ "case.yaml": Buffer.from(`\uFEFF${textOf("case.yaml")}`, "utf16le") });
    expect(places(readCase(folder).findings)).toEqual(["CASE_ENCODING case.yaml:1"]);
  });

  test("stored texts pass with any line ends, and stored media are not examined again", () => {
    const { texts, media } = sample({ "media/cover.svg": Buffer.from(`\uFEFF${svg}`, "utf16le") });
    const typed = Object.entries(texts).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
    expect(readCase({ texts: Object.fromEntries(typed), media })).toMatchObject({
      findings: [],
      editions: clean.editions,
    });
  });

  test("a zip with a wrapping folder, a note beside it, a Mac's litter and names in capitals", async () => {
    const files = sample().files.map(([path, bytes]) => [`Дело 1/${path.toUpperCase().replace("YAML", "yml")}`, bytes]);
    const litter = ["__MACOSX/Дело 1/._case.yaml", "read me.txt"].map((path) => [path, Buffer.from("\0")]);
    const folder = await unzipCase(await zipOf([...litter, ...files]));
    expect(readCase(folder)).toMatchObject({ findings: [], editions: clean.editions });
  });
});

describe("a zip as people pack it", () => {
  const under = (folder) => sample().files.map(([path, bytes]) => [`${folder}/${path}`, bytes]);

  test("may hold a repository, and texts that Notepad has named .txt", async () => {
    const files = under("mine").map(([path, bytes]) => [path.replace(/\.(yaml|md|scene)$/, "$&.txt"), bytes]);
    const folder = await unzipCase(await zipOf([...files, ["mine/.git/HEAD", Buffer.from("ref")]]));
    expect(folder.files.map(([path]) => path)).toEqual(sample().files.map(([path]) => path));
  });

  test("is refused if it holds two cases, but not for a backup that lies deeper", async () => {
    await expect(unzipCase(await zipOf([...under("one"), ...under("other")]))).rejects.toThrow(
      "several cases here: one/case.yaml and other/case.yaml",
    );
    const folder = await unzipCase(await zipOf([...under("mine/old"), ...under("mine")]));
    expect(readCase(folder).findings).toEqual([]);
  });
});

test("a story of over 1,000 lines is an error, and a case that its speakers' names would blow up is not compiled", () => {
  const story = (lines) => ({ "stories/en/hook.scene": "nora: Yes.\n".repeat(lines) });
  expect(places(readCase(sample(story(1001))).findings)).toEqual(["CASE_STORY stories/en/hook.scene:1001"]);
  const blownUp = sample({ ...story(100), "case.yaml": swap("en: Nora Lind", `en: ${"N".repeat(100_000)}`) });
  expect(readCase(blownUp)).toMatchObject({ findings: [{ code: "CASE_FILE" }], editions: [{ language: "ru" }] });
});

describe("pictures and clips", () => {
  const svg = textOf("media/cover.svg");
  const toldOfZip = async (changes) => told(await unzipCase(await zipOf(sample(changes).files)));

  test.each([
    ["an empty file", "media/cover.svg", "", /is missing or empty$/],
    ["a saved error page", "media/cover.svg", "<!doctype html><h1>404</h1>", /is not what its name says/],
    ["a drawing with no namespace", "media/cover.svg", svg.replace(/xmlns="\S+"/, ""), /is not what its name says/],
    ["a photo named as a drawing", "media/cover.svg", Buffer.from("89504e47", "hex"), /is not what its name says/],
    ["a pointer to a large file", "media/mate.mp3", "version https://git-lfs", /is not what its name says/],
  ])("%s is found before the night", async (_, path, content, message) => {
    expect(await toldOfZip({ [path]: content })).toContainEqual(expect.stringMatching(message));
  });

  test("a clip is no portrait, and a picture no voice", async () => {
    const changes = {
      "case.yaml": swap("portrait: media/ada.svg", "portrait: media/mate.mp3"),
      "stories/en/hook.scene": "voice media/ada.svg\n~ Listen.\n",
    };
    expect(await toldOfZip(changes)).toEqual([
      'suspects.2.portrait: "media/mate.mp3" is no picture: use .svg, .png, .jpg, .jpeg, .webp',
      '"media/ada.svg" is no clip: use .mp3, .m4a, .ogg, .wav',
    ]);
  });

  test.each([
    ["a drawing under a long licence", "media/cover.svg", `<!-- ${"Free. ".repeat(999)} -->${svg}`],
    ["a WAV named .mp3", "media/mate.mp3", silence()],
  ])("%s passes, as browsers open it", async (_, path, content) =>
    expect(await toldOfZip({ [path]: content })).toEqual([]),
  );
});

describe("YAML as people type it", () => {
  test.each([
    ["23:40", 1420],
    ["23.40", 1420],
    ["2340", 1420],
    ["11:40 pm", 1420],
    ["0030", 30],
    ["0.30", 30],
    ["00:05", 5],
  ])("the time %s", (typed, minutes) => {
    const played = english(yaml(swap("answer: '23:52'", `answer: ${typed}`)));
    expect(played.stages[4].fields.find(({ id }) => id === "when").answer).toBe(minutes);
  });

  test.each(["no", "True", "007", "1.50", "1e3", "12:30", "2031-05-09", "0x1F"])(
    "%s stays the text of an option",
    (typed) => {
      const played = english(yaml(swap("text: '20'", `text: ${typed}`)));
      expect(played.stages[1].fields[1].options[0].text).toBe(typed);
    },
  );

  test.each([
    ["no", false],
    ["Yes", true],
    ["да", true],
    ["OFF", false],
    ["", false],
  ])("the switch `fallback: %s`", (typed, value) => {
    const played = english(yaml(swap("fallback: true", `fallback: ${typed}`)));
    expect(played.documents.find(({ name }) => name === "handbook").fallback).toBe(value);
  });

  test.each([
    ["tabs for indentation", (text) => text.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2))],
    [
      "no-break spaces from a web page",
      (text) => text.replace(/^ *(- )?(\w+: )?/gm, (it) => it.replaceAll(" ", "\u00a0")),
    ],
    ["a Markdown fence around it", (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
  ])("%s", (_, retype) => expect(english(yaml(retype))).toEqual(clean.editions[1]));

  test("capitals, quoted numbers, Windows paths, a document marker and anchors change nothing", () => {
    const folder = yaml(
      swap("format: 1", "---\nformat: '1'"),
      swap("[ru, en]", "[RU, En]"),
      swap("who: felix", "who: Felix"),
      swap("difficulty: easy", "difficulty: Easy"),
      swap("minutes: 3", "minutes: 3,0"),
      swap("    stage: 3\n    kind: report", "    <<: &third {stage: 3}\n    kind: Report"),
      swap("    stage: 3\n    kind: article", "    <<: *third\n    kind: article"),
      swap("portrait: media/ada.svg", "portrait: .\\Media\\Ada.SVG"),
    );
    const withoutPaths = (played) => JSON.stringify(played).replaceAll(".\\\\Media\\\\Ada.SVG", "media/ada.svg");
    expect(withoutPaths(english(folder))).toBe(withoutPaths(clean.editions[1]));
  });
});
