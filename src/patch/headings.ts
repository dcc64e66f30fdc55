// What the text after a hunk's `@@` says about its place: the function or section that it lies in.
import { escapeRegExp } from "../base/text.ts";
import { toByteString } from "../git/paths.ts";
import { BaseFile } from "./base-file.ts";

const NAME_IN_HEADING = /([A-Za-z_$][\w$]*)\s*\(|^([A-Za-z_$][\w$]*)$/;
const DEFINES =
  /^\s*(?:(?:export|public|private|static|async|pub)\s+)*(?:def|class|function|func|fn|sub|impl)\b/;

const MAX_NAMESAKES = 1000;

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The lines that a heading can mean. Git cuts it short, and a model may give only the name. */
function linesNamed({ keys }: BaseFile, heading: string): number[] {
  const indexes = [...keys.keys()];
  const exact = indexes.filter((at) => keys[at]!.trimStart().startsWith(heading));
  const [, called, alone] = NAME_IN_HEADING.exec(heading) ?? [];
  const name = called ?? alone;
  if (!name || (called && exact.length > 0)) {
    return exact;
  }
  const pattern = new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`);
  return indexes.filter((at) => DEFINES.test(keys[at]!) && pattern.test(keys[at]!));
}

/** Where the block that starts at a line ends: at the next word that is indented no deeper. */
function endOfBlock({ keys }: BaseFile, start: number): number {
  const depth = indentOf(keys[start]!);
  let end = start + 1;
  while (
    end < keys.length &&
    !(indentOf(keys[end]!) <= depth && /^\s*[A-Za-z_$]/.test(keys[end]!))
  ) {
    end++;
  }
  return end;
}

/** The ranges of lines, with the end included, in which a hunk under this heading may start. */
export function rangesUnder(
  base: BaseFile,
  heading: string,
  hunkLength: number,
): [first: number, last: number][] {
  const starts = linesNamed(base, toByteString(heading));
  return starts
    .slice(0, MAX_NAMESAKES)
    .map((start) => [start - hunkLength + 1, endOfBlock(base, start)]);
}
