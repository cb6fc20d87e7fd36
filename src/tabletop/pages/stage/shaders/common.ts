export const VERTEX = `
in vec2 aPosition;
in vec2 aUV;
out vec2 vUV;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
void main() {
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  vUV = aUV;
}`;

/** Colours are premultiplied, so light is a colour with little or no alpha. */
export const PRELUDE = `
in vec2 vUV;
out vec4 finalColor;
uniform sampler2D uNoise;
uniform float uTime;

vec3 grain(vec2 at) { return texture(uNoise, at).rgb; }
vec4 over(vec4 above, vec4 below) { return above + below * (1.0 - above.a); }
vec4 paint(vec3 color, float alpha) { return vec4(color, 1.0) * clamp(alpha, 0.0, 1.0); }
vec4 light(vec3 color, float amount) { return vec4(color * max(amount, 0.0), 0.0); }
float fall(float full, float none, float value) { return 1.0 - smoothstep(full, none, value); }

vec2 chance(vec2 at) {
  vec3 q = fract(at.xyx * vec3(0.1031, 0.103, 0.0973));
  q += dot(q, q.yzx + 33.33);
  return fract((q.xx + q.yz) * q.zy);
}

/* A dot in a share of the squares of a grid. */
float specks(vec2 at, float share, float size) {
  vec2 luck = chance(floor(at));
  return step(fract(luck.x * 17.0), share) * fall(0.0, size, length(fract(at) - 0.2 - 0.6 * luck));
}

vec3 flameColor(float heat) {
  vec3 color = mix(vec3(0.45, 0.04, 0.01), vec3(1.0, 0.33, 0.03), smoothstep(0.05, 0.35, heat));
  color = mix(color, vec3(1.0, 0.74, 0.18), smoothstep(0.35, 0.68, heat));
  return mix(color, vec3(1.0, 0.98, 0.8), smoothstep(0.68, 1.05, heat));
}
`;

/** For what covers a whole map. `uTv` is 1 where darkness is opaque. */
export const ON_MAP = `${PRELUDE}
uniform sampler2D uRevealed;
uniform sampler2D uLow;
uniform sampler2D uHigh;
uniform vec2 uCells;
uniform float uPixel;
uniform float uTv;

/* A mask that is blank, for whatever reason, covers everything. */
float revealed(vec2 at) { return smoothstep(0.5, 0.75, texture(uRevealed, at).r); }
float visible() { return mix(1.0, revealed(vUV), uTv); }
`;
