import { element } from "../view/dom.ts";
import { button } from "./button.ts";
import { INSTANT_SPEED, type NovelGame } from "./game.ts";

const SLIDERS = {
  textSize: { min: 0.8, max: 1.4, step: 0.1 },
  speed: { min: 10, max: INSTANT_SPEED, step: 5 },
  autoDelay: { min: 0.2, max: 5, step: 0.2 },
  volume: { min: 0, max: 1, step: 0.05 },
  voiceVolume: { min: 0, max: 1, step: 0.05 },
};

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

function slider(game: NovelGame, key: keyof typeof SLIDERS): HTMLElement {
  const { min, max } = SLIDERS[key];
  const input = Object.assign(element("input", ""), { type: "range" }, SLIDERS[key]);
  const reading = element("span", "reading");
  reading.setAttribute("aria-hidden", "true");
  const written = (value: number): string => {
    const lang = game.interfaceLanguage();
    if (key === "speed") return value === INSTANT_SPEED ? game.say("instant") : `${value} ${game.say("perSecond")}`;
    return value.toLocaleString(lang, key === "autoDelay" ? { style: "unit", unit: "second" } : { style: "percent" });
  };
  const draw = (): void => {
    input.style.setProperty("--share", `${(100 * (input.valueAsNumber - min)) / (max - min)}%`);
    reading.textContent = written(input.valueAsNumber);
    input.setAttribute("aria-valuetext", reading.textContent);
  };
  input.value = String(game.preferences[key]);
  input.oninput = () => {
    draw();
    game.prefer({ [key]: input.valueAsNumber });
  };
  draw();
  return element("label", "row", element("span", "", game.say(key)), reading, input);
}

/** `redraw` is called when the whole page has to change, as for another language. */
export function preferencesForm(game: NovelGame, redraw: () => void): HTMLElement {
  const { $, preferences, say } = game;
  const pick = (key: "lang" | "theme", current: string, values: string[], nameOf: (value: string) => string) => {
    if (values.length < 2) return "";
    const buttons = values.map((value) => {
      const option = button(nameOf(value), () => {
        game.prefer({ [key]: value });
        redraw();
      });
      option.setAttribute("aria-pressed", String(value === current));
      return option;
    });
    const group = element("div", "row", element("span", "", say(key)), element("span", "options", ...buttons));
    return Object.assign(group, { role: "group", ariaLabel: say(key) });
  };
  const toggle = (key: "skipUnread" | "speech"): HTMLElement => {
    const input = Object.assign(element("input", ""), { type: "checkbox", checked: preferences[key] });
    input.onchange = () => game.prefer({ [key]: input.checked });
    return element("label", "row", element("span", "", say(key)), input);
  };
  return element(
    "div",
    "preferences",
    pick("lang", $.i18n.lang(), game.languages(), languageName),
    pick("theme", game.theme(), game.themes(), (name) => (name === "default" ? say("usualTheme") : name)),
    ...(["textSize", "speed", "autoDelay", "volume", "voiceVolume"] as const).map((key) => slider(game, key)),
    toggle("speech"),
    toggle("skipUnread"),
  );
}
