import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, type Tensor } from "onnxruntime-node";
import { decodeText } from "../../text/decode.ts";
import type { Graph } from "./onnx.ts";

export function startSession(graph: Graph): Promise<InferenceSession> {
  return InferenceSession.create(graph.serialize(), {
    // One core stays free for the sockets, and a sentence is too short to gain from more than four.
    intraOpNumThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // Every sentence has a length of its own, so there is no pattern to learn.
    enableMemPattern: false,
    logSeverityLevel: 3,
  });
}

export function floats(tensor: Tensor | undefined): Float32Array {
  if (tensor?.data instanceof Float32Array) return tensor.data;
  throw new Error("The model gave no output");
}

export function loadTokenizer(folder: string): (text: string) => number[] {
  const definition = JSON.parse(decodeText(readFileSync(join(folder, "tokenizer.json")), "tokenizer.json"));
  const tokenizer = new Tokenizer(definition, {});
  // With brackets, an answer could type "[SEP]" and write its own hypothesis.
  return (text) => tokenizer.encode(text.replace(/[[\]<>]/g, " "), { add_special_tokens: false }).ids;
}
