import { z } from "zod";

/** A vector in a file: 32-bit floats, in Base64. */
export const packedVector = z.codec(z.base64(), z.instanceof(Float64Array<ArrayBufferLike>), {
  decode: (text) => Float64Array.from(new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer)),
  encode: (vector) => Buffer.from(Float32Array.from(vector).buffer).toString("base64"),
});

export const packedLinear = z.object({ weights: packedVector, bias: z.number() });
