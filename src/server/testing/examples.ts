const WORDS = [
  "t1",
  "d1",
  "🦉",
  "#ffffff",
  "http://bar.test",
  "2030-01-01",
  "",
  2,
  1000,
  0.5,
  true,
  null,
  [],
  {},
  [[2, 2]],
];

/** One value that each branch of a schema accepts. */
export function examplesOf(schema) {
  const { def } = schema;
  if (def.type === "union") return def.options.flatMap(examplesOf);
  if (def.type === "intersection") return examplesOf(def.left);
  if (def.type === "literal") return def.values.slice(0, 1);
  if (def.type === "enum") return schema.options.slice(0, 1);
  if (def.type === "tuple") return [def.items.map((item) => examplesOf(item)[0])];
  if (def.type === "array") return [[1, 2, 3].map(() => examplesOf(def.element)[0])];
  if (def.type === "object") {
    return [Object.fromEntries(Object.entries(def.shape).map(([key, part]) => [key, examplesOf(part)[0]]))];
  }
  return [[undefined, ...WORDS].find((word) => schema.safeParse(word).success)];
}
