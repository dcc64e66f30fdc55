import { toByteString } from "../git/paths.ts";
import { BaseFile, keyOf } from "./base-file.ts";
import { withFilesCharacters } from "./lookalikes.ts";
import { isExact, Refusal, type Hunk, type Notes } from "./model.ts";
import { placeHunk } from "./place.ts";
import { refusePlaceholder } from "./placeholders.ts";

/** One unbroken change: the old lines from `start` to `end` give way to `lines`. */
interface Edit {
  start: number;
  end: number;
  lines: string[];
}

interface Placed {
  number: number;
  start: number;
  end: number;
  edits: Edit[];
  /** Whether the file ends in a line feed, if the hunk says. */
  finalNewline?: boolean;
}

function readHunk(base: BaseFile, hunk: Hunk, number: number, where: string, notes: Notes): Placed {
  const start = placeHunk(base, hunk, where, notes);
  const old = hunk.lines.filter((line) => line.sign !== "+").map((line) => toByteString(line.text));
  const end = start + old.length;
  const found = base.lines.slice(start, end).map((line) => line.replace(/\n$/, ""));
  const plain = (line: string): string => line.replace(base.bom, "").replace(/\r$/, "");
  const respelt = old.flatMap((line, at) => (keyOf(line) === base.keys[start + at] ? [] : at));
  if (respelt.length > 0) {
    notes.repairs.add(`${where}: kept the file's own quotes, dashes, spaces or unseen characters`);
  } else if (old.some((line, at) => plain(line) !== plain(found[at]!))) {
    notes.repairs.add(`${where}: ignored a difference in trailing space`);
  }
  if (hunk.stated && !isExact(hunk)) {
    notes.repairs.add(`${where}: corrected the line counts`);
  }
  if (hunk.closedBy && base.keys[end]?.startsWith(hunk.closedBy)) {
    throw new Refusal(
      `${where}: a fence in the file's own text closed the block, so the rest of the hunk is lost.`,
    );
  }

  // Where the hunk has the file's own line endings, those of its new lines are meant too. Otherwise
  // the file's are used.
  const terminated = old.filter((_, at) => base.lines[start + at]!.endsWith("\n"));
  const literal =
    base.lines.length === 0 ||
    (terminated.length > 0 &&
      terminated.every((line, at) => line.endsWith("\r") === found[at]!.endsWith("\r")));
  const edits: Edit[] = [];
  let at = start;
  let open: Edit | undefined;
  for (const { sign, text } of hunk.lines) {
    if (sign === " ") {
      open = undefined;
    } else if (!open) {
      open = { start: at, end: at, lines: [] };
      edits.push(open);
    }
    if (sign !== "+") {
      at++;
    }
    if (sign === "-") {
      open!.end = at;
    }
    if (sign === "+") {
      const { start: first, end: last, lines } = open!;
      let line = toByteString(text);
      for (const index of respelt.filter((one) => first <= start + one && start + one < last)) {
        line = withFilesCharacters(line, keyOf(old[index]!), base.keys[start + index]!);
      }
      lines.push(literal ? `${line}\n` : line.replace(/\r$/, "") + base.endingNear(first));
    }
  }
  if (!literal && edits.some((edit) => edit.lines[0]?.endsWith("\r\n"))) {
    notes.repairs.add(`${where}: kept the file's CRLF line endings`);
  }
  return {
    number,
    start,
    end,
    edits,
    finalNewline: end === base.lines.length ? statedEnding(hunk) : undefined,
  };
}

function statedEnding({ lines }: Hunk): boolean | undefined {
  if (lines.findLast((line) => line.sign !== "-")?.last) {
    return false;
  }
  return lines.some((line) => line.last) ? true : undefined;
}

/** Hunks may share context, but none may change what another relies on. */
function requireApart(hunks: readonly Placed[], path: string): void {
  const touches = ({ edits }: Placed, other: Placed): boolean =>
    edits.some((edit) =>
      edit.end > edit.start
        ? edit.start < other.end && other.start < edit.end
        : other.edits.some((rival) => rival.start <= edit.start && edit.start <= rival.end),
    );
  for (const [index, hunk] of hunks.entries()) {
    for (let next = index + 1; next < hunks.length && hunks[next]!.start <= hunk.end; next++) {
      const other = hunks[next]!;
      if (touches(hunk, other) || touches(other, hunk)) {
        throw new Refusal(
          `${path}: hunks ${hunk.number} and ${other.number} change the same lines.`,
        );
      }
    }
  }
}

function assemble(base: BaseFile, hunks: readonly Placed[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const edit of hunks.flatMap(({ edits }) => edits).sort((a, b) => a.start - b.start)) {
    parts.push(base.lines.slice(at, edit.start).join(""));
    // New lines after a last line that had no ending.
    if (edit.start > at && !base.lines[edit.start - 1]!.endsWith("\n")) {
      parts.push(base.endingNear(edit.start - 1));
    }
    parts.push(edit.lines.join(""));
    at = edit.end;
  }
  return parts.join("") + base.lines.slice(at).join("");
}

/** The content of a file after its hunks. Lines that no hunk changes keep their bytes. */
export function rewrite(
  content: Buffer,
  hunks: readonly Hunk[],
  path: string,
  notes: Notes,
): Buffer {
  const base = new BaseFile(content);
  const seen = new Set<string>();
  const placed = hunks.flatMap((hunk, index) => {
    const where = `${path}, hunk ${index + 1}`;
    if (hunk.lines.length === 0) {
      throw new Refusal(`${where}: it is empty.`);
    }
    refusePlaceholder(base, hunk, path, where);
    const read = readHunk(base, hunk, index + 1, where, notes);
    const signature = JSON.stringify(read.edits);
    if (read.edits.length > 0 && !seen.has(signature)) {
      seen.add(signature);
      return [read];
    }
    notes.repairs.add(
      `${where}: left out, since it ${read.edits.length > 0 ? "repeats another" : "changes nothing"}`,
    );
    return [];
  });
  placed.sort((a, b) => a.start - b.start);
  requireApart(placed, path);

  let text = assemble(base, placed);
  const finalNewline = placed.at(-1)?.finalNewline ?? base.lines.at(-1)?.endsWith("\n") !== false;
  if (!finalNewline && placed.some((hunk) => hunk.end === base.lines.length)) {
    text = text.replace(/\r?\n$/, "");
  }
  // A model does not see a byte order mark. It goes only if a hunk shows it and removes it.
  const removesBom = hunks.some((hunk) =>
    hunk.lines.some((line) => line.sign === "-" && line.text.startsWith("\ufeff")),
  );
  if (base.bom && text !== "" && !text.startsWith(base.bom) && !removesBom) {
    text = base.bom + text.replace(base.bom, "");
  }
  return Buffer.from(text, "latin1");
}
