import { ON_MAP } from "./common.ts";

/** Its sheet reaches a whole map beyond each edge. The soft rim eats into what is revealed, and never the other way. */
export const DARKNESS = `${ON_MAP}
void main() {
  vec2 at = vUV * 3.0 - 1.0;
  float onMap = step(0.0, min(at.x, at.y)) * step(max(at.x, at.y), 1.0);
  float seen = revealed(at) * onMap;
  if (seen > 0.0) {
    vec2 reach = (0.03 + 0.14 * grain(at * uCells * 0.2).r) / uCells;
    vec2 across = vec2(reach.x, -reach.y);
    float near = texture(uRevealed, at + reach).r + texture(uRevealed, at - reach).r + texture(uRevealed, at + across).r + texture(uRevealed, at - across).r;
    float far = texture(uRevealed, at + reach * 2.2).r + texture(uRevealed, at - reach * 2.2).r + texture(uRevealed, at + across * 2.2).r + texture(uRevealed, at - across * 2.2).r;
    seen *= smoothstep(1.0, 7.5, near + far);
  }
  vec2 p = at * uCells;
  float hatch = fall(0.0, 0.12, abs(fract((p.x + p.y) * 1.5) - 0.5)) * fall(0.04, 0.12, uPixel);
  vec4 forMaster = paint(vec3(0.02, 0.03, 0.1) + hatch * 0.04, 0.6) * onMap;
  finalColor = mix(forMaster, vec4(0.0, 0.0, 0.0, 1.0), uTv) * (1.0 - seen);
}`;
