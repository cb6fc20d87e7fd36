const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const INK = "#0b0d15";

const scaleOf = (camera) => (camera.zoom * innerHeight) / 720;
/** The same scatter in every frame, from 0 to 1. */
const noise = (seed) => Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;
const repeat = (count, shape) => Array.from({ length: count }, (_, index) => shape(index)).join("");
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const oval = (x, y, wide, tall = wide) => `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0`;
const arch = (half, height) => `M${-half} 0v${-height}a${half} ${half} 0 0 1 ${2 * half} 0V0z`;

const STARS = new Path2D(repeat(160, (n) => oval(noise(n) * 2600 - 1300, -170 - noise(n + 0.3) * 330, 0.5 + noise(n + 0.6))));
const TOWN = new Path2D(
  repeat(44, (n) => `M${n * 70 - 1500} 0v${-190 - noise(n) * 70}l36 ${-26 - noise(n + 0.5) ** 4 * 110} 36 ${26 + noise(n + 0.5) ** 4 * 110}V0z`),
);
const WINDOWS = new Path2D(repeat(22, (n) => box(n * 140 - 1468, -205 - noise(2 * n) * 50, 7, 11)));
const WALL = new Path2D(box(-1500, -150, 4000, 150) + repeat(58, (n) => box(n * 70 - 1500, -176, 42, 27)));
const STONES = new Path2D(
  repeat(600, (n) => (noise(n) < 0.5 ? "" : box((n % 100) * 40 - 1500 + ((n / 100) & 1) * 20, -146 + Math.floor(n / 100) * 24, 36, 20))),
);
const COBBLES = new Path2D(
  repeat(900, (n) => {
    const row = Math.floor(n / 100);
    return oval(((n % 100) - 40 + noise(n) * 0.3) * (34 + row * 5), 7 + row * (10 + row * 1.9), 14 + row * 2.2, 3.4 + row * 1.4);
  }),
);
const HILLS = new Path2D(repeat(12, (n) => oval(n * 310 - 1300, -20, 300, 70 + noise(n) * 70)));
const RIPPLES = new Path2D(repeat(90, (n) => box(noise(n) * 2600 - 900, -56 + noise(n + 0.4) * 44, 20 + noise(n + 0.7) * 40, 1.5)));
const POPLARS = new Path2D(repeat(8, (n) => oval(1120 + n * 230, -130, 24, 90 + noise(n) * 24) + box(1116 + n * 230, -60, 8, 60)));

export function toScreen(camera, x, y) {
  return { x: innerWidth / 2 + (x - camera.x) * scaleOf(camera), y: innerHeight * 0.66 + y * scaleOf(camera) };
}

function fill(color, path) {
  pen.fillStyle = color;
  pen.fill(typeof path === "string" ? new Path2D(path) : path);
}

