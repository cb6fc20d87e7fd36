export interface SpokenLine {
  id: string;
  speaker: string;
  text: string;
  expression: string;
}

export interface BacklogEntry extends SpokenLine {
  unread: boolean;
}

const LIMIT = 500;

export class Backlog {
  open = false;
  /** Outlives any one save: a load adds to it and never takes away. */
  readonly read = new Set<string>();
  /** Lines ever added, less those taken back. */
  total = 0;
  lines: SpokenLine[] = [];

  add(line: SpokenLine): void {
    this.total++;
    if (this.lines.push(line) >= 2 * LIMIT) this.lines = this.lines.slice(-LIMIT);
  }

  /** False if it was read before. */
  markRead(id: string): boolean {
    return this.read.size < this.read.add(id).size;
  }

  takeBackTo(total: number): void {
    this.lines.length = Math.max(0, this.lines.length - (this.total - total));
    this.total = total;
  }

  replace(lines: SpokenLine[]): void {
    this.lines = lines;
  }

  entries(most = LIMIT): BacklogEntry[] {
    return this.lines
      .slice(Math.max(0, this.lines.length - Math.min(most, LIMIT)))
      .map(({ id, speaker, text, expression }) => ({ id, speaker, text, expression, unread: !this.read.has(id) }));
  }
}
