// Writes the small part of onnx.proto that an encoder needs; the numbers are that schema's field numbers.
// Messages stay lists of chunks until the end, so that the weights are copied once.
type Chunks = Uint8Array[];

const ELEMENT = { F32: 1, I8: 3, I64: 7, F16: 10 } as const;
const OPSET = 20;
/** The domain of ONNX Runtime's own operators. */
const RUNTIME = "com.microsoft";

export interface Weight {
  dtype: keyof typeof ELEMENT;
  shape: number[];
  bytes: Uint8Array;
}

function varint(value: number): Uint8Array {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
  return Uint8Array.of(...bytes, Number(rest));
}

const bytesOf = (array: Float32Array | BigInt64Array): Uint8Array => new Uint8Array(array.buffer);
const int = (field: number, value: number): Chunks => [varint(field << 3), varint(value)];
const float = (field: number, value: number): Chunks => [varint((field << 3) | 5), bytesOf(Float32Array.of(value))];
const text = (field: number, value: string): Chunks => message(field, [Buffer.from(value)]);

function message(field: number, ...parts: Chunks[]): Chunks {
  const chunks = parts.flat();
  return [varint((field << 3) | 2), varint(chunks.reduce((size, chunk) => size + chunk.length, 0)), ...chunks];
}

type Attribute = number | number[] | { float: number };

function attribute(name: string, value: Attribute): Chunks {
  if (typeof value === "number") return message(5, text(1, name), int(3, value), int(20, 2));
  if (Array.isArray(value)) return message(5, text(1, name), ...value.map((item) => int(8, item)), int(20, 7));
  return message(5, text(1, name), float(2, value.float), int(20, 1));
}

function valueInfo(field: number, name: string, dtype: Weight["dtype"]): Chunks {
  return message(field, text(1, name), message(2, message(1, int(1, ELEMENT[dtype]))));
}

/** Each method returns the name of the value that it adds. */
export class OnnxGraph {
  readonly #parts: Chunks[] = [];

  input(name: string, dtype: Weight["dtype"]): string {
    this.#parts.push(valueInfo(11, name, dtype));
    return name;
  }

  output(name: string, value: string): void {
    this.#parts.push(message(1, text(1, value), text(2, name), text(4, "Identity")), valueInfo(12, name, "F32"));
  }

  constant({ dtype, shape, bytes }: Weight): string {
    const name = `v${this.#parts.length}`;
    const dimensions = shape.map((size) => int(1, size));
    this.#parts.push(message(5, ...dimensions, int(2, ELEMENT[dtype]), text(8, name), message(9, [bytes])));
    return name;
  }

  integers(...values: number[]): string {
    return this.constant({ dtype: "I64", shape: [values.length], bytes: bytesOf(BigInt64Array.from(values, BigInt)) });
  }

  scalar(value: number): string {
    return this.constant({ dtype: "F32", shape: [], bytes: bytesOf(Float32Array.of(value)) });
  }

  toFloat(value: string): string {
    return this.op("Cast", [value], { to: ELEMENT.F32 });
  }

  op(type: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = `v${this.#parts.length}`;
    const settings = Object.entries(attributes).map(([key, value]) => attribute(key, value));
    this.#parts.push(message(1, ...inputs.map((input) => text(1, input)), text(2, name), text(4, type), ...settings));
    return name;
  }

  /** `input` × `matrix` in 8-bit integers, with a scale for each of the matrix's columns. */
  integerProduct(input: string, matrix: string, scales: string): string {
    const name = `v${this.#parts.length}`;
    const inputs = [input, matrix, scales].map((value) => text(1, value));
    this.#parts.push(message(1, ...inputs, text(2, name), text(4, "DynamicQuantizeMatMul"), text(7, RUNTIME)));
    return name;
  }

  serialize(): Uint8Array {
    return Buffer.concat([
      ...int(1, 9),
      ...message(7, text(2, "encoder"), ...this.#parts),
      ...message(8, int(2, OPSET)),
      ...message(8, text(1, RUNTIME), int(2, 1)),
    ]);
  }
}
