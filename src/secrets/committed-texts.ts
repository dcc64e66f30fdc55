// What the repository already holds is no secret. It is asked only when a candidate really turns
// up, which in most runs is never.

/** Returns those of `texts` that occur in the commits. */
export type SearchCommits = (texts: readonly string[]) => string[];

/** A search reads the whole commit. After this many, what is still unknown counts as secret. */
const MAX_SEARCHES = 200;
const MAX_TEXTS_IN_A_SEARCH = 2000;

/** A private key is committed line by line, and may turn up with its line ends escaped. */
function linesOf(text: string): string[] {
  return text.split(/(?:\r?\n|\\+[rn])+/).filter((line) => line.trim() !== "");
}

export class CommittedTexts {
  private readonly known = new Map<string, boolean>();
  private searches = 0;

  constructor(private readonly search: SearchCommits) {}

  /** Finds out about all of them with one search. */
  lookUp(texts: readonly string[]): void {
    const unknown = [...new Set(texts.flatMap(linesOf))].filter((line) => !this.known.has(line));
    if (unknown.length === 0 || this.searches >= MAX_SEARCHES) {
      return;
    }
    this.searches++;
    const asked = unknown.slice(0, MAX_TEXTS_IN_A_SEARCH);
    const found = new Set(this.search(asked));
    for (const line of asked) {
      this.known.set(line, found.has(line));
    }
  }

  has(text: string): boolean {
    const lines = linesOf(text);
    return lines.length > 0 && lines.every((line) => this.known.get(line));
  }
}
