import { inflateRawSync } from "node:zlib";
import { SLICE } from "../protocol.ts";

/** A listener for a socket's messages that hands on each whole frame, plain or compact. */
export function reader(onFrame) {
  const slices = [];
  return (data, isBinary) => {
    if (!isBinary) return onFrame(JSON.parse(String(data)));
    slices.push(data.subarray(1));
    if (data[0] === SLICE.last) onFrame(JSON.parse(String(inflateRawSync(Buffer.concat(slices.splice(0))))));
  };
}
