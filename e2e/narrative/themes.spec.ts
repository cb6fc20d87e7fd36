import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/narrative/hosts/disk.ts";
import { expectAccessible, role, test } from "./testing/fixtures.ts";

const FONT = "node_modules/@fontsource/pt-mono/files/pt-mono-latin-400-normal.woff2";
const ROLES = '<div data-dialog-role="text"/><div data-dialog-role="choices"/>';

/** The colours in a rectangle of the screen, as `[red, green, blue]`. */
async function pixels(page: Page, clip: { x: number; y: number; width: number; height: number }): Promise<number[][]> {
  const png = await page.screenshot({ clip, animations: "disabled" });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen?.drawImage(picture, 0, 0);
      const data = [...(pen?.getImageData(0, 0, picture.width, picture.height).data ?? [])];
      return Array.from({ length: data.length / 4 }, (_, index) => data.slice(4 * index, 4 * index + 3));
    },
    [...png],
  );
}

test("BASHNYA, from its own files, is a black panel with a dark red line, light text and a large portrait", async ({
  page,
  stage,
}) => {
  await stage();
  await page.evaluate(() => {
    $.dialog.themeDefine("bashnya", { rml: "ui/dialog/bashnya.rml", rcss: "ui/dialog/bashnya.rcss" });
    $.dialog.theme("bashnya");
    const choices = Array.from({ length: 8 }, (_, index) => ({ text: `Этаж ${index + 1}` }));
    $.dialog.show("Башня ждёт. Куда вам?", { speaker: "Ада", portrait: "art/ada.svg", speed: 0, choices });
  });
  expect(await page.evaluate(() => $.dialog.problems())).toEqual([]);
  const column = await pixels(page, { x: 10, y: 495, width: 1, height: 225 });
  expect([...new Set(column.map(String))]).toEqual(["85,102,119", "122,16,22", "5,5,5"]);
  const box = await role(page, "text").boundingBox();
  const text = box ? await pixels(page, { ...box, width: 200 }) : [];
  expect(text.filter((colour) => Math.min(...colour) > 200).length).toBeGreaterThan(100);
  expect((await role(page, "portrait").boundingBox())?.height).toBeGreaterThan(360);
  await expect(role(page, "choice")).toHaveCount(8);
  for (const choice of await role(page, "choice").all()) await expect(choice).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("a theme's font is registered on the document, and leaves with the theme", async ({ page, stage, write }) => {
  write({
    "fonts/bashnya.ttf": readFileSync(packagePath(FONT)),
    "ui/dialog/typed.rcss": `@font-face { font-family:"Bashnya"; src:url("../../fonts/bashnya.ttf"); }
[data-dialog-role="text"] { font-family:"Bashnya"; font-size:26px; }`,
  });
  await stage();
  await page.evaluate(() => $.dialog.theme("typed") && $.dialog.show("iiii"));
  const fonts = () => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
  await expect.poll(fonts).toEqual(["Bashnya loaded"]);
  expect((await page.locator("r2d-letter").first().boundingBox())?.width).toBeCloseTo(26 * 0.6, 0);
  await page.evaluate(() => $.dialog.theme("default"));
  expect(await fonts()).toEqual([]);
});

test("the default style lays out any markup, and lies under a sheet that only restyles", async ({ page, stage }) => {
  await stage();
  const part = (name: string, inside = ""): string => `<div data-dialog-role="${name}">${inside}</div>`;
  const portrait = part("portrait", '<img data-dialog-role="portrait-image"/>');
  const markup = (inside: string): string => `<rml><body>${part("root", inside)}</body></rml>`;
  for (const spec of [
    {},
    { rml: markup(portrait + part("box", part("speaker") + part("text")) + part("choices")) },
    { rml: markup(`${part("choices")}<div>${part("box", portrait + part("text"))}</div>`) },
    { rml: markup(portrait + ROLES) },
    { rcss: ":root { --dialog-name: #0f0; } div { letter-spacing: 1px; }" },
  ]) {
    await page.evaluate((given) => {
      $.dialog.themeDefine("t", given) && $.dialog.theme("t");
      $.dialog.show("Well?", { speaker: "Ada", portrait: "art/ada.svg", speed: 0, choices: [{ text: "Go" }] });
    }, spec);
    const [letter, face, choice] = await Promise.all(
      [page.locator("r2d-letter"), role(page, "portrait"), role(page, "choice")].map((parts) =>
        parts.first().boundingBox(),
      ),
    );
    expect(letter?.x).toBeGreaterThan((face?.x ?? Infinity) + (face?.width ?? 0));
    expect([letter?.y, face?.y, choice?.y].map((y) => Math.floor((y ?? -1) / 360))).toEqual([1, 1, 0]);
  }
  await expect(role(page, "speaker")).toHaveCSS("color", "rgb(0, 255, 0)");
  expect(await page.evaluate(() => $.dialog.problems())).toEqual([]);
});

test("a property that the browser does not know gets a warning with its place", async ({ page, stage }) => {
  await stage();
  await page.evaluate(
    () => $.dialog.themeDefine("t", { rcss: "div {\n  colr: red; nav-up: none;\n}" }) && $.dialog.theme("t"),
  );
  expect(await page.evaluate(() => $.dialog.problems())).toMatchObject([
    { code: "DIALOG_RCSS_UNSUPPORTED", file: "t.rcss", line: 2, column: 3 },
  ]);
});

test("RCSS is drawn as RmlUi would draw it", async ({ page, stage, write }) => {
  write({
    "sheet.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><path d="M0 0h10v10H0" fill="red"/><path d="M10 0h10v10H10" fill="lime"/></svg>',
  });
  await stage();
  const rml = `<rml><head><style>
    @spritesheet parts { src: sheet.svg; green: 10px 0px 10px 10px; }
    body { font-size: 20dp; }
    frame { display: block; width: 50vw; height: 2rem; border: 2dp #c33; background: rgba(0,0,0,51); decorator: image(green);
      font-effect: shadow(1px 2px #000); transition: opacity color 1s bounce-out; z-index: 1; }
  </style></head><body><div data-dialog-role="root"><frame id="frame" style="margin-left: 1in"/>${ROLES}</div></body></rml>`;
  await page.evaluate((markup) => $.dialog.template(markup) && $.dialog.show("Hi"), rml);
  const frame = page.locator("#frame");
  await expect(frame).toHaveCSS("transition-property", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const expected = {
    width: "640px",
    height: "40px",
    "margin-left": "96px",
    "border-top": "2px solid rgb(204, 51, 51)",
    "background-color": "rgba(0, 0, 0, 0.2)",
    "background-image": /^url\("data:image\/png/,
    "text-shadow": "rgb(0, 0, 0) 1px 2px 0px",
    "transition-property": "opacity, color",
    "transition-timing-function": /^linear\(0/,
    position: "relative",
  };
  for (const [name, value] of Object.entries(expected)) await expect(frame).toHaveCSS(name, value);
  await expect(role(page, "text")).toHaveCSS("display", "inline");
  expect(await pixels(page, { x: 400, y: 20, width: 1, height: 1 })).toEqual([[0, 255, 0]]);
});

test("a theme runs no script and fetches nothing outside the story", async ({ page, stage }) => {
  await stage({ assets: "art/" });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const rml = `<rml><head><style>
    @import url("/a.css");
    div { display: block; height: 9px; background: url(../b.png); decorator: image(/c.png); }
    p { display: block; height: 9px; background-image: image-set("/d.png" 1x); border-image: u\\72l(/e.png); }
  </style></head><body><div data-dialog-role="root" onclick="document.title = 'ran'">
    <script>document.title = "ran"</script><iframe src="/f.html"/><p/><img src="%2e%2e/g.png" onerror="document.title = 'ran'"/>
    <img id="own" src="ada.svg"/>${ROLES}</div></body></rml>`;
  await page.evaluate((markup) => $.dialog.template(markup) && $.dialog.show("Hi"), rml);
  await expect(page.locator("#own")).toHaveJSProperty("naturalWidth", 400);
  await role(page, "root").dispatchEvent("click");
  await expect(page).toHaveTitle("Stage");
  expect(requests).toEqual(["/art/ada.svg"]);
});

test("a numbered choice template keeps its number in front of each option", async ({ page, stage }) => {
  await stage();
  await page.evaluate(() => {
    $.dialog.themeDefine("many", {
      rml: "ui/dialog/bashnya.rml",
      rcss: "ui/dialog/bashnya.rcss",
      choiceSlots: 2,
      choiceTemplate: '<button data-dialog-role="choice"><span data-dialog-role="choice-text">{n}. </span></button>',
    });
    $.dialog.theme("many");
    $.story.play({ text: "- Tea\n- Coffee\n- Water" });
  });
  await expect(role(page, "choice")).toHaveText(["1. Tea", "2. Coffee", "3. Water"]);
});

test("a fetched script is read if it is UTF-8, and otherwise refused by name", async ({ page, stage, write }) => {
  const ansi = [126, 32, 0xc4, 0xe0];
  write({
    "plain.scene": "~ Да",
    "marked.scene": "\uFEFF~ Да\r\n",
    "ansi.scene": Uint8Array.from(ansi),
    "mixed.scene": Uint8Array.of(0xef, 0xbb, 0xbf, ...ansi),
  });
  await stage();
  for (const file of ["plain.scene", "marked.scene"]) {
    await page.evaluate((path) => $.story.play(path), file);
    await expect(role(page, "text")).toHaveText("Да");
    await page.keyboard.press("Escape");
  }
  for (const file of ["ansi.scene", "mixed.scene"]) {
    const outcome = await page.evaluate((path) => {
      $.on("error", () => {});
      return [$.story.play(path), $.dialog.problems().at(-1)?.message];
    }, file);
    expect(outcome).toEqual([false, `"${file}" is not UTF-8 text: save it as UTF-8.`]);
  }
});
