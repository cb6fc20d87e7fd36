// Random stories, written out in both languages, with a reading of them that shares no code with the runtime.
export type Language = "scene" | "ink";
type Counter = "a" | "b";

export interface Line {
  kind: "line";
  id: number;
  text: string;
  picture?: string | undefined;
  /** The host hears of it. */
  effect?: boolean;
}

export interface Option {
  id: number;
  text: string;
  counter: Counter;
  amount: number;
  /** A later chapter. Without one the option is taken once, says its `reply`, and leads back to its menu. */
  to?: number | undefined;
  reply: Line[];
}

export type Item =
  | Line
  | { kind: "add"; counter: Counter; amount: number }
  | { kind: "if"; counter: Counter; over: number; to: number }
  | { kind: "call" }
  | { kind: "menu"; id: number; options: Option[] };

export interface Tale {
  /** Each leads on to the next. The last is the ending. */
  chapters: { label: string; items: Item[] }[];
  /** Called from anywhere, and in a file of its own. */
  aside: Item[];
  /** The order of the chapters in the file. */
  order: number[];
  main: string;
  side: string;
}

/** What a reader can see and what the story knows, at one line or menu. */
export interface Moment {
  options: string[];
  counters: [number, number];
  picture: string | null;
  history: string[];
}

export interface Stop extends Moment {
  /** Of the line, and of the menu. */
  ids: number[];
  /** The options taken on the way. */
  taken: number[];
}

const WORDS =
  `river lantern ferry coin night stranger bell rope water oar silence bank morning debt window letter garden
  winter captain market bridge shadow candle horse mirror orchard harbour thunder basket ribbon kettle ladder the the a and of
  waits burns sinks opens follows forgets carries hides quiet heavy broken yellow distant narrow bitter warm`.split(
    /\s+/,
  );

export class Author {
  #state: number;
  #ids = 0;

  constructor(seed: number) {
    this.#state = seed;
  }

  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor(((Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32) * limit);
  }

  pick<Value>(values: readonly Value[]): Value | undefined {
    return values[this.below(values.length)];
  }

  words(count: number): string {
    return Array.from({ length: count }, () => this.pick(WORDS)).join(" ");
  }