function glow(x, y, radius, color) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${color}80`);
  light.addColorStop(0.35, `${color}26`);
  light.addColorStop(1, `${color}00`);
  fill(light, box(x - radius, y - radius, 2 * radius, 2 * radius));
}

/** What is far away moves less with the camera. */
function layer(camera, nearness, x = 0) {
  const origin = toScreen({ ...camera, x: camera.x * nearness }, x, 0);
  pen.setTransform(scaleOf(camera), 0, 0, scaleOf(camera), origin.x, origin.y);
}

function tower(open) {
  fill("#2b3555", box(-120, -290, 240, 290) + box(-134, -306, 268, 22));
  fill("#151a2e", "M-150 -304L0 -410l150 106zM-1 -450h3v44h-3z");
  fill("#9c3b35", "M2 -450l44 9 -44 10z");
  fill("#ffd98a", "M-11 -232v-26a11 11 0 0 1 22 0v26z");
  fill("#3b476d", arch(84, 116));
  fill(open ? "#f4c878" : "#4a2e1b", arch(70, 116));
  if (open) glow(0, -70, 260, "#ffd98a");
  else fill("#22150d", repeat(5, (n) => box(n * 23 - 47, -186 + (n - 2) ** 2 * 4.4, 2, 186 - (n - 2) ** 2 * 4.4)) + box(-70, -122, 140, 7) + box(-70, -42, 140, 7));
}

function lantern(x, now) {
  glow(x, -168, 210 + 6 * Math.sin(now / 170 + x), "#ffd98a");
  fill(INK, `${box(x - 3, -156, 6, 158)}${box(x - 8, -26, 16, 30)}M${x - 17} -182l17 -17 17 17z${box(x - 9, -157, 18, 5)}`);
  fill("#ffe9b5", `M${x - 13} -182h26l-6 26h-14z`);
}

function figure({ name, x, color, facing, clip }, now) {
  const stride = 11 * Math.sin(x / 11);
  pen.save();
  pen.translate(x, 14);
  pen.scale(facing === "left" ? -1 : 1, 1);
  fill("#0007", oval(0, 0, 32, 5));
  fill(INK, `M-9 -34h9L${stride - 2} -5h9v5h-17zM2 -34h9L${9 - stride} -5h9v5h-17z`);
  fill(color, "M-25 -26q2 -52 15 -72h20q14 22 13 72q-24 8 -48 0z");
  fill("#0003", "M-25 -26q2 -52 15 -72h5q-8 30 -5 76z");
  fill("#3d2617", box(-18, -62, 38, 5));
  fill("#f0cdaa", `${oval(2, -109, 12, 13)}M13 -111l5 6 -6 2z`);
  fill(INK, oval(8, -112, 1.4));
  if (name === "keeper") {
    fill("#e8e4da", "M-6 -106q10 5 20 3q0 16 -8 20q-11 -6 -12 -23z");
    fill("#aab4c4", "M-18 -115l8 -5q2 -14 12 -14t12 14l8 5zM30 -160l4 -22 4 22 10 -4v16h-18z");
    fill("#5a3b22", box(32, -150, 4, 150));
  } else {
    fill("#6b3a22", "M14 -115q-4 -13 -16 -10q-14 5 -10 24q8 0 9 -13z");
    fill("#9c3b35", "M-11 -100q12 6 23 1v7q-10 4 -18 1l-20 16 -4 -7z");
  }
  const [handX, handY] = clip === "wave" ? [24 + 8 * Math.sin(now / 120), -116] : name === "keeper" ? [33, -72] : [8 - stride / 2, -54];
  Object.assign(pen, { strokeStyle: color, lineWidth: 10, lineCap: "round" });
  pen.stroke(new Path2D(`M2 -86L${handX} ${handY}`));
  fill("#f0cdaa", oval(handX + 1, handY, 5));
  pen.restore();
}

function sky(top, horizon) {
  const shades = pen.createLinearGradient(0, 0, 0, innerHeight * 0.66);
  shades.addColorStop(0, top);
  shades.addColorStop(1, horizon);
  fill(shades, box(0, 0, innerWidth, innerHeight));
}

function courtyard(camera, now) {
  sky("#0b1022", "#4b5586");
  layer(camera, 0.05);
  fill("#dfe6ffb0", STARS);
  glow(60, -340, 150, "#c8d4ff");
  fill("#f3ecdc", oval(60, -340, 26));
  layer(camera, 0.4);
  fill("#171d36", TOWN);
  fill("#e2b25ab0", WINDOWS);
  layer(camera, 1);
  fill("#212944", WALL);
  fill("#29324f", STONES);
  fill("#11141f", box(-1500, 0, 4000, 900));
  fill("#1c2133", COBBLES);
  for (const x of [-240, 140, 560, 960]) lantern(x, now);
}

function road(camera, gate) {
  sky("#27305c", "#f0b58a");
  layer(camera, 0.05);
  glow(190, -150, 320, "#ffe2a8");
  fill("#fff1cf", oval(190, -150, 34));
  layer(camera, 0.3);
  fill("#6a6288", HILLS);
  fill("#b7a3ac", box(-1500, -62, 4000, 62));
  fill("#ffe9c4a0", RIPPLES);
  layer(camera, 1);
  fill("#232c3a", POPLARS);
  fill("#212944", box(-1500, -150, 1500 + gate.x, 150));
  fill("#1f2a2c", box(-1500, -8, 4500, 900));
  fill("#4a423f", box(-1500, 2, 4500, 44));
}

export function draw(camera, people, gate, { open, outside }, now) {
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  if (outside) road(camera, gate);
  else courtyard(camera, now);
  layer(camera, 1, gate.x);
  tower(open);
  layer(camera, 1);
  for (const body of people) figure(body, now);
}
