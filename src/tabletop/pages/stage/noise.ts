import { BufferImageSource } from "pixi.js";

const SIDE = 256;
const PEBBLES = 8;

function hash(x: number, y: number, salt: number): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

function lattice(period: number, salt: number): (x: number, y: number) => number {
  const values = Float32Array.from({ length: period * period }, (_, index) =>
    hash(index % period, Math.floor(index / period), salt),
  );
  return (x, y) => values[((y + period) % period) * period + ((x + period) % period)] ?? 0;
}

function clouds(salt: number): (u: number, v: number) => number {
  const octaves = [6, 12, 24, 48].map((period) => ({ period, at: lattice(period, salt + period) }));
  const ease = (share: number): number => share * share * (3 - 2 * share);
  return (u, v) => {
    let sum = 0;
    for (const { period, at } of octaves) {
      const [x, y] = [Math.floor(u * period), Math.floor(v * period)];
      const [across, down] = [ease(u * period - x), ease(v * period - y)];
      const top = at(x, y) + (at(x + 1, y) - at(x, y)) * across;
      const bottom = at(x, y + 1) + (at(x + 1, y + 1) - at(x, y + 1)) * across;
      sum += ((top + (bottom - top) * down) * 3.2) / period;
    }
    return sum;
  };
}

/** Zero on the borders between scattered cells, which read as cracks in ice and as light on a lake bed. */
function borders(): (u: number, v: number) => number {
  const [across, down] = [lattice(PEBBLES, 1), lattice(PEBBLES, 2)];
  return (u, v) => {
    let [nearest, second] = [9, 9];
    for (let index = 0; index < 9; index++) {
      const [x, y] = [Math.floor(u * PEBBLES) + (index % 3) - 1, Math.floor(v * PEBBLES) + Math.floor(index / 3) - 1];
      const away = Math.sqrt((x + across(x, y) - u * PEBBLES) ** 2 + (y + down(x, y) - v * PEBBLES) ** 2);
      [nearest, second] = [Math.min(nearest, away), Math.min(second, Math.max(nearest, away))];
    }
    return second - nearest;
  };
}

let tile: Uint8Array | undefined;

function makeTile(): Uint8Array {
  const channels = [clouds(0), clouds(100), borders()];
  const bytes = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  for (let index = 0; index < SIDE * SIDE; index++) {
    for (const [channel, value] of channels.entries()) {
      bytes[index * 4 + channel] = 255 * value((index % SIDE) / SIDE, Math.floor(index / SIDE) / SIDE);
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** A seamless tile: two kinds of cloud, and cell borders. One look-up replaces a shader's four octaves of arithmetic. */
export function noiseSource(): BufferImageSource {
  tile ??= makeTile();
  return new BufferImageSource({
    resource: tile,
    width: SIDE,
    height: SIDE,
    format: "rgba8unorm",
    addressMode: "repeat",
  });
}
