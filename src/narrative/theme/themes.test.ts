import { expect, test } from "vitest";
import { createRuntime as createPlainRuntime } from "../bundles/narrative.ts";
import { rig } from "../testing/rig.ts";
import { compileTheme } from "./compile.ts";
import { defaultTheme } from "./default.ts";
import { elementsOf, parseRml, writeRml } from "./rml.ts";
import { expandChoiceSlots, prepareMarkup } from "./roles.ts";

const markup = (inside = ""): string =>
  `<rml><body><div data-dialog-role="root"><p data-dialog-role="text"/><div data-dialog-role="choices">${inside}</div></div></body></rml>`;

function css(rcss: string): string {
  const { theme, findings } = compileTheme("t", { rcss }, () => null);
  const rules = theme?.sheets.rules.filter((rule) => !rule.startsWith("@layer underlay")) ?? [];
  return [...rules, ...findings.map(({ code }) => code)].join("\n");
}

test("tokens of the theme stack are released in any order", () => {
  const { dialog } = rig().$;
  for (const name of ["a", "b", "c"]) dialog.themeDefine(name);
  dialog.theme("a");
  const [b, c] = [dialog.themePush("b"), dialog.themePush("c")];
  expect([b.release(), dialog.theme(), b.release(), c.release(), dialog.theme()]).toEqual([
    true,
    "c",
    false,
    true,
    "a",
  ]);
  expect([dialog.themePush("unknown").release(), dialog.theme("unknown")]).toEqual([false, "a"]);
});

test("a hot reload keeps the line, and keeps the last good theme when the new one is broken", () => {
  const { $, files, problems } = rig({ "t.rml": markup() });
  $.dialog.template("t.rml");
  $.dialog.show("Still here");
  files["t.rml"] = markup('<b data-dialog-role="choice"/>'.repeat(9));
  expect($.dialog.hotReload()).toBe(true);
  files["t.rml"] = markup("\n<span>");
  expect([$.dialog.hotReload(), $.dialog.inspect().choiceSlots, $.dialog.fullText()]).toEqual([false, 9, "Still here"]);
  expect(problems()).toEqual(["DIALOG_RML_TAG t.rml:2"]);
});

test("a theme has from 1 to 64 slots", () => {
  const { dialog } = rig().$;
  const accepted = [0, 1, 64, 65, 2.5, Number.NaN].map((choiceSlots) => dialog.themeDefine("t", { choiceSlots }));
  expect(accepted).toEqual([false, true, true, false, false, false]);
});

test("slots copy the author's first choice, numbered, with ids of their own", () => {
  const expanded = prepareMarkup(
    expandChoiceSlots(markup('<b id="mine" class="c{index}" data-dialog-role="choice">{n}</b>'), 2),
  );
  const slots = elementsOf(parseRml(expanded)).filter(({ tag }) => tag === "b");
  expect(slots.map(({ attributes, children }) => [attributes.id, attributes.class, ...children])).toEqual([
    ["r2d-dlg-choice-0", "c0", "1"],
    ["r2d-dlg-choice-1", "c1", "2"],
  ]);
});

test("RML may close any tag itself, and holds entities, CDATA and raw styles", () => {
  const source = "<a><span/>1&nbsp;&#x41;<![CDATA[<&>]]><!-- <b> --><style>a > b { c: '<d>' }</style></a>";
  expect(writeRml(parseRml(source))).toBe("<a><span></span>1\u00a0A&lt;&amp;><style>a > b { c: '<d>' }</style></a>");
});

test("an attribute may compare with <", () => {
  expect(elementsOf(parseRml('<a data-if="n < 8"/>'))[1]?.attributes).toEqual({ "data-if": "n < 8" });
});

test("a theme past the size limit is refused, and one with thousands of faults reports the first", () => {
  const { dialog } = rig().$;
  expect(dialog.validateTheme({ rcss: `p {}${" ".repeat(200_000)}` }).findings).toMatchObject([
    { code: "DIALOG_RCSS_MISSING", message: expect.stringContaining("at most 200000") },
  ]);
  expect(dialog.validateTheme({ rcss: "}".repeat(100_000) }).findings).toHaveLength(200);
});

