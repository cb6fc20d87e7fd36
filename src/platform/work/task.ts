const SOURCE = new URL("../../../src/", import.meta.url).href;
const BUILT = new URL("../../../dist/", import.meta.url).href;

/** Where a worker thread finds a function: in which built module, and which of its tasks it is. */
export interface TaskAddress {
  file: string;
  index: number;
}

export interface Task<Input, Output> extends TaskAddress {
  /** The function itself, for a caller with no event loop to spare, such as a command. */
  call(input: Input): Output;
}

const declared = new Map<string, Task<unknown, unknown>["call"][]>();

/** A thread cannot run TypeScript, so it takes a module from `dist/` also when its caller runs from `src/`. */
export function builtFile(url: string): string {
  return url.startsWith(SOURCE) ? BUILT + url.slice(SOURCE.length).replace(/\.ts$/, ".js") : url;
}

/**
 * Declares a function that `Work` can run. Call it at the top level of a module, with that module's `import.meta.url`.
 * Input and output are cloned: they hold plain data, and a `Buffer` arrives as a `Uint8Array`.
 */
export function task<Input, Output>(moduleUrl: string, call: (input: Input) => Output): Task<Input, Output> {
  const file = builtFile(moduleUrl);
  const siblings = declared.get(file) ?? [];
  const made: Task<Input, Output> = { file, index: siblings.length, call };
  const untyped: Task<unknown, unknown> = made;
  declared.set(file, [...siblings, untyped.call]);
  return made;
}

export async function callTask({ file, index }: TaskAddress, input: unknown): Promise<unknown> {
  await import(file);
  const call = declared.get(file)?.[index];
  if (!call) throw new Error(`${file} declares no task ${index} at its top level`);
  return call(input);
}
