// What Inky's page makes of a story's HTML and tags.
import { expect, test } from "vitest";
import { rig, throughJson } from "../testing/rig.ts";
import { readHtml } from "./html.ts";

function playing(source: string) {
  const made = rig({ "a.ink": source });
  made.$.dialog.speed(0);
  made.$.story.play("a.ink");
  const sounds = () => [...made.sounding].map(({ src, loop }) => (loop ? `${src} looped` : src));
  const pictures = () => [made.$.scenery().image, ...made.$.scenery().figures.map(({ src }) => src)];
  return { ...made, sounds, pictures };
}

test.each([
  ["I did <i>not</i> take it.", "I did |italic:not| take it."],
  ["<B>All <EM class='x'>of</em></B> it", "bold:All |bold,italic:of| it"],
  ["<i>a <em>b</em> c</i></i> d", "italic:a |italic:b|italic: c| d"],
  ["An <strong>open tag", "An |bold:open tag"],
  ["<br>One <br/> two<br>", "One\ntwo"],
  ["<h1>Title</h1><p><span style='x'>Text</span></p>", "bold:Title|\n|Text"],
  ["&laquo;Caf&eacute;&raquo;&nbsp;&mdash; &#x41;&#66; &amp;lt;", "«Café»\u00a0— AB &lt;"],
])("%s is drawn as Inky draws it", (html, drawn) => {
  const phrases = readHtml(html).phrases.map(({ text, styles }) => (styles.length > 0 ? `${styles}:${text}` : text));
  expect(phrases.join("|")).toBe(drawn);
});

test.each([
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  '<a href="javascript:alert(1)">here</a>',
  '<a href="java&Tab;script:alert(1)">here</a>',
  "1 < 2, a <b and c> d, <3, <constructor>",
  "Q&A; &constructor; &#99999999; [b]{x}\\",
])("%s stays text", (text) => {
  expect(readHtml(text)).toEqual({ text, phrases: [{ text, styles: [] }], links: [] });
});

test("a link keeps its words, and an escaped tag is not read", () => {
  expect(readHtml('See <a href="https://a.test/?b=1&amp;c">my <b>site</b></a>, &lt;i&gt;.')).toMatchObject({
    text: "See my site, <i>.",
    links: [{ address: "https://a.test/?b=1&c", label: "my site" }],
  });
});

test("lines and options reach a game without their tags, and a line that is only a break is passed over", () => {
  const { $, said, readOn } = playing("<i>One</i>\n<br>\n&nbsp;\nTwo\n* <b>Go</b> on\n- -> END");
  readOn();
  expect($.dialog.chooseByText("Go on")).toBe(true);
  expect(said).toEqual(["One", "Two", "Go on"]);
});

test("a loop lasts until the next one, a clip until the next clip, and a rollback or a load brings the loop back", () => {
  const source = "A # AUDIOLOOP: rain.wav # Audio: a.wav\nB # audio: b.wav\nC # AudioLoop:\n# AUDIO: off\nD";
  const { $, sounds } = playing(source);
  expect(sounds()).toEqual(["rain.wav looped", "a.wav"]);
  $.dialog.next();
  expect(sounds()).toEqual(["rain.wav looped", "b.wav"]);
  const save = throughJson($.dialog.saveState());
  $.dialog.next();
  $.dialog.next();
  expect(sounds()).toEqual([]);
  $.dialog.rollback();
  $.dialog.rollback();
  expect(sounds()).toEqual(["rain.wav looped"]);
  const later = playing(source.replace("# Audio: a.wav", ""));
  later.$.dialog.restore(save);
  expect(later.sounds()).toEqual(["rain.wav looped"]);
});

test("a skip starts the loop and no clip", () => {
  const { $, played } = playing("A\nB # AUDIO: a.wav # AUDIOLOOP: rain.wav\nC\n* [Go] -> END");
  $.dialog.skip();
  expect(played).toEqual(["rain.wav"]);
});

test("a picture fills a bare stage, stands in front of a background, and goes with CLEAR", () => {
  const { $, pictures } = playing(
    "A # IMAGE: a.png\nB # IMAGE: b.png # BACKGROUND: sea.png\nC # clear\nD # CLEAR # IMAGE: d.png\nE # BACKGROUND: off",
  );
  const seen = [pictures()];
  const saves = [];
  while (seen.length < 5) {
    $.dialog.next();
    seen.push(pictures());
    saves.push(throughJson($.dialog.saveState()));
  }
  expect(seen).toEqual([["a.png"], ["sea.png", "b.png"], ["sea.png"], ["sea.png", "d.png"], [null]]);
  $.dialog.rollback();
  expect(pictures()).toEqual(["sea.png", "d.png"]);
  $.dialog.restore(saves[0]);
  expect(pictures()).toEqual(["sea.png", "b.png"]);
  $.dialog.next();
  expect(pictures()).toEqual(["sea.png"]);
});

test.each([
  ["a picture", "# IMAGE: end.png"],
  ["a link", "# LINK: https:\\/\\/a.test"],
])("%s after the last words waits for the reader", (_, tag) => {
  const { $ } = playing(`Bye.\n* [Go]\n- ${tag}\n-> END`);
  $.dialog.choose(0);
  expect([$.dialog.isOpen(), $.dialog.fullText()]).toEqual([true, ""]);
  $.dialog.next();
  expect($.story.running()).toBe(false);
});

test("CLEAR takes the last line from under a menu", () => {
  const { $ } = playing("Old.\n* [Go]\n- # CLEAR\n* [On] -> END");
  $.dialog.choose(0);
  expect([$.dialog.fullText(), $.dialog.choices().length]).toEqual(["", 1]);
});

test("RESTART begins again with the first values, every option and a bare stage", () => {
  const { $, sounds } = playing(
    "VAR n = 0\nAt {n}.\n* [Go]\n- ~ n++\nEnd. # AUDIOLOOP: a.wav\n* [Again] # restart\n-> END",
  );
  $.dialog.choose(0);
  $.dialog.choose(0);
  expect([$.dialog.fullText(), $.dialog.choices()[0]?.text, $.story.flags.n, sounds()]).toEqual(["At 0.", "Go", 0, []]);
});

test("an unclickable option is not among those that can be taken", () => {
  const { $ } = playing("Well?\n* [Locked # UNCLICKABLE] No.\n* [Open] Yes.\n- -> END");
  expect($.dialog.choices()).toEqual([{ index: 0, text: "Open", to: null }]);
  $.dialog.choose(0);
  expect($.dialog.fullText()).toBe("Yes.");
});
