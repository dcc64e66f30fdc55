import { hunksOf, splitDiff, type DiffHunk } from "../git/diff.ts";
import { markup, type Markup } from "./markup.ts";

const KINDS: Record<string, string> = { "+": "added", "-": "removed", " ": "context" };

function hunkRows(hunk: DiffHunk): Markup {
  let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
  const rows = hunk.lines.map((line) => {
    const kind = KINDS[line[0] ?? ""] ?? "faint";
    const before = kind === "removed" || kind === "context" ? oldLine++ : "";
    const after = kind === "added" || kind === "context" ? newLine++ : "";
    return markup`<tr class="${kind}"><td class="number">${before}<td class="number">${after}<td>${line.replace(/\r$/, "")}`;
  });
  return markup`<tr class="hunk"><td colspan="3">${hunk.header}${rows}`;
}

export function renderDiff(patch: string): Markup[] {
  return splitDiff(patch).map(({ path, oldPath, header, text }) => {
    const notes = [
      ...(header.match(/^(?:new|deleted) (?:file )?mode \d+/gm) ?? []),
      ...(text.includes("\nGIT binary patch\n") ? ["binary"] : []),
    ];
    const name = path === oldPath ? path : `${oldPath} → ${path}`;
    return markup`<div class="file"><h3>${name} <span class="faint">${notes.join(", ")}</span></h3><table class="diff">${hunksOf(text).map(hunkRows)}</table></div>`;
  });
}
