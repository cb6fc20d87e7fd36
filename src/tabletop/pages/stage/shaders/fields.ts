import type { Patch } from "../../../rules/save.ts";
import { ON_MAP } from "./common.ts";
import { ON_GROUND } from "./ground.ts";

export interface FieldLook {
  kind: Patch["kind"];
  /** Whether it rises over the tokens, or lies under them. */
  rises: boolean;
  shader: string;
}

/** Each body gets `p` in cells and the `amount` painted there, from 0 to 1. */
function field(prelude: string, amount: string, body: string): string {
  return `${prelude}
vec4 field(vec2 p, float amount) {${body}}
void main() { finalColor = field(vUV * uCells, ${amount}) * visible(); }`;
}

const SCORCH = field(
  ON_MAP,
  "texture(uLow, vUV).r",
  `
  vec3 rough = grain(p * 0.3);
  float flicker = grain(p * 0.05 + uTime * 0.16).r;
  float burnt = smoothstep(0.2, 0.65, amount + (rough.g - 0.5) * 0.8 * min(amount * 4.0, 1.0));
  float coals = fall(0.0, 0.14, rough.b) * smoothstep(0.3, 0.7, rough.r + flicker - 0.5) * burnt;
  return paint(vec3(0.04, 0.02, 0.01), burnt * 0.88) + light(vec3(1.0, 0.28, 0.03), coals)
    + light(vec3(0.6, 0.2, 0.03), smoothstep(0.0, 0.35, amount) * (0.1 + 0.5 * flicker) * (1.0 - 0.45 * burnt));`,
);

const WATER = field(
  ON_GROUND,
  "texture(uLow, vUV).g",
  `
  vec2 swell = vec2(grain(p * 0.09 + uTime * vec2(0.02, 0.012)).r, grain(p * 0.12 - uTime * vec2(0.014, 0.021)).g) - 0.5;
  float depth = min((amount + (grain(p * 0.13).g - 0.5) * 0.55 * min(amount * 5.0, 1.0) - 0.25) / 0.75, 1.0);
  // Ripples must not fetch colour from under the darkness.
  vec2 bent = vUV + swell * 0.3 * smoothstep(0.0, 0.6, depth) / uCells;
  vec3 bed = ground(mix(vUV, bent, step(0.99, revealed(bent))));
  float web = grain(p * 0.13 + swell * 0.09 + uTime * vec2(0.011, 0.006)).b;
  float fine = grain(p * 0.21 - swell * 0.12 - uTime * vec2(0.008, 0.013)).b;
  float caustics = fall(0.0, 0.2, web) * fall(0.0, 0.6, fine) + 0.35 * fall(0.0, 0.14, fine);
  vec3 color = mix(bed * vec3(0.7, 1.0, 1.1), mix(vec3(0.1, 0.45, 0.5), vec3(0.03, 0.23, 0.39), depth), 0.34 + 0.42 * depth);
  color += vec3(0.45, 0.8, 0.85) * caustics * 0.2 + (swell.x - swell.y) * vec3(0.1, 0.2, 0.24);
  color += smoothstep(0.3, 0.4, swell.x + swell.y) * caustics * 0.5;
  float foam = fall(0.0, 0.3, depth) * smoothstep(0.3, 1.1, sin(depth * 30.0 + uTime * 2.0 + swell.x * 12.0) + fine - 0.2);
  vec4 wetBank = paint(vec3(0.0, 0.02, 0.03), 0.35 * smoothstep(-0.16, 0.0, depth));
  return over(paint(mix(color, vec3(0.86, 0.96, 1.0), foam * 0.5), smoothstep(0.0, 0.05, depth)), wetBank);`,
);

const ICE = field(
  ON_MAP,
  "texture(uLow, vUV).b",
  `
  vec3 wide = grain(p * 0.14);
  vec3 fine = grain(p * 0.41);
  float frost = grain(p * 0.9).g;
  float thickness = amount + ((wide.g - 0.5) * 0.9 + (frost - 0.5) * 0.3) * min(amount * 5.0, 1.0) - 0.26;
  float rime = fall(0.0, 0.35, thickness) * smoothstep(0.3, 0.65, frost);
  float cracks = fall(0.0, 0.06, wide.b) * 0.32 + fall(0.0, 0.07, fine.b) * 0.22 * wide.g;
  vec3 color = mix(vec3(0.3, 0.6, 0.86), vec3(0.76, 0.93, 1.0), wide.r) + cracks - wide.b * 0.16;
  float gleam = smoothstep(0.92, 1.0, sin((p.x + p.y) * 0.8 - uTime * 0.7)) * 0.1;
  float sparkle = specks(p * 5.0, 0.25, 0.12) * (0.5 + 0.5 * sin(uTime * 3.0 + fine.r * 40.0));
  vec4 sheet = paint(mix(color, vec3(0.95, 0.99, 1.0), rime), 0.62 + cracks + rime * 0.25) + light(vec3(1.0), gleam + sparkle);
  return over(sheet * smoothstep(0.0, 0.05, thickness), paint(vec3(0.85, 0.94, 1.0), smoothstep(-0.24, 0.0, thickness) * frost * 0.4));`,
);

