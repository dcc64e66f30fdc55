// Makes characters visible that would let two different lines look the same.
import { codePointOf } from "../base/text.ts";

/** Text as it is, or the name of a character that cannot be told by its look. */
export type Piece = string | { name: string };

const INVISIBLE = String.raw`[^\P{Cc}\t\n]|[^\P{Z} ]|[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]`;
const LOOSE_ACCENT = String.raw`(?<=[A-Za-z])\p{Mn}`;
const FOREIGN = String.raw`[\p{Script=Cyrillic}\p{Script=Greek}]`;
/** Such as a Cyrillic "а" in a Latin word. An escape such as `\n` before a word does not count. */
const LOOKALIKE = String.raw`(?<=(?<!\\)[A-Za-z])${FOREIGN}|${FOREIGN}(?=[A-Za-z])`;

let misleading: RegExp | undefined;

function nameOf(character: string): string {
  return character === "\r" ? "CR" : codePointOf(character);
}

export function reveal(text: string): Piece[] {
  // Most lines are plain, and the pattern takes a while to build.
  if (!/[^\t\n -~]/.test(text)) {
    return [text];
  }
  misleading ??= new RegExp(`(${INVISIBLE}|${LOOSE_ACCENT}|${LOOKALIKE})`, "u");
  return text.split(misleading).map((part, at) => (at % 2 === 0 ? part : { name: nameOf(part) }));
}

/** For plain text, where such a character becomes `<U+200B>`. */
export function revealAsText(text: string): string {
  return reveal(text)
    .map((piece) => (typeof piece === "string" ? piece : `<${piece.name}>`))
    .join("");
}

/** A file's hunks without the carriage returns that all of its lines share. */
export function withTellingLineEnds(hunks: string, hasMixedLineEnds: boolean): string {
  return hasMixedLineEnds ? hunks : hunks.replaceAll("\r\n", "\n");
}
