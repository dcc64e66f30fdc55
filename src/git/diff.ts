import { pathsOfGitLine, unquotePath } from "./paths.ts";

/**
 * One file's part of a diff that git wrote. A model's diff needs the forgiving reader in `patch/`.
 */
export interface FileDiff {
  path: string;
  oldPath: string;
  /** The whole part, from `diff --git` to its last line feed. */
  text: string;
  header: string;
}

export interface DiffHunk {
  header: string;
  oldStart: number;
  newStart: number;
  newCount: number;
  lines: string[];
}

export function splitDiff(diff: string): FileDiff[] {
  const files: FileDiff[] = [];
  for (let start = 0; start < diff.length;) {
    const end = diff.indexOf("\ndiff --git ", start) + 1 || diff.length;
    const text = diff.slice(start, end);
    const header = text.slice(0, text.search(/\n(?:@@ |GIT binary patch\n)/) + 1 || text.length);
    const [left, right] = pathsOfGitLine(header.split("\n", 1)[0]!);
    const renamed = (side: string): string | undefined =>
      new RegExp(`\nrename ${side} ([^\n]*)`).exec(header)?.[1];
    const [from, to] = [renamed("from"), renamed("to")];
    files.push({
      oldPath: from ? unquotePath(from) : left.slice(2),
      path: to ? unquotePath(to) : right.slice(2),
      text,
      header,
    });
    start = end;
  }
  return files;
}

export function hunksOf(text: string): DiffHunk[] {
  const hunks: DiffHunk[] = [];
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const numbers = line.startsWith("@@")
      ? /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line)
      : null;
    if (!numbers) {
      hunks.at(-1)?.lines.push(line);
    } else {
      hunks.push({
        header: line,
        oldStart: Number(numbers[1]),
        newStart: Number(numbers[2]),
        newCount: Number(numbers[3] ?? 1),
        lines: [],
      });
    }
  }
  return hunks;
}

export function countChanges({ text, header }: FileDiff): { added: number; removed: number } {
  const hunks = text.startsWith("@@", header.length) ? text.slice(header.length) : "";
  return { added: hunks.split("\n+").length - 1, removed: hunks.split("\n-").length - 1 };
}
