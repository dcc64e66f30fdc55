/**
 * A reply's patch cannot be used. The message says why, with the file and hunk where there is one.
 */
export class Refusal extends Error {}

export interface HunkLine {
  sign: " " | "-" | "+";
  /** Without the line feed. A carriage return stays. */
  text: string;
  /** Followed by "\ No newline at end of file". */
  last?: boolean;
}

export interface Hunk {
  lines: HunkLine[];
  /** What the header claims. Models get these wrong more often than right. */
  stated?: { start: number; oldCount: number; newCount: number };
  /** What follows the second `@@`: as a rule, the function that the hunk lies in. */
  heading?: string;
  /**
   * In the `*** Begin Patch` form: lines that come before the hunk, and whether it ends the file.
   */
  anchors?: string[];
  atEnd?: boolean;
  /**
   * Empty lines after the last real one. They may be context that lost its space, or just spacing.
   */
  trailingBlanks: number;
  /** The fence that ended the block here. */
  closedBy?: string;
}

export interface FilePatch {
  /** Null for a new file. */
  from: string | null;
  /** Null for a deleted file. */
  to: string | null;
  /** Whether two different names really mean a move or a copy. */
  transfer?: "rename" | "copy";
  mode?: string;
  /** Delete the file whatever it holds. */
  wholeFile?: boolean;
  /** The names as written may carry `a/` and `b/`. */
  prefixed: boolean;
  hunks: Hunk[];
}

/** What was mended on the way. */
export class Notes {
  readonly repairs = new Set<string>();
}

export function nameOf(file: FilePatch): string {
  const name = file.from ?? file.to ?? "";
  return file.prefixed ? name.replace(/^[ab]\//, "") : name;
}

export function countsOf(hunk: Hunk): { oldCount: number; newCount: number } {
  let [oldCount, newCount] = [0, 0];
  for (const { sign } of hunk.lines) {
    if (sign !== "+") {
      oldCount++;
    }
    if (sign !== "-") {
      newCount++;
    }
  }
  return { oldCount, newCount };
}

/** Whether a hunk has fewer lines than its header promises. */
export function isShort(hunk: Hunk): boolean {
  const { oldCount, newCount } = countsOf(hunk);
  const { stated, trailingBlanks } = hunk;
  return (
    !!stated &&
    (oldCount + trailingBlanks < stated.oldCount || newCount + trailingBlanks < stated.newCount)
  );
}

/** Whether a hunk has exactly the lines that its header promises. */
export function isExact(hunk: Hunk): boolean {
  if (!hunk.stated) {
    return false;
  }
  const { oldCount, newCount } = countsOf(hunk);
  const missing = hunk.stated.oldCount - oldCount;
  return (
    missing >= 0 && missing <= hunk.trailingBlanks && hunk.stated.newCount - newCount === missing
  );
}
