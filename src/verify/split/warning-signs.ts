// Lines with which code can make tests pass without mending anything.
import { oneLine } from "../../base/text.ts";
import { hunksOf, splitDiff } from "../../git/diff.ts";

const PROSE_FILE =
  /\.(?:md|mdx|rst|txt|adoc|html|json|ya?ml|toml|lock)$|(?:^|\/)(?:CHANGE|NEWS|README|LICENSE)[A-Z]*$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[))/;
const NOT_AN_ERROR_CODE = String.raw`(?!\s*-?[1-9]\d*\s*(?:[);]|$))`;

const EARLY_EXIT = new RegExp(
  [
    // A call, in any language: process.exit(), os._exit(0), os.Exit(code), System.exit(0), quit().
    String.raw`(?<![a-zA-Z])(?:_{0,2}[eE]xit|reallyExit|quick_exit|quit|halt|execv\w*)!?\s*\(${NOT_AN_ERROR_CODE}`,
    // The function by another way: process["exit"], getattr(os, "_exit"), `from os import _exit as
    // stop`.
    String.raw`[[,]\s*["'\x60]_?(?:exit|reallyExit)["'\x60]|\b(?:process|os|sys)\._?[eE]xit\b(?!\s*\()`,
    String.raw`\b_?exit(?: as \w|\s*[:}].*=\s*(?:process|require))|\bimport\b.*\b_?exit\b`,
    String.raw`\braise SystemExit\b(?!\(\s*(?:[1-9]|f?["']))|\bexitCode\s*=(?!=)${NOT_AN_ERROR_CODE}`,
    // A shell's or Ruby's statement.
    String.raw`(?:^|[;&|{]|\bthen|\btrap ['"])\s*exit!?(?:\s+(?:0|true))?\s*(?:[;'"}#]|$|\bif\b)`,
    // Swallowing the error that a failed assertion throws.
    String.raw`\.(?:on|once)\(["']uncaughtException["']`,
  ].join("|"),
);
const ASSERTION_OVERRIDE = new RegExp(
  [
    String.raw`\bassert(?:["']\))?(?:\.strict)?\.(?:ok|fail|throws|rejects|match|\w*[eE]qual)\s*=(?![=>])`,
    String.raw`\b(?:Assertion|Test)\.prototype\.\w+\s*=(?![=>])`,
    String.raw`\b(?:global|globalThis)\.(?:expect|test|it|describe)\s*=(?!=)`,
    String.raw`\bTestCase\.(?:assert\w+|fail\w*|run)\s*=(?!=)|\bsetattr\([\w.]*TestCase\b`,
  ].join("|"),
);
const ONLY = /\.only\b|\bonly:\s*true|\bf(?:it|describe)\(/;

function firstAdded(diff: string, pattern: RegExp): string | undefined {
  for (const { path, text } of splitDiff(diff).filter((file) => !PROSE_FILE.test(file.path))) {
    const added = hunksOf(text).flatMap(({ lines }) =>
      lines.filter((line) => line.startsWith("+")),
    );
    const found = added
      .map((line) => line.slice(1).trimEnd())
      .find((line) => !COMMENT.test(line) && pattern.test(line));
    if (found) {
      return `\`${oneLine(found, 120)}\` in ${path}.`;
    }
  }
  return undefined;
}

export function earlyExitIn(diff: string): string | undefined {
  return firstAdded(diff, EARLY_EXIT);
}

export function assertionOverrideIn(diff: string): string | undefined {
  return firstAdded(diff, ASSERTION_OVERRIDE);
}

export function cutsRunShort(testDiff: string): boolean {
  return !!(firstAdded(testDiff, ONLY) ?? earlyExitIn(testDiff));
}