  line(): Line {
    const picture = this.below(4) ? undefined : `${this.words(1)}.png`;
    const text = this.below(12) ? this.words(7 + this.below(5)) : "Time passes";
    return { kind: "line", id: ++this.#ids, text, picture, effect: this.below(6) === 0 };
  }

  option(to: number | undefined, text = this.words(4)): Option {
    const reply = to === undefined ? [this.line()] : [];
    return { id: ++this.#ids, text, counter: this.below(2) ? "a" : "b", amount: this.below(7) - 2, to, reply };
  }

  /** A hub, a fork, or a question whose answers are those of every other. */
  menu(ahead: () => number): Item {
    const kind = this.below(3);
    const rounds = Array.from({ length: kind === 0 ? 1 + this.below(3) : 0 }, () => this.option(undefined));
    const exits =
      kind === 2
        ? ["Yes", "No"].map((text) => this.option(ahead(), text))
        : [this.option(ahead()), this.option(ahead())];
    return { kind: "menu", id: ++this.#ids, options: [...rounds, ...exits] };
  }

  add(): Item {
    return { kind: "add", counter: this.below(2) ? "a" : "b", amount: 1 + this.below(3) };
  }

  tale(): Tale {
    const length = 3 + this.below(4);
    const chapters = Array.from({ length }, (_, at) => {
      const ahead = (): number => Math.min(length, at + 1 + Number(this.below(4) === 0));
      const items = Array.from({ length: 1 + this.below(4) }, (): Item => {
        const kind = this.below(10);
        if (kind === 0) return { kind: "if", counter: "a", over: 2 + this.below(4), to: ahead() };
        return kind === 1 ? { kind: "call" } : kind < 4 ? this.add() : this.line();
      });
      return { label: `part${at}`, items: [...items, this.line(), ...(this.below(5) ? [this.menu(ahead)] : [])] };
    });
    chapters.push({ label: "last", items: [{ ...this.line(), text: "The end" }] });
    return {
      chapters,
      aside: [this.line(), this.add(), this.line()],
      order: [...chapters.keys()],
      main: "main",
      side: "side",
    };
  }
}

function sceneOf({ chapters, aside, order, main, side }: Tale): Record<string, string> {
  const label = (at: number): string => chapters[at]?.label ?? "end";
  const write = (item: Item): string[] => {
    if (item.kind === "add") return [`set ${item.counter} += ${item.amount}`];
    if (item.kind === "if") return [`if ${item.counter} > ${item.over} -> ${label(item.to)}`];
    if (item.kind === "call") return [`call ${side}.scene`];
    if (item.kind === "line") {
      return [
        item.picture ? `image ${item.picture} 0` : "",
        item.effect ? `objective ${item.id}` : "",
        `~ ${item.text}`,
      ];
    }
    return [
      item.options.some(({ to }) => to === undefined) ? `:hub${item.id}` : "",
      ...item.options.map(({ id, text, counter, amount, to }) =>
        to === undefined
          ? `- [if !did${id}] ${text} {did${id}, ${counter} += ${amount}} -> reply${id}`
          : `- ${text} {${counter} += ${amount}} -> ${label(to)}`,
      ),
      ...item.options.flatMap(({ id, reply, to }) =>
        to === undefined ? [`:reply${id}`, ...reply.flatMap(write), `goto hub${item.id}`] : [],
      ),
    ];
  };
  const body = order.flatMap((at) => [
    `:${label(at)}`,
    ...(chapters[at]?.items.flatMap(write) ?? []),
    `goto ${label(at + 1)}`,
  ]);
  return {
    [`${main}.scene`]: [`goto ${label(0)}`, ...body].join("\n"),
    [`${side}.scene`]: aside.flatMap(write).join("\n"),
  };
}

function inkOf({ chapters, aside, order, main, side }: Tale): Record<string, string> {
  const label = (at: number): string => chapters[at]?.label ?? "END";
  const write = (item: Item): string[] => {
    if (item.kind === "add") return [`~ ${item.counter} += ${item.amount}`];
    if (item.kind === "if") return [`{${item.counter} > ${item.over}: -> ${label(item.to)}}`];
    if (item.kind === "call") return [`-> ${side} ->`];
    if (item.kind === "line") {
      return [item.effect ? `~ note(${item.id})` : "", item.text + (item.picture ? ` # image: ${item.picture}` : "")];
    }
    const options = item.options.flatMap(({ text, counter, amount, to, reply }) => [
      `${to === undefined ? "*" : "+"} [${text}]`,
      `~ ${counter} += ${amount}`,
      ...reply.flatMap(write),
      `-> ${to === undefined ? `hub${item.id}` : label(to)}`,
    ]);
    return [`- (hub${item.id})`, ...options, "-"];
  };
  const body = order.flatMap((at) => [
    `== ${label(at)}`,
    ...(chapters[at]?.items.flatMap(write) ?? []),
    `-> ${label(at + 1)}`,
  ]);
  return {
    [`${main}.ink`]: [`INCLUDE ${side}.ink`, "EXTERNAL note(id)\nVAR a = 0\nVAR b = 0", `-> ${label(0)}`, ...body].join(
      "\n",
    ),
    [`${side}.ink`]: [`== ${side}`, ...aside.flatMap(write), "->->"].join("\n"),
  };
}

export const filesOf = (tale: Tale, language: Language): Record<string, string> =>
  language === "ink" ? inkOf(tale) : sceneOf(tale);

/** Every stop of one reading, which goes on for as long as `choose` finds an option. */
export function readTale(
  tale: Tale,
  language: Language,
  choose: (options: Option[], turn: number) => Option | undefined,
): Stop[] {
  const stops: Stop[] = [];
  const counters = { a: 0, b: 0 };
  const [history, taken]: [string[], number[]] = [[], []];
  let picture: string | null = null;
  const stop = (ids: number[], options: Option[]): void => {
    const seen = { options: options.map(({ text }) => text), picture, history: [...history] };
    stops.push({ ...seen, counters: [counters.a, counters.b], ids, taken: [...taken] });
  };
  /** Returns the chapter to go to, if it is not the next. */
  const read = (items: Item[]): number | undefined => {
    for (const [at, item] of items.entries()) {
      if (item.kind === "add") counters[item.counter] += item.amount;
      if (item.kind === "if" && counters[item.counter] > item.over) return item.to;
      if (item.kind === "call") read(tale.aside);
      if (item.kind === "line") {
        picture = item.picture ?? picture;
        history.push(item.text);
        stop([item.id], []);
      }
      while (item.kind === "menu") {
        const options = item.options.filter(({ id }) => !taken.includes(id));
        // ink offers a menu with the last line before it, and a `.scene` only with a line written right above.
        const right = items[at - 1]?.kind === "line" && item.options.every(({ to }) => to !== undefined);
        const joined = language === "ink" ? stops.at(-1)?.options.length === 0 : right;
        stop([...((joined && stops.pop()?.ids) || []), item.id], options);
        const option = choose(options, taken.length);
        if (!option) return Infinity;
        taken.push(option.id);
        counters[option.counter] += option.amount;
        read(option.reply);
        if (option.to !== undefined) return option.to;
      }
    }
    return undefined;
  };
  for (let at = 0; at < tale.chapters.length; ) at = read(tale.chapters[at]?.items ?? []) ?? at + 1;
  return stops;
}

/** The edits that can be made to a tale, by name. */
export function editsOf(tale: Tale, author: Author): Record<string, () => unknown> {
  const at = author.below(tale.chapters.length - 1);
  const items = tale.chapters[at]?.items ?? [];
  const everything = [...tale.chapters.slice(0, -1).flatMap(({ items }) => items), ...tale.aside];
  const menus = everything.filter((item) => item.kind === "menu");
  const options = menus.flatMap(({ options }) => options);
  const lines = [...everything, ...options.flatMap(({ reply }) => reply)].filter((item) => item.kind === "line");
  const menu = author.pick(menus);
  const reword = (parts: { text: string }[]): void => {
    for (const part of parts.filter(({ text }) => text.length > 12 && author.below(3) === 0)) {
      const words = part.text.split(" ");
      part.text = words.with(author.below(words.length), author.words(1)).join(" ");
    }
  };
  // A menu stays the last thing in its chapter.
  const place = (): number => author.below(items.length - Number(items.at(-1)?.kind === "menu"));
  return {
    "reword lines": () => reword(lines),
    "reword options": () => reword(options),
    "rewrite a line": () => Object.assign(author.pick(lines) ?? {}, { text: author.words(8) }),
    "insert a line": () => items.splice(place(), 0, author.line()),
    "insert a set": () => items.splice(place(), 0, author.add()),
    "insert an option": () => menu?.options.splice(author.below(menu.options.length), 0, author.option(undefined)),
    "insert a menu": () =>
      items.at(-1)?.kind === "menu" ||
      items.push(
        author.line(),
        author.menu(() => at + 1),
      ),
    "delete a step": () => items.length > 1 && items.splice(author.below(items.length), 1),
    "delete an option": () => {
      const exits = menu?.options.filter(({ to }) => to !== undefined) ?? [];
      if (exits.length > 1) menu?.options.splice(author.below(menu.options.length), 1);
    },
    "move a step": () => items.length > 2 && items.splice(place(), 0, ...items.splice(place(), 1)),
    "move options": () => menu?.options.reverse(),
    "move chapters": () => tale.order.reverse(),
    "rename labels": () => tale.chapters.map((chapter) => Object.assign(chapter, { label: `new_${chapter.label}` })),
    "rename scripts": () => Object.assign(tale, { main: `new_${tale.main}`, side: `new_${tale.side}` }),
    "rename pictures": () =>
      lines.map((line) => Object.assign(line, { picture: line.picture && `art/${line.picture}` })),
  };
}
