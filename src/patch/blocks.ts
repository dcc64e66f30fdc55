/** A stretch of a reply that holds a diff. */
export interface Block {
  lines: string[];
  /** The reply's line number of the first of `lines`. */
  firstLine: number;
  /**
   * `open`: its closing fence or tag never comes. `bare`: it has none, and ends where the diff
   * lines do.
   */
  ending: "closed" | "open" | "bare";
  fence?: string;
  /** The prose since the block before it, and up to the next one. */
  before: string[];
  after: string[];
  oddDelimiter?: string;
}

const FENCE = /^([ \t]*)(?:[-*] |\d+\. )?(`{3,}|~{3,})([^`]*)$/;
// Cursor joins its messages with nothing between them, so an opening fence can follow a sentence.
const GLUED_FENCE = /[^`](`{3,12})(?:diff|patch)\s*$/;
const TAG = /^\s*<(patch|diff)>(.*)$/is;
export const BEGIN_PATCH = /^\*{3} Begin Patch\s*$/;
export const END_PATCH = /^\*{3} End Patch\s*$/;
export const GIT_HEADER =
  /^(?:diff |index |Index: |={20}|(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch)/;

export function startsFile(lines: readonly string[], at: number): boolean {
  return (
    lines[at]!.startsWith("diff --git ") ||
    (lines[at]!.startsWith("--- ") && !!lines[at + 1]?.startsWith("+++ "))
  );
}

export function namesFile(lines: readonly string[]): boolean {
  return lines.some(
    (line, at) =>
      startsFile(lines, at) ||
      BEGIN_PATCH.test(line) ||
      /^\*{3} (?:Add|Update|Delete) File: /.test(line),
  );
}

export function hasHunkHeader(lines: readonly string[]): boolean {
  return lines.some((line) => /^@@(?: |\s*$)/.test(line));
}

export function isDiffLine(line: string): boolean {
  return /^(?:[ +\\-]|@@|\r?$)/.test(line) || GIT_HEADER.test(line);
}

type Found = Pick<Block, "lines" | "ending" | "fence" | "oddDelimiter"> & {
  start: number;
  next: number;
};

function indexFrom(
  lines: readonly string[],
  from: number,
  test: (line: string) => boolean,
): number {
  let at = from;
  while (at < lines.length && !test(lines[at]!)) {
    at++;
  }
  return at;
}

/**
 * A fence closes only in the column where it opened: one column further in, it is a context line of
 * the diff.
 */
function fencedBlock(lines: readonly string[], at: number): Found | undefined {
  const opening = FENCE.exec(lines[at]!);
  const fence = opening?.[2] ?? GLUED_FENCE.exec(lines[at]!)?.[1];
  if (!fence) {
    return undefined;
  }
  const indent = opening ? lines[at]!.indexOf(fence) : 0;
  const closing = new RegExp(`^[ \\t]{0,${indent}}${fence}${fence[0]}*\\s*$`);
  const end = indexFrom(lines, at + 1, (line) => closing.test(line));
  const inside = lines.slice(at + 1, end);
  const margin = Math.min(
    indent,
    Math.max(0, inside.find((line) => line.trim())?.search(/\S/) ?? 0),
  );
  const content =
    margin === 0
      ? inside
      : inside.map((line) => (line.slice(0, margin).trim() ? line : line.slice(margin)));
  return {
    lines: content,
    start: at + 1,
    next: end + 1,
    ending: end < lines.length ? "closed" : "open",
    fence,
  };
}

function tagged(lines: readonly string[], at: number): Found | undefined {
  const [, name = "", rest = ""] = TAG.exec(lines[at]!) ?? [];
  // Where the tags only wrap a fence, the fence is the block.
  if (
    !name ||
    (!rest.trim() &&
      FENCE.test(lines[indexFrom(lines, at + 1, (line) => line.trim() !== "")] ?? ""))
  ) {
    return undefined;
  }
  const tag = `</${name.toLowerCase()}>`;
  const end = indexFrom(
    lines,
    at + 1,
    (line) => line.trimEnd().toLowerCase() === tag || (TAG.test(line) && !line.startsWith(" ")),
  );
  const content = [...(rest.trim() ? [rest] : []), ...lines.slice(at + 1, end)];
  const found: Found = {
    lines: content,
    start: rest.trim() ? at : at + 1,
    next: end + 1,
    ending: "closed",
  };
  if (rest.trim()) {
    found.oddDelimiter = "the opening tag shared a line with the diff";
  }
  return lines[end]?.trimEnd().toLowerCase() === tag
    ? found
    : { ...found, next: end, ending: "open" };
}

function enveloped(lines: readonly string[], at: number): Found | undefined {
  if (!BEGIN_PATCH.test(lines[at]!)) {
    return undefined;
  }
  const end = indexFrom(lines, at, (line) => END_PATCH.test(line));
  return {
    lines: lines.slice(at, end + 1),
    start: at,
    next: end + 1,
    ending: end < lines.length ? "closed" : "open",
  };
}

function bare(lines: readonly string[], at: number): Found | undefined {
  if (!startsFile(lines, at)) {
    return undefined;
  }
  const end = indexFrom(lines, at, (line) => !isDiffLine(line));
  const delimiter = lines[end] ?? "";
  const found: Found = { lines: lines.slice(at, end), start: at, next: end, ending: "bare" };
  if (!END_PATCH.test(delimiter) && !/^(?:<\/(?:patch|diff)>|`{3,})\s*$/i.test(delimiter)) {
    return found;
  }
  const fence = delimiter.startsWith("`") ? delimiter.trim() : undefined;
  return {
    ...found,
    next: end + 1,
    ending: "closed",
    fence,
    oddDelimiter: `a stray ${delimiter.trim()} ended the diff`,
  };
}

/**
 * Ends a block at a closing fence or tag of another kind than it opened with. That is where its
 * diff lines end, so the line is no part of a file.
 */
function withOtherCloser(found: Found | undefined, lines: readonly string[]): Found | undefined {
  const header = found?.lines.findIndex((line) => line.startsWith("@@")) ?? -1;
  if (
    !found ||
    header === -1 ||
    found.lines.slice(0, header).some((line) => TAG.test(line) || FENCE.test(line))
  ) {
    return found;
  }
  const end = indexFrom(found.lines, header, (line) => !isDiffLine(line));
  const closer = found.lines[end]?.trimEnd() ?? "";
  const isTag = /^<\/(?:patch|diff)>$/i.test(closer);
  if (!isTag && !(found.ending === "open" && /^(?:`{3,}|~{3,})$/.test(closer))) {
    return found;
  }
  const next = found.start + end + 1;
  // The block's own closing fence may follow at once.
  const isDoubled =
    found.ending === "closed" &&
    lines.slice(next, found.next - 1).every((line) => line.trim() === "");
  return {
    ...found,
    lines: found.lines.slice(0, end),
    next: isDoubled ? found.next : next,
    ending: "closed",
    fence: isTag ? undefined : closer,
    oddDelimiter: `the diff was closed by ${closer}, which is not how it was opened`,
  };
}

/** A longer fence can wrap a whole Markdown reply, whose own fences then count. */
function wrapsReply(opening: string, { fence, lines, ending }: Found): boolean {
  return (
    ending === "closed" &&
    !!fence &&
    /(?:markdown|md)\s*$/i.test(opening) &&
    lines.some((line) => /^`{3,}diff/.test(line))
  );
}

/**
 * Finds every diff in a reply, in fences, in tags or bare, with the prose around each. It stops
 * once it is past `limit`. `outside` is all the text that is in no hunk.
 */
export function findBlocks(
  lines: readonly string[],
  limit: number,
): { blocks: Block[]; outside: string[] } {
  const blocks: Block[] = [];
  const outside: string[] = [];
  let prose: string[] = [];
  for (let at = 0; at < lines.length && blocks.length <= limit;) {
    const found =
      withOtherCloser(fencedBlock(lines, at) ?? tagged(lines, at), lines) ??
      enveloped(lines, at) ??
      bare(lines, at);
    if (!found || wrapsReply(lines[at]!, found)) {
      outside.push(lines[at]!);
      prose.push(lines[at++]!);
      continue;
    }
    if (
      namesFile(found.lines) ||
      hasHunkHeader(found.lines) ||
      /(?:[`~<])\s*(?:diff|patch)\b/i.test(lines[at]!)
    ) {
      const { start, next: _next, ...rest } = found;
      const after: string[] = [];
      blocks.push({ ...rest, firstLine: start + 1, before: prose, after });
      prose = after;
    } else {
      prose.push(found.fence ?? "");
    }
    if (!hasHunkHeader(found.lines)) {
      outside.push(found.lines.join("\n"));
    }
    at = found.next;
  }
  return { blocks, outside };
}
