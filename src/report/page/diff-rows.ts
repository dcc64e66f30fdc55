// One file's hunks as the rows of a table.
import { hunksOf, type DiffHunk } from "../../git/diff.ts";
import { withTellingLineEnds } from "../invisible.ts";
import { markup, type Markup } from "../markup.ts";
import type { ShownFile } from "../patch-files.ts";
import { changedWords, type Span } from "./changed-words.ts";
import { revealed } from "./elements.ts";

export interface DiffRow {
  oldLine?: number;
  newLine?: number;
  markup: Markup;
}

const KINDS = new Map([
  ["+", "added"],
  ["-", "removed"],
  [" ", "context"],
]);

/** Each space or tab is drawn as a sign, by the style sheet. */
function blanks(text: string): Markup[] {
  return text
    .split("")
    .map((blank) => markup`<span class="${blank === "\t" ? "tab" : "space"}">${blank}</span>`);
}

function renderSpan({ text, isChanged }: Span): Markup {
  if (!isChanged) {
    return revealed(text);
  }
  return markup`<mark>${/^[ \t]+$/.test(text) ? blanks(text) : revealed(text)}</mark>`;
}

function hunkRows(hunk: DiffHunk): DiffRow[] {
  const spans = changedWords(hunk.lines);
  let [nextOld, nextNew] = [hunk.oldStart, hunk.newStart];
  const rows = hunk.lines.map((line, at): DiffRow => {
    const kind = KINDS.get(line.charAt(0));
    if (!kind) {
      return { markup: markup`<tr class="remark"><td colspan="4">${line.slice(2)}` };
    }
    const oldLine = kind === "added" ? undefined : nextOld++;
    const newLine = kind === "removed" ? undefined : nextNew++;
    const code = spans.get(at)?.map(renderSpan) ?? revealed(line.slice(1));
    return {
      oldLine,
      newLine,
      markup: markup`<tr class="${kind}"><td class="number">${oldLine}<td class="number">${newLine}<td class="sign">${line.charAt(0)}<td>${code}`,
    };
  });
  return [{ markup: markup`<tr class="remark"><td colspan="4">${hunk.header}` }, ...rows];
}

export function diffRows({ shown, hasMixedLineEnds }: ShownFile): DiffRow[] {
  return hunksOf(withTellingLineEnds(shown, hasMixedLineEnds)).flatMap(hunkRows);
}
