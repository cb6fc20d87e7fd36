import { ON_MAP } from "./common.ts";

/** `ground` gives the picture at one point, lit and gridded as at another, so that water can bend it. */
export const ON_GROUND = `${ON_MAP}
uniform sampler2D uPicture;
uniform sampler2D uLights;
uniform vec2 uGridOrigin;
uniform float uGrid;
uniform float uBare;
uniform float uLit;

vec3 ground(vec2 from) {
  vec2 p = vUV * uCells;
  vec3 color = texture(uPicture, from).rgb;
  if (uBare > 0.5) color = vec3(0.15, 0.15, 0.18) * (0.7 + 0.6 * grain(p * 0.06).r);
  if (uLit > 0.5) {
    vec3 lamp = texture(uLights, vUV).rgb * (0.8 + 0.4 * grain(vec2(uTime * 0.21, 0.3) + p * 0.004).r);
    color += color * lamp * 1.1 + lamp * lamp * 0.1;
  }
  vec2 toLine = 0.5 - abs(fract(p - uGridOrigin) - 0.5);
  float line = uGrid * fall(0.3 * uPixel, 1.1 * uPixel, min(toLine.x, toLine.y)) * fall(0.08, 0.2, uPixel);
  return mix(color, vec3(0.16), line * 0.5) + line * 0.02;
}
`;

export const GROUND = `${ON_GROUND}
void main() { finalColor = vec4(ground(vUV) * visible(), 1.0); }`;
