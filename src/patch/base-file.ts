const BOM = "\xef\xbb\xbf";

/** What two lines must share to match: everything but trailing space and the line ending. */
export function keyOf(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r\n".includes(line[end - 1]!)) {
    end--;
  }
  return line.slice(line.startsWith(BOM) ? BOM.length : 0, end);
}

/** A file to patch, as lines of one character for each byte, indexed by content. */
export class BaseFile {
  /** Each with its own ending. The last may have none. */
  readonly lines: string[];
  readonly keys: string[];
  readonly bom: string;
  private readonly places = new Map<string, number[]>();

  constructor(content: Buffer) {
    const text = content.toString("latin1");
    this.bom = text.startsWith(BOM) ? BOM : "";
    this.lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    this.keys = this.lines.map(keyOf);
    for (const [at, key] of this.keys.entries()) {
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
   * The first `most` places from line `from` on. It starts from the rarest line, so a long file
   * costs no more.
   */
  find(keys: readonly string[], most: number, from = 0): number[] {
    const lists = keys.map((key) => this.places.get(key) ?? []);
    const rarest = lists.reduce(
      (best, list, at) => (list.length < lists[best]!.length ? at : best),
      0,
    );
    const found: number[] = [];
    for (const at of lists[rarest] ?? []) {
      if (
        at - rarest >= from &&
        this.matchesAt(keys, at - rarest) &&
        found.push(at - rarest) === most
      ) {
        break;
      }
    }
    return found;
  }

  /** The line ending in use around a line. */
  endingNear(at: number): string {
    const line = [at, at - 1, at - 2]
      .map((index) => this.lines[index])
      .find((text) => text?.endsWith("\n"));
    return line?.endsWith("\r\n") ? "\r\n" : "\n";
  }
}
