const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};

/**
 * A string with one character for each UTF-8 byte, so that files in any encoding can be compared
 * and kept.
 */
export function toByteString(text: string): string {
  return Buffer.from(text).toString("latin1");
}

function fromByteString(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** Reads a path as git writes it in a diff header: plain, or quoted with C escapes. */
export function unquotePath(written: string): string {
  if (written.length < 2 || !written.startsWith('"') || !written.endsWith('"')) {
    return written;
  }
  const bytes = toByteString(written.slice(1, -1)).replace(
    /\\([0-7]{3}|.)/gs,
    (_, escape: string) =>
      escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
  );
  return fromByteString(bytes);
}

/** The folders that a path leads through, from the top. */
export function parentsOf(path: string): string[] {
  const parents: string[] = [];
  for (let slash = path.indexOf("/"); slash !== -1; slash = path.indexOf("/", slash + 1)) {
    parents.push(path.slice(0, slash));
  }
  return parents;
}

/** What a path may mean, the likelier first, if an agent that works in `subfolder` wrote it. */
export function namesFromSubfolder(path: string, subfolder: string): string[] {
  return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
}

export function quotePath(path: string): string {
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${toByteString(path).replace(/[^\w./ -]/g, octal)}"`;
}

/** The path of a `---` or `+++` line, less the tab and date that may follow it. */
export function pathOfHeader(line: string): string {
  const written = line.slice(4).trimStart();
  const quoted = /^"(?:[^"\\]|\\.)*"/.exec(written)?.[0];
  return unquotePath(
    quoted ??
      written
        .split("\t")[0]!
        .replace(/ \d{4}-\d\d-\d\d[ T]\d\d:.*$/, "")
        .trimEnd(),
  );
}

/**
 * The two paths of a `diff --git` line. Unquoted names may hold spaces, so equal halves are tried
 * first.
 */
export function pathsOfGitLine(line: string): [string, string] {
  const both = line.slice("diff --git ".length);
  const middle = (both.length - 1) / 2;
  const [left, right] = [both.slice(0, middle), both.slice(middle + 1)];
  if (both[middle] === " " && left.slice(2) === right.slice(2)) {
    return [unquotePath(left), unquotePath(right)];
  }
  const [, first = both, second = both] =
    /^("(?:[^"\\]|\\.)*"|.+?) ("?b\/.*|\S+)$/s.exec(both) ?? [];
  return [unquotePath(first), unquotePath(second)];
}

/** Why no policy could ever allow a path, if so. */
export function unsafePath(path: string): string | undefined {
  const parts = path.split(/[/\\]/);
  if (parts[0] === "" || /^[a-z]:$/i.test(parts[0]!) || parts.includes("..")) {
    return "it lies outside the repository";
  }
  if (parts.some((part) => part === "" || part === "." || part.includes("\0"))) {
    return "it is not a valid path";
  }
  // Windows and macOS read these spellings as `.git` too.
  const plain = parts.map((part) =>
    part.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, ""),
  );
  return plain.some((part) => /^(?:\.git|git~1)[. ]*(?::.*)?$/is.test(part))
    ? "it lies in .git"
    : undefined;
}
