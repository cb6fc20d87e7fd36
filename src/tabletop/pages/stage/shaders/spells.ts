import type { Cast } from "../../../rules/events.ts";
import { PRELUDE } from "./common.ts";

/** How many of its radii a spell's sheet reaches from the middle. */
export const SPELL_REACH = 4;

/** Each body gets `p` in radii from the target, its distance `r` and angle `a`, and `t` from 0 to 1. */
function spell(ms: number, body: string): { ms: number; shader: string } {
  const shader = `${PRELUDE}
uniform float uAge;
uniform float uSeed;
uniform float uStrength;

float rush(float t, float span) { return 1.0 - pow(1.0 - min(t / span, 1.0), 3.0); }
float ring(float r, float at, float width) { return fall(0.0, width, abs(r - at)); }
float zigzag(float along, float salt) {
  return mix(chance(vec2(floor(along), salt)).x, chance(vec2(floor(along) + 1.0, salt)).x, fract(along)) - 0.5;
}
float bolt(vec2 p, float salt, float span) {
  float stray = (zigzag(p.y * 1.7, salt) * 0.8 + zigzag(p.y * 6.0, salt + 1.0) * 0.22 + zigzag(p.y * 17.0, salt + 2.0) * 0.07) * min(abs(p.y) * 1.5, 1.0);
  return 0.04 / (length(vec2(p.x - stray, max(p.y, 0.0))) + 0.008) * fall(span * 0.6, span, -p.y);
}
vec2 turned(vec2 p, float by) { return vec2(p.x * cos(by) - p.y * sin(by), p.x * sin(by) + p.y * cos(by)); }

vec4 conjure(vec2 p, float r, float a, float t) {${body}}

void main() {
  vec2 p = (vUV * 2.0 - 1.0) * ${SPELL_REACH}.0;
  float r = length(p);
  finalColor = conjure(p, r, atan(p.y, p.x + 0.00001) / 6.2831853, uAge) * fall(3.2, ${SPELL_REACH}.0, r) * uStrength;
}`;
  return { ms, shader };
}

