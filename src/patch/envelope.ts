import { BEGIN_PATCH, END_PATCH, type Block } from "./blocks.ts";
import type { FilePatch, Hunk, Notes } from "./model.ts";
import { addToHunk, strayLine } from "./unified.ts";

const FILE_LINE = /^\*{3} (Add|Update|Delete) File: (.+?)\s*$/s;

export function isEnvelope(block: Block): boolean {
  return block.lines.some((line) => FILE_LINE.test(line));
}

function openHunk(file: FilePatch): Hunk {
  file.hunks.push({ lines: [], anchors: [], trailingBlanks: 0 });
  return file.hunks.at(-1)!;
}

/**
 * Reads the `*** Begin Patch` form, which has no line numbers: `@@ text` names a line above the
 * hunk.
 */
export function parseEnvelope(block: Block, notes: Notes): FilePatch[] {
  const files: FilePatch[] = [];
  for (const [at, line] of block.lines.entries()) {
    const file = files.at(-1);
    const hunk = file?.hunks.at(-1);
    const [, action, path = ""] = FILE_LINE.exec(line) ?? [];
    if (action) {
      files.push({
        from: action === "Add" ? null : path,
        to: action === "Delete" ? null : path,
        wholeFile: true,
        prefixed: false,
        hunks: [],
      });
    } else if (BEGIN_PATCH.test(line) || END_PATCH.test(line) || (!hunk && line.trim() === "")) {
      continue;
    } else if (!file) {
      throw strayLine(block, at, file);
    } else if (line.startsWith("*** Move to: ")) {
      Object.assign(file, { to: line.slice("*** Move to: ".length).trim(), transfer: "rename" });
    } else if (hunk && line.trim() === "*** End of File") {
      hunk.atEnd = true;
    } else if (line.startsWith("@@")) {
      const anchor = line.replace(/^@@(?: *-\d[\d, +]*@@)?/, "").trim();
      const { anchors } = hunk?.lines.length === 0 ? hunk : openHunk(file);
      if (anchor) {
        anchors?.push(anchor);
      }
    } else if (!addToHunk(hunk ?? openHunk(file), line, file, notes)) {
      throw strayLine(block, at, file);
    }
  }
  notes.repairs.add("converted the `*** Begin Patch` form");
  return files;
}
