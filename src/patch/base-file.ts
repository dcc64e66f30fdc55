import { plainForm } from "./lookalikes.ts";

const BOM = "\xef\xbb\xbf";

/** What two lines must share to match: everything but trailing space and the line ending. */
export function keyOf(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r\n".includes(line[end - 1]!)) {
    end--;
  }
  return line.slice(line.startsWith(BOM) ? BOM.length : 0, end);
}

function firstNotBelow(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = sorted[middle]! < value ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/** A file's lines in some form for comparing, indexed by content. */
export class LineIndex {
  private readonly places = new Map<string, number[]>();

  constructor(readonly keys: readonly string[]) {
    for (const [at, key] of keys.entries()) {
      const known = this.places.get(key);
      if (known) {
        known.push(at);
      } else {
        this.places.set(key, [at]);
      }
    }
  }

  has(key: string): boolean {
    return this.places.has(key);
  }

  matchesAt(keys: readonly string[], start: number): boolean {
    return (
      start >= 0 &&
      start + keys.length <= this.keys.length &&
      keys.every((key, offset) => this.keys[start + offset] === key)
    );
  }

  /**
   * The first `most` places from line `from` to line `to`. It starts from the rarest line, so a
   * long file costs no more.
   */
  find(keys: readonly string[], most: number, from = 0, to = Infinity): number[] {
    const lists = keys.map((key) => this.places.get(key) ?? []);
    const rarest = lists.reduce(
      (best, list, at) => (list.length < lists[best]!.length ? at : best),
      0,
    );
    const found: number[] = [];
    const lines = lists[rarest] ?? [];
    for (let at = firstNotBelow(lines, from + rarest); at < lines.length; at++) {
      const start = lines[at]! - rarest;
      if (start > to || found.length === most) {
        break;
      }
      if (this.matchesAt(keys, start)) {
        found.push(start);
      }
    }
    return found;
  }
}

/** A file to patch, as lines of one character for each byte. */
export class BaseFile extends LineIndex {
  /** Each with its own ending. The last may have none. */
  readonly lines: string[];
  readonly bom: string;
  private plain: LineIndex | undefined;
  private texts: Set<string> | undefined;

  constructor(content: Buffer) {
    const text = content.toString("latin1");
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    super(lines.map(keyOf));
    this.lines = lines;
    this.bom = text.startsWith(BOM) ? BOM : "";
  }

  /** The lines as a model would write them. */
  get inPlainForm(): LineIndex {
    this.plain ??= new LineIndex(this.keys.map(plainForm));
    return this.plain;
  }

  /** Whether some line has this text, at any indentation. */
  hasText(line: string): boolean {
    this.texts ??= new Set(this.keys.map((key) => key.trim()));
    return this.texts.has(line.trim());
  }

  /** The line ending in use around a line. */
  endingNear(at: number): string {
    const line = [at, at - 1, at - 2]
      .map((index) => this.lines[index])
      .find((text) => text?.endsWith("\n"));
    return line?.endsWith("\r\n") ? "\r\n" : "\n";
  }
}
