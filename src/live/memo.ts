function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/**
 * Keeps the latest result for each first argument, which must be immutable, while the other arguments stay the same.
 * With `inputsOf`, it is kept while what that lists stays the same, so it must list all that `compute` reads of them.
 */
export function memo<Args extends [object, ...unknown[]], Value>(
  compute: (...args: Args) => Value,
  inputsOf?: (...args: Args) => unknown[],
): (...args: Args) => Value {
  const known = new WeakMap<object, { inputs: unknown[]; value: Value }>();
  return (...args) => {
    const inputs = inputsOf ? inputsOf(...args) : args;
    const last = known.get(args[0]);
    if (last && areSame(last.inputs, inputs)) return last.value;
    const value = compute(...args);
    known.set(args[0], { inputs, value });
    return value;
  };
}
