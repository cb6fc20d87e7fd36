import { type Phrase, phrase } from "../../../narrative/script/phrase.ts";

export type Comparison = "in" | "<" | "<=" | ">" | ">=";

/** A rule's shape, over tests of any kind: as written, or resolved to an unknown's values. */
export type Rule<Test> =
  { is: "test"; test: Test } | { is: "not"; rule: Rule<Test> } | { is: "and" | "or"; rules: Rule<Test>[] };

export interface WrittenTest {
  unknown: string;
  comparison: Comparison;
  values: string[];
}

export class BadRule extends Error {
  readonly words: Phrase;

  constructor(words: Phrase) {
    super(words.en);
    this.words = words;
  }
}

const MAX_LENGTH = 1000;
const WORD = /^(?:"[^"]*"|'[^']*'|(?:[\p{L}\p{N}_.:]|-(?!>))+)$/u;
const TOKEN = /"[^"]*"|'[^']*'|->|[!<>=]=|(?:[\p{L}\p{N}_.:]|-(?!>))+|\S/gu;
const SPELLINGS: Record<string, string> = { "==": "=", "≠": "!=", "→": "->", "≤": "<=", "≥": ">=" };

/** From loosest to tightest: `->`, `or`, `and`, `not`. Throws `BadRule`. */
export function parseRule(text: string): Rule<WrittenTest> {
  if (text.length > MAX_LENGTH) {
    throw new BadRule(phrase(`a rule may have ${MAX_LENGTH} characters`, `правило длиннее ${MAX_LENGTH} знаков`));
  }
  const tokens = (text.toLowerCase().match(TOKEN) ?? []).map((token) =>
    Object.hasOwn(SPELLINGS, token) ? SPELLINGS[token] : token,
  );
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  const not = (rule: Rule<WrittenTest>): Rule<WrittenTest> => ({ is: "not", rule });

  function fail(en: string, ru = en): never {
    const found = tokens[at];
    throw new BadRule(
      found === undefined
        ? phrase(`expected ${en}, but the rule ends`, `правило оборвано: нужно ${ru}`)
        : phrase(`expected ${en}, found "${found}"`, `вместо «${found}» нужно ${ru}`),
    );
  }

  function word(en: string, ru: string): string {
    const token = tokens[at] ?? "";
    if (!WORD.test(token)) fail(en, ru);
    at++;
    return token.replace(/^["']|["']$/g, "");
  }

  function list(): string[] {
    if (!take("[")) fail("[");
    const values = [word("a value", "значение")];
    while (take(",")) values.push(word("a value", "значение"));
    return take("]") ? values : fail("]");
  }

  function test(): Rule<WrittenTest> {
    const unknown = word("an unknown", "имя неизвестного");
    const made = (comparison: Comparison, values = [word("a value", "значение")]): Rule<WrittenTest> => ({
      is: "test",
      test: { unknown, comparison, values },
    });
    if (take("=")) return made("in");
    if (take("!=")) return not(made("in"));
    if (take("in")) return made("in", list());
    if (take("not")) return take("in") ? not(made("in", list())) : fail("in");
    const order = (["<", "<=", ">", ">="] as const).find(take);
    return order ? made(order) : fail("=, != or in", "=, != или in");
  }

  function single(): Rule<WrittenTest> {
    if (take("not")) return not(single());
    if (!take("(")) return test();
    const inner = implication();
    return take(")") ? inner : fail(")");
  }

  function joined(is: "and" | "or", part: () => Rule<WrittenTest>): Rule<WrittenTest> {
    const first = part();
    const rules = [first];
    while (take(is)) rules.push(part());
    return rules.length > 1 ? { is, rules } : first;
  }

  function implication(): Rule<WrittenTest> {
    const condition = joined("or", () => joined("and", single));
    return take("->") ? { is: "or", rules: [not(condition), implication()] } : condition;
  }

  const rule = implication();
  return at < tokens.length ? fail("and, or, -> or the end", "and, or, -> или конец правила") : rule;
}

export function mapTests<From, To>(rule: Rule<From>, change: (test: From) => Rule<To>): Rule<To> {
  if (rule.is === "test") return change(rule.test);
  if (rule.is === "not") return { is: "not", rule: mapTests(rule.rule, change) };
  return { is: rule.is, rules: rule.rules.map((inner) => mapTests(inner, change)) };
}

export function testsOf<Test>(rule: Rule<Test>): Test[] {
  if (rule.is === "test") return [rule.test];
  return rule.is === "not" ? testsOf(rule.rule) : rule.rules.flatMap(testsOf);
}
