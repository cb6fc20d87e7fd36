// A tiny game that owns its world and its camera, and lends them to the narrative runtime.
import { draw, toScreen } from "./draw.js";
import { createBrowserRuntime } from "./storyhall/narrative.js";

function person(name, x, color) {
  const body = { name, x, y: 0, vx: 0, color, facing: "right", clip: "idle", patrols: false };
  return Object.assign(body, {
    face: (facing) => Object.assign(body, { facing }),
    anim: (clip) => Object.assign(body, { clip }),
    ai: (patrols) => Object.assign(body, { patrols }),
  });
}

const player = person("player", 0, "#e2b25a");
const keeper = person("keeper", 420, "#7fa6c9");
const gate = { x: 760, y: 0 };
const camera = { x: 0, zoom: 1, target: player, targetZoom: 1, ms: 300 };

const lang = navigator.language.startsWith("ru") ? "ru" : "en";
const $ = createBrowserRuntime(document.getElementById("game"), {
  lang,
  // Closing a dialog drops the rest of its script, and a skip carries it out. A menu cannot be skipped.
  onEscape: () => ($.dialog.choices().length > 0 ? $.dialog.close() : $.dialog.skip()),
  camera: {
    focus: (target, { ms, zoom = 1.3 }) => Object.assign(camera, { target, targetZoom: zoom, ms }),
    restore: (ms) => Object.assign(camera, { target: player, targetZoom: 1, ms }),
    toScreen: ({ x }) => toScreen(camera, x, -150),
  },
});

for (const [name, actor] of Object.entries({ player, keeper, gate })) $.story.actor(name, actor);
$.i18n.source("en");
$.i18n.add("ru", await (await fetch("i18n/ru.json")).json());
$.dialog.hardLock(true);
$.devtools.select(player);
const objective = document.getElementById("objective");
$.on("story:objective", ({ text }) => {
  objective.textContent = text;
});
objective.textContent = $.i18n.t("Talk to the keeper");
document.documentElement.lang = lang;
document.querySelector("h1").textContent = $.i18n.t("The Courtyard");
document.getElementById("help").textContent = $.i18n.t("← → walk · E talk · F2 inspector");

const canTalk = () => !$.input.locked() && !$.story.check("outside") && Math.abs(keeper.x - player.x) < 300;
// The keeper takes up his round again however the talk ends, Escape at its menu included.
const talk = () => canTalk() && $.story.play("gate.scene", { done: () => keeper.ai(!$.story.check("open")) });

const pad = document.getElementById("pad");
const held = { left: false, right: false };
for (const [way, name] of Object.entries({ left: "Walk left", right: "Walk right" })) {
  const button = Object.assign(document.getElementById(way), { ariaLabel: $.i18n.t(name) });
  button.onpointerdown = () => Object.assign(held, { [way]: true });
  // A finger that lifts, or is taken over by the system, also leaves.
  button.onpointerup = button.onpointerleave = () => Object.assign(held, { [way]: false });
}
const talkButton = Object.assign(document.getElementById("talk"), { textContent: $.i18n.t("Talk"), onclick: talk });
pad.oncontextmenu = (event) => event.preventDefault();

$.cutscene.define("arrival", [
  { take: "input", letterbox: 0.1, ms: 300 },
  { camera: { at: "keeper", zoom: 1.4, ms: 900 }, skip: true },
  { say: "Somebody is still awake at the gate.", ms: 2500, skip: true },
  { walk: "player", to: 240, camera: "restore", skip: true },
  { give: "input", do: () => keeper.ai(true) },
]);
$.cutscene.play("arrival");

let last = performance.now();
function frame(now) {
  const ms = Math.min(50, Math.max(0, now - last));
  last = now;
  pad.hidden = $.input.locked();
  if (pad.hidden) Object.assign(held, { left: false, right: false });
  talkButton.disabled = !canTalk();
  // No check for a dialog here: under the hard lock these reads are simply false.
  const going = (way) => $.input.down(way) || held[way];
  player.vx = 0.22 * (going("right") - going("left"));
  player.x = Math.min($.story.check("open") ? 1500 : gate.x - 90, Math.max(-200, player.x + player.vx * ms));
  const outside = $.story.check("outside");
  if (outside ? player.x < gate.x : player.x > gate.x) $.story.play("road.scene");
  if (player.vx) player.face(player.vx < 0 ? "left" : "right");
  if ($.input.pressed("e")) talk();
  if ($.input.rawPressed("space") || $.input.rawPressed("escape")) $.cutscene.skip();
  if (keeper.patrols) {
    if (Math.abs(keeper.x - 420) > 50) keeper.face(keeper.x < 420 ? "right" : "left");
    keeper.x += (keeper.facing === "left" ? -0.03 : 0.03) * ms;
  }
  const ease = Math.min(1, (3 * ms) / (camera.ms || 1));
  camera.x += (camera.target.x - camera.x) * ease;
  camera.zoom += (camera.targetZoom - camera.zoom) * ease;
  draw(camera, outside ? [player] : [keeper, player], gate, { open: $.story.check("open"), outside }, now);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

// For the browser's console.
Object.assign(globalThis, { $, world: { player, keeper, gate, camera } });