test.each([
  ["rules", (depth: number) => ({ rcss: `${"@media screen {".repeat(depth)}${"}".repeat(depth)}` }), 20],
  ["tags", (depth: number) => ({ rml: markup("<b>".repeat(depth - 4) + "</b>".repeat(depth - 4)) }), 100],
])("%s nested past the limit are refused", (_, nested, limit) => {
  const { dialog } = rig().$;
  expect(dialog.validateTheme(nested(limit)).findings).toEqual([]);
  expect(dialog.validateTheme(nested(limit + 1)).findings[0]?.message).toContain(`at most ${limit} deep`);
});

test("the default theme that needs no reader is the one that the reader makes of no markup", () => {
  const { theme } = compileTheme("t", {}, () => null);
  expect(writeRml(defaultTheme().body)).toBe(writeRml(theme?.body ?? ""));
});

test("a runtime with no reader refuses a theme, and says what to import", () => {
  const $ = createPlainRuntime();
  $.on("error", () => {});
  expect([$.dialog.themeDefine("t", { rcss: "p {}" }), $.dialog.theme()]).toEqual([false, "default"]);
  expect($.dialog.problems()[0]?.message).toContain("themes.js");
});

test.each([
  ["background: rgba(0,0,0,.9)", "background-color: rgba(0,0,0,.9)"],
  ["color: rgba(1,2,3,255)", "rgba(1,2,3, 1)"],
  ["color: rgba(1,2,3,50%)", "rgba(1,2,3,50%)"],
  ["border: 1px solid #1dp", "border: 1px solid #1dp"],
  ["grid-area: a1dp; top: -2dp", "grid-area: a1dp; top: calc(-2 * var(--dialog-dp))"],
  ["display: block", "display: flow-root"],
  ["position: fixed", "position: absolute"],
  ["decorator: vertical-gradient(#000 rgba(0, 0, 0, 0))", "linear-gradient(to bottom, #000, rgba(0, 0, 0, 0))"],
  ["decorator: image(a.png cover left top)", 'url("a.png"); background-position: left top; background-size: cover'],
  ["decorator: radial-gradient(circle, red, blue)", "background-image: radial-gradient(circle, red, blue)"],
  ["font-effect: outline(1px #000)", "-1px -1px #000, -1px 0 #000"],
  ["font-effect: glow(1px 2px 3px 4px red)", "3px 4px calc(1px + 2px) red"],
  ["transition: opacity 1s", "transition: opacity 1s linear"],
  ["font-family: Noto Sans", 'font-family: "Noto Sans", sans-serif'],
  ["decorator: shader(waves)", "DIALOG_RCSS_UNSUPPORTED"],
  ["nav-up: #other", "DIALOG_RCSS_UNSUPPORTED"],
  ["image-color: red", "DIALOG_RCSS_UNSUPPORTED"],
])("%s", (declaration, translated) => {
  expect(css(`div { ${declaration}; }`)).toContain(translated);
});

test.each([
  ["button:focus { top: 0 }", ":where(.r2d-body) button:focus-within {"],
  [":root { --dialog-bg: red; top: 0 }", ":host { --dialog-bg: red; }\n.r2d-body { top: 0; }"],
  ["@media (max-width: 600dp) { p { top: 0 } }", "@container (max-width: 600px)"],
  ["@media (theme: t) { p { top: 1px } } @media (theme: u) { p { top: 2px } }", /^[^2]*r2d[^2]*1px; }$/],
  [
    "@spritesheet s { src: s.png; o: 0 0 30px 30px; i: 10px 5px 10px 20px } p { decorator: ninepatch(o, i) }",
    '#xywh=0,0,30,30") 5 10 5 10 fill',
  ],
])("%s", (sheet, translated) => {
  expect(css(sheet)).toMatch(translated);
});
