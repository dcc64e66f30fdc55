import { clip } from "../base/text.ts";
import { BEGIN_PATCH, END_PATCH, GIT_HEADER, isDiffLine, type Block } from "./blocks.ts";
import {
  countsOf,
  isExact,
  isShort,
  nameOf,
  Refusal,
  type FilePatch,
  type Hunk,
  type Notes,
} from "./model.ts";

/** An added or removed line, as opposed to a list item or a rule. */
const CHANGED_LINE = /^\+|^-(?![- ])|^- {2}/;

function endsInContext(hunk: Hunk): boolean {
  return hunk.lines.at(-1)?.sign === " " || hunk.trailingBlanks > 0;
}

/** A note in brackets, such as "[truncated]", comes from what cut the reply. */
function isSentence(line: string): boolean {
  const isNote = /^\W{0,8}[[(<]|truncat|cut off/i.test(line);
  return /\p{L},? \p{L}|。/u.test(line) && !isNote && !GIT_HEADER.test(line) && !isDiffLine(line);
}

/** A block that is never closed may lack its later hunks, unless the reply goes on after it. */
function isCutOff(block: Block, hunk: Hunk, endsMidLine: boolean): boolean {
  if (block.lines.some((line) => BEGIN_PATCH.test(line))) {
    return !block.lines.some((line) => END_PATCH.test(line)) && block.ending !== "closed";
  }
  if (block.ending === "open") {
    return !isExact(hunk) || !block.after.some(isSentence);
  }
  if (block.ending === "closed" || block.after.some((line) => line.trim()) || !isShort(hunk)) {
    return false;
  }
  // Bare diffs often miscount. But a whole hunk ends in context, and one that is cut off mostly
  // does not.
  const { oldCount, newCount } = countsOf(hunk);
  const lacking = Math.max(hunk.stated!.oldCount - oldCount, hunk.stated!.newCount - newCount);
  return !endsInContext(hunk) && (lacking > 1 || endsMidLine || hunk.lines.at(-1)?.sign === "-");
}

/** Whether the hunk opens more brackets than the lines that it replaces. */
function leavesBracketOpen({ lines }: Hunk): boolean {
  const depthOf = (sign: string): number => {
    const text = lines.flatMap((line) => (line.sign === sign ? line.text : [])).join("\n");
    return text.replace(/[^([{]/g, "").length - text.replace(/[^)\]}]/g, "").length;
  };
  return depthOf("+") > depthOf("-");
}

/** A line after the block that shows the block to have ended too early. */
function lineLeftOver(block: Block, hunk: Hunk): string | undefined {
  const [next = ""] = block.after;
  const header = block.after.find((line) => /^@@(?: -\d|\s*$| .*@@)/.test(line));
  if (block.ending === "closed") {
    const following = (isShort(hunk) ? block.after.find((line) => line.trim()) : next) ?? "";
    return header ?? (CHANGED_LINE.test(following) ? following : undefined);
  }
  // A bare diff ends at the first line without a prefix. That may be context that lost its space.
  const paragraph = block.after.slice(
    0,
    Math.max(
      0,
      block.after.findIndex((line) => line.trim() === ""),
    ) || undefined,
  );
  const signed = (isExact(hunk) ? paragraph : block.after).find((line) => CHANGED_LINE.test(line));
  return (
    header ??
    signed ??
    (hunk.trailingBlanks === 0 && next.trim() && !isExact(hunk) ? next : undefined)
  );
}

/** Refuses a block that is only part of what the model wrote, or meant to write. */
export function requireComplete(
  block: Block,
  files: readonly FilePatch[],
  endsMidLine: boolean,
  notes: Notes,
): void {
  const file = files.at(-1);
  if (!file) {
    return;
  }
  const hunk = file.hunks.at(-1);
  const where = `${nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}`;
  if (hunk ? isCutOff(block, hunk, endsMidLine) : block.ending === "open") {
    throw new Refusal(`${where}: the reply is cut off in the middle of the patch.`);
  }
  if (!hunk) {
    return;
  }
  // An added fence that lost its `+` closes the block in the middle of a Markdown file.
  const fences = hunk.lines.filter(
    (line) => line.sign === "+" && !!block.fence && line.text.startsWith(block.fence),
  );
  if (isShort(hunk) && fences.length % 2 === 1) {
    throw new Refusal(
      `${where}: a fence in the new text closed the block, so the rest of the hunk is lost.`,
    );
  }
  const leftOver = lineLeftOver(block, hunk);
  if (leftOver !== undefined) {
    throw new Refusal(
      `${where}: the diff seems to go on after its end, at ${JSON.stringify(clip(leftOver, 80))}.`,
    );
  }
  if (block.ending === "closed" && !isExact(hunk)) {
    hunk.closedBy = block.fence;
  }
  if (block.ending === "open") {
    notes.repairs.add("ended the block, which is never closed, where the reply's prose goes on");
  }
  const endsInChange = !endsInContext(hunk) && !hunk.lines.at(-1)?.last;
  if (block.ending === "bare" && endsMidLine && block.after.length === 0 && endsInChange) {
    if (leavesBracketOpen(hunk)) {
      throw new Refusal(`${where}: the reply is cut off in its last line.`);
    }
    notes.repairs.add(`${where}: took the reply's last line, which has no line end, as whole`);
  }
  if (block.oddDelimiter) {
    notes.repairs.add(block.oddDelimiter);
  }
}
