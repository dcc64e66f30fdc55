// A patch as plain text, for the terminal and for a code block.
import { plural } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import { revealAsText, withTellingLineEnds } from "./invisible.ts";
import { cutToFit, hunkTextOf, type PatchFile } from "./patch-files.ts";

const MAX_GENERATED = 1500;

function partOf({ header, hasMixedLineEnds }: PatchFile, hunks: string): string {
  // The list of files says in words what the other lines of the header say in git's codes.
  const names = header.replace(/^(?!diff --git |--- |\+\+\+ ).*\n/gm, "");
  return revealAsText(names + withTellingLineEnds(hunks, hasMixedLineEnds));
}

/** Every line that can be read. */
export function wholeDiff(files: readonly PatchFile[]): string {
  return files.map((file) => partOf(file, hunkTextOf(file))).join("");
}

/** About `budget` characters. A long generated file is left to the list of files. */
export function shortDiff(files: readonly PatchFile[], budget: number): string {
  const readable = files.filter(
    ({ kind, text }) => kind !== "generated" || text.length <= MAX_GENERATED,
  );
  const parts = cutToFit(readable, budget)
    .filter(({ shown }) => shown !== "")
    .map((file) => {
      const rest = `\\ … and ${plural(file.linesLeftOut, "more line")} in ${FILES.patch}\n`;
      return partOf(file, file.shown) + (file.linesLeftOut > 0 ? rest : "");
    });
  return parts.join("");
}