const FLAMES = field(
  ON_MAP,
  "0.0",
  `
  vec2 sway = grain(p * 0.13 + vec2(0.0, uTime * 0.11)).rg - 0.5;
  float tongues = grain(p * vec2(0.36, 0.13) + sway * 0.2 + vec2(0.0, uTime * 0.24)).r;
  float licks = grain(p * vec2(0.6, 0.24) - sway * 0.3 + vec2(0.37, uTime * 0.5)).g;
  // Fuel is looked up further down the map, so the flames lean up from it.
  float fuel = texture(uLow, vUV + vec2(sway.x * 0.5, tongues * 1.5 - 0.45) / uCells).r;
  float heat = smoothstep(0.0, 0.95, fuel) * (tongues * 1.35 + licks * 1.0 - 0.42) - 0.24;
  float plume = texture(uLow, vUV + vec2(sway.y, 0.9) / uCells).r;
  vec4 smoke = paint(vec3(0.07, 0.06, 0.06), plume * smoothstep(0.4, 0.75, sway.x + 0.5) * 0.5);
  float embers = specks(p * 4.0 + sway * 2.5 + vec2(0.0, uTime * 4.0), 0.22, 0.15) * smoothstep(0.05, 0.4, plume + fuel);
  float body = smoothstep(0.0, 0.25, heat);
  return over(vec4(flameColor(heat * 1.1) * body, body * 0.75), smoke) + light(vec3(1.0, 0.6, 0.15), embers * 1.4);`,
);

const FOG = field(
  ON_MAP,
  "texture(uHigh, vUV).r",
  `
  vec2 curl = grain(p * 0.03 + uTime * vec2(0.004, -0.002)).rg - 0.5;
  float banks = grain(p * 0.045 + curl * 0.16 - uTime * vec2(0.007, 0.001)).r;
  float wisps = grain(p * vec2(0.07, 0.11) - curl * 0.2 - uTime * vec2(0.017, -0.003)).g;
  float density = smoothstep(0.0, 1.0, amount * (banks * 1.35 + wisps * 0.7 - 0.3));
  return paint(mix(vec3(0.58, 0.64, 0.72), vec3(0.9, 0.93, 0.96), wisps), density * 0.85);`,
);

const RAIN = field(
  `${ON_MAP}
float streaks(vec2 p, float scale, float speed) {
  vec2 q = vec2((p.x + p.y * 0.22) * scale, p.y * scale * 0.11);
  q.y += chance(vec2(floor(q.x), 3.0)).x * 9.0 - uTime * speed;
  float along = fract(q.y);
  float width = max(0.07, uPixel * scale);
  return step(chance(floor(q)).y, 0.5) * fall(0.0, width, abs(fract(q.x) - 0.5)) * smoothstep(0.45, 0.95, along) * fall(0.95, 1.0, along);
}`,
  "texture(uHigh, vUV).g",
  `
  vec2 square = floor(p * 1.7);
  float beat = uTime * 1.3 + chance(square).x * 7.0;
  float age = fract(beat);
  float away = length(fract(p * 1.7) - 0.3 - 0.4 * chance(square + floor(beat)));
  float splash = fall(0.0, 0.02 + uPixel, abs(away - age * 0.27)) * (1.0 - age);
  float drops = streaks(p, 6.0, 4.2) * 0.55 + streaks(p + 5.3, 10.0, 5.0) * 0.3 + splash * 0.4;
  float gust = 0.6 + 0.8 * grain(p * 0.03 + uTime * vec2(0.03, -0.04)).r;
  return over(paint(vec3(0.8, 0.88, 1.0), drops * gust), paint(vec3(0.04, 0.08, 0.15), 0.32)) * smoothstep(0.05, 0.6, amount);`,
);

const GLOOM = field(
  ON_MAP,
  "0.0",
  `
  vec2 curl = grain(p * 0.1 + uTime * 0.014).rg - 0.5;
  float wisps = grain(p * 0.17 + curl * 0.4 - uTime * 0.018).r;
  float depth = texture(uHigh, vUV + curl * 1.2 / uCells).b * (0.2 + wisps * 1.6);
  float rim = smoothstep(0.05, 0.3, depth) * fall(0.3, 0.65, depth);
  return paint(vec3(0.015, 0.0, 0.04), smoothstep(0.02, 0.6, depth) * 0.94)
    + light(vec3(0.3, 0.1, 0.5), rim * wisps * 0.5 + fall(0.0, 0.05, abs(wisps - 0.5)) * depth * 0.22);`,
);

/** How far past its patches a look may reach, in cells. */
export const FIELD_SPILL = 1;

/** From the lowest up. */
export const FIELD_LOOKS: FieldLook[] = [
  { kind: "fire", rises: false, shader: SCORCH },
  { kind: "water", rises: false, shader: WATER },
  { kind: "ice", rises: false, shader: ICE },
  { kind: "fire", rises: true, shader: FLAMES },
  { kind: "fog", rises: true, shader: FOG },
  { kind: "rain", rises: true, shader: RAIN },
  { kind: "gloom", rises: true, shader: GLOOM },
];