export const SPELL_LOOKS: Record<Cast["kind"], { ms: number; shader: string }> = {
  lightning: spell(
    1300,
    `
  float salt = uSeed * 50.0 + floor(t * 4.0) * 7.0;
  float power = fall(0.45, 0.9, t) * (1.0 - 0.55 * fract(t * 4.0));
  float arcs = bolt(p, salt, 4.0) + 0.4 * bolt(turned(p, 0.3), salt + 11.0, 3.0);
  for (int index = 1; index < 6; index++) arcs += 0.22 * bolt(turned(p, float(index) * 1.05 + uSeed) * 1.6, salt + float(index) * 5.0, 2.0 * rush(t, 0.25));
  vec4 scorch = paint(vec3(0.02), fall(0.1, 0.7, r + grain(p * 0.4).r * 0.3) * fall(0.5, 1.0, t) * 0.7);
  return scorch + light(vec3(0.42, 0.56, 1.0), (arcs + 0.5 * fall(0.0, 3.5, r) * fall(0.0, 0.3, t)) * power)
    + light(vec3(0.7, 0.85, 1.0), ring(r, 1.4 * rush(t, 0.6), 0.12) * grain(p * 0.35).r * fall(0.0, 0.5, t));`,
  ),
  ray: spell(
    2800,
    `
  float open = rush(t, 0.25) * fall(0.65, 1.0, t);
  float width = (0.85 + p.y * 0.1) * open + 0.001;
  float shafts = grain(vec2(p.x / width * 0.22 + uSeed, t * 0.25 + p.y * 0.006)).r;
  float column = fall(0.35, 1.05, length(vec2(p.x, max(p.y, 0.0) * 1.5)) / width) * (0.15 + shafts * shafts * 2.0) * fall(1.0, 4.0, -p.y);
  float crown = pow(grain(vec2(a * 2.0, t * 0.15 + uSeed)).g, 3.0) * fall(0.3, 2.0, r) * 2.2;
  float halo = ring(r, open, 0.03) + ring(r, 0.84 * open, 0.045) * step(0.4, fract((a + t * 0.12) * 28.0)) * 0.8;
  float motes = specks(p * 4.5 + vec2(sin(p.y * 2.0) * 0.3, t * 7.0), 0.4, 0.15) * fall(0.6, 1.3, abs(p.x)) * fall(0.2, 1.0, p.y);
  return light(vec3(1.0, 0.83, 0.45), (column + crown + halo + fall(0.0, 1.1, r) * 0.4) * open) + light(vec3(1.0), motes * open);`,
  ),
  poison: spell(
    4200,
    `
  float size = 0.3 + 1.3 * rush(t, 0.35);
  vec2 q = turned(p, t * 0.9 - r * 0.3) / size;
  vec2 curl = grain(q * 0.13 + uSeed + t * 0.12).rg - 0.5;
  float billow = grain(q * 0.2 + curl * 0.22 - t * 0.1).r;
  float lit = billow - grain(q * 0.2 + curl * 0.22 - t * 0.1 + 0.015).r;
  float density = smoothstep(0.0, 0.4, 0.5 - r / size + billow * 1.15 - smoothstep(0.55, 1.0, t) * 1.3) * fall(0.85, 1.0, t);
  // Violet in the hollows, so that the cloud stands out over grass too.
  float height = billow + lit * 2.6 + 0.25 * fall(0.0, 1.0, r / size);
  vec3 color = mix(vec3(0.17, 0.06, 0.24), vec3(0.36, 0.6, 0.08), smoothstep(0.2, 0.55, height));
  color = mix(color, vec3(0.85, 1.0, 0.35), smoothstep(0.5, 1.05, height));
  float bubble = specks(p * 3.5 + vec2(0.0, t * 4.0), 0.35, 0.2);
  return paint(color, density * 0.92)
    + light(vec3(0.6, 1.0, 0.3), ring(bubble, 0.3, 0.25) * density * 0.5 + fall(0.4, 1.6, r / size) * fall(0.3, 0.9, t) * 0.12);`,
  ),
  explosion: spell(
    2000,
    `
  float size = 0.1 + 1.25 * rush(t, 0.3) + t * 0.25;
  vec2 q = p / size;
  vec2 curl = grain(q * 0.16 + uSeed + t * 0.1).rg - 0.5;
  float billow = grain(q * 0.24 + curl * 0.16 + vec2(uSeed, t * 0.12)).r;
  float body = 0.5 - r / size + billow * 0.95;
  float heat = body * 1.25 + 0.4 - t * 2.1 + (billow - 0.5) * 0.9;
  vec4 ball = paint(mix(vec3(0.16, 0.14, 0.13) * (0.4 + billow), flameColor(heat), smoothstep(-0.08, 0.12, heat)), smoothstep(0.0, 0.16 + t * 0.4, body) * fall(0.55, 1.0, t));
  vec2 luck = chance(vec2(floor(a * 70.0), uSeed * 90.0));
  float sparks = ring(r, (1.0 + luck.x * 2.2) * rush(t, 0.8), 0.14) * ring(fract(a * 70.0), 0.5, 0.16) * fall(0.25, 0.5 + luck.y * 0.4, t);
  float shock = ring(r, 3.2 * rush(t, 0.5), 0.16) * fall(0.0, 0.35, t);
  return ball + light(vec3(1.0, 0.62, 0.22), sparks * 1.6 + shock * 0.7 + fall(0.0, 3.2, r) * fall(0.0, 0.3, t) * 0.7);`,
  ),
  freeze: spell(
    1900,
    `
  float grown = rush(t, 0.25);
  float fade = fall(0.5, 1.0, t);
  vec4 color = light(vec3(0.45, 0.7, 1.0), fall(0.0, 1.9, r) * 0.55 * fade + ring(r, 2.3 * rush(t, 0.7), 0.25) * grain(p * 0.3).r * fall(0.1, 0.6, t));
  for (int tier = 0; tier < 2; tier++) {
    float spoke = a * (19.0 - float(tier) * 8.0);
    float side = fract(spoke + 0.5) - 0.5;
    float tip = (0.9 + 0.7 * chance(vec2(floor(spoke + 0.5), uSeed * 70.0)).x) * grown * (1.0 - float(tier) * 0.35) + 0.001;
    float edge = 1.0 - r / tip - abs(side) * 1.5;
    vec3 facet = mix(vec3(0.42, 0.68, 0.92), vec3(0.86, 0.97, 1.0), step(0.0, side)) + fall(0.0, 0.08, edge) * 0.25;
    color = over(paint(facet, smoothstep(0.0, 0.02, edge) * 0.82 * fade), color);
  }
  return color + light(vec3(1.0), specks(turned(p, t * 0.7) / (0.4 + rush(t, 1.0)) * 6.0, 0.4, 0.14) * fall(1.0, 2.4, r) * fade);`,
  ),
  darkness: spell(
    2600,
    `
  float size = 0.05 + rush(t, 0.35) * (1.7 - 0.7 * smoothstep(0.45, 1.0, t));
  float arms = grain(vec2(a + r * 0.22 - t * 0.5, r * 0.07 + t * 0.25 + uSeed)).r;
  float body = 0.25 - r / size + arms * 1.35;
  float fade = fall(0.7, 1.0, t);
  float motes = specks(turned(p, -t * 2.5) * (2.5 + t * 6.0), 0.3, 0.14) * fall(1.2, 2.6, r) * smoothstep(0.3, 0.8, r);
  return (paint(vec3(0.01, 0.0, 0.03), smoothstep(-0.25, 0.25, body) * 0.97)
    + light(vec3(0.5, 0.2, 0.9), ring(body, 0.05, 0.13) * 0.55 + motes + ring(r, 0.36 * size, 0.05) * arms * 1.4)) * fade;`,
  ),
};
