import { OnnxGraph } from "./onnx.ts";
import { quantize } from "./quantize.ts";
import type { Safetensors } from "./safetensors.ts";

export const HEADS = 12;
export const LAYERS = 12;
const EPSILON = 1e-7;

/** An encoder's ordinary layers, over one sequence of shape [tokens, width], so that nothing is padded. */
export class Transformer extends OnnxGraph {
  readonly #weights: Safetensors;

  constructor(weights: Safetensors) {
    super();
    this.#weights = weights;
  }

  weight(name: string): string {
    return this.toFloat(this.constant(this.#weights.tensor(name)));
  }

  exactDense(name: string, input: string): string {
    return this.op("Gemm", [input, this.weight(`${name}.weight`), this.weight(`${name}.bias`)], { transB: 1 });
  }

  /** In 8 bits. Each token is scaled on its own, or the few with huge values would flatten the rest. */
  dense(name: string, input: string): string {
    const { matrix, scales } = quantize(this.#weights.tensor(`${name}.weight`));
    const peaks = this.op("ReduceMax", [this.op("Abs", [input]), this.integers(1)]);
    const columns = this.op("Transpose", [this.constant(matrix)]);
    const product = this.integerProduct(this.op("Div", [input, peaks]), columns, this.constant(scales));
    return this.op("Add", [this.op("Mul", [product, peaks]), this.weight(`${name}.bias`)]);
  }

  norm(name: string, input: string): string {
    const parameters = [this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
    return this.op("LayerNormalization", [input, ...parameters], { epsilon: { float: EPSILON } });
  }

  /** [tokens, width] to [heads, tokens, width / heads], or with `perm` to another order. */
  heads(input: string, perm = [1, 0, 2]): string {
    return this.op("Transpose", [this.op("Reshape", [input, this.integers(0, HEADS, -1)])], { perm });
  }

  /** All of a layer that follows its attention scores. */
  finishLayer(layer: string, input: string, scores: string, values: string): string {
    const mixed = this.op("MatMul", [this.op("Softmax", [scores]), this.heads(values)]);
    const context = this.op("Reshape", [this.op("Transpose", [mixed], { perm: [1, 0, 2] }), this.integers(0, -1)]);
    const projected = this.dense(`${layer}.attention.output.dense`, context);
    const attended = this.norm(`${layer}.attention.output.LayerNorm`, this.op("Add", [projected, input]));
    const expanded = this.op("Gelu", [this.dense(`${layer}.intermediate.dense`, attended)]);
    const output = this.dense(`${layer}.output.dense`, expanded);
    return this.norm(`${layer}.output.LayerNorm`, this.op("Add", [output, attended]));
  }
}
