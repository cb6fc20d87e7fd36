// The library's public surface. A name may be added here, and never changed or taken away.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as browser from "./browser.ts";
import * as plainPage from "./bundles/narrative.ts";
import * as themedPage from "./bundles/themes.ts";
import { packagePath } from "./hosts/disk.ts";
import * as index from "./index.ts";
import * as ink from "./ink.ts";
import * as node from "./node.ts";

const words = (text: string): string[] => text.trim().split(/\s+/).sort();
const source = (path: string): string => readFileSync(packagePath(path), "utf8");

const HEADLESS = "ManualClock createRuntime expandChoiceSlots prepareMarkup";

test.each([
  ["storyhall/narrative", index, HEADLESS],
  ["storyhall/narrative in Node", node, HEADLESS],
  ["storyhall/narrative/browser", browser, "createBrowserRuntime"],
  ["storyhall/narrative/ink", ink, "ink"],
  ["narrative.js", plainPage, "ManualClock createBrowserRuntime createRuntime"],
  ["themes.js", themedPage, `${HEADLESS} createBrowserRuntime`],
])("the values of %s", (_, module, names) => {
  expect(Object.keys(module).sort()).toEqual(words(names));
});

test.each([
  [
    "index.ts",
    `Actor BacklogEntry Beat CameraHost Choice Clock CutsceneStep DialogDefinition DialogNode FileHost Finding FlagValue
    InputHost Instruction LineOptions NarrativeEvents ResourceHost Runtime RuntimeOptions SaveOptions SavedState Scenery
    Script SoundHost Speaker ThemeSpec TimelineDefinition`,
  ],
  ["browser.ts", "BrowserOptions BrowserRuntime"],
])("the types of %s", (file, names) => {
  const exported = source(`src/narrative/${file}`).matchAll(/^export (?:type \{([^}]*)|\{ type (\w+))/gm);
  expect([...exported].flatMap(([, list, one]) => (list ?? one)?.match(/\w+/g) ?? []).sort()).toEqual(words(names));
});

const PARTS = {
  dialog: `action auto autoDelay backlog backlogClear backlogOpen canRollback choiceFocus choices choose chooseByText
    close define definition expandChoiceSlots expression flag focusChoice fullText hardLock has hotReload i18nStats
    inspect isOpen isRead isTyping lineId list localize lockHeld markRead next node off on page pageCount play portrait
    portraitSlot prefetch prefetchInfo prepareMarkup problems releaseLock remove restore retranslate rollback saveState
    show skip skipRead speaker speakerId speakerIds speakerName speed stopVoice template text theme themeDefine
    themePush themes unreadCount validateTheme vars visibleChoices voice voiceInfo voiceVolume worldMode`,
  story: `actor actors advance auto check choose compile flags last_line locked parse play position resetFlags running set
    stop waitingChoice`,
  timeline: `auto choices choose chooseByText current define emit ended goto has hero lines list location markers next
    off on play pose remove running skip skipAll skippedMarkers speed state stop`,
  cutscene: `blocking define describe duration has letterbox names off on play progress remove running runningName skip
    state stop`,
  devtools: "inspect isOpen narrative sections select toggle",
  input: `down hardLocked lock locked locks mouseDown mousePressed mouseReleased pressed rawDown rawMouseDown
    rawMousePressed rawMouseReleased rawPressed rawReleased released`,
  i18n: "add dictionary fallback lang languages lookup source t",
};

test("the members of a runtime", () => {
  const own = "camera changeScene dispose fs off on resource scenery sound volume";
  expect(Object.keys(index.createRuntime()).sort()).toEqual(words(`${own} ${Object.keys(PARTS).join(" ")}`));
});

test.each(Object.entries(PARTS))("the members of the part %s, which the manual lists", (name, members) => {
  const part: object = Reflect.get(index.createRuntime(), name);
  const found = [...Object.keys(part), ...Object.getOwnPropertyNames(Object.getPrototypeOf(part))];
  expect(found.filter((member) => member !== "constructor").sort()).toEqual(words(members));
  const section = source("docs/narrative-api.md").split(`## \`$.${name}\`\n`)[1]?.split("\n## ")[0] ?? "";
  const listed = new Set(section.match(/`[^`\n]+`/g)?.flatMap((code) => code.match(/\w+/g) ?? []));
  expect(words(members).filter((member) => !listed.has(member))).toEqual([]);
});
