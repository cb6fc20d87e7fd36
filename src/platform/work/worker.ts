import { move, transferableSymbol, valueSymbol } from "piscina";
import { failure, transferable } from "./outcome.ts";
import { callTask, type TaskAddress } from "./task.ts";

export default async function run({ input, ...address }: TaskAddress & { input: unknown }): Promise<unknown> {
  try {
    const output = await callTask(address, input);
    const parts = output?.constructor === Object ? Object.values(output) : [output];
    return move({ [valueSymbol]: { output }, [transferableSymbol]: transferable(parts) });
  } catch (error) {
    return failure(error);
  }
}
