// Finds, in what a program printed, the lines that say why it failed.
import { oneLine, withLineFeeds, withoutColours } from "./text.ts";

/** A log starts with its command, and mostly ends with its cause. */
const FIRST_LINES = 5;
const LAST_LINES = 40;
const AROUND_AN_ERROR = { before: 3, after: 12 };
const MAX_LINES_AROUND_ERRORS = 150;

const ERROR_WORD = /\b(?:\w*Error|error|FAIL(?:ED)?|panic(?:ked)?|Traceback|not ok)\b|[✕✖●]/;
/** A test that passes may have "error" in its name. */
const PASSING_TEST = /^\s*(?:ok\b|[✓✔]|(?:--- )?PASS\b|# Subtest:|=== RUN)|\.\.\. ok$| PASSED\b/;
const STARTS_WITH_ERROR = /^(?:Uncaught )?[\w.$]*(?:Error|Exception)\b|^(?:fatal|error|panic)\b/;
/** npm marks each line of an error. It gives codes first, then the cause, and then advice. */
const NPM_CAUSE = /^npm (?:error|ERR!) (?!code |errno |syscall |path |command |$)/;
const ERROR_MESSAGE = /\b(?:error|fatal|panic|fail(?:ed)?|cannot|denied|not found)\b/i;
const STACK_FRAME = /^\s+at \S|^\s+File ".*", line \d+/;
const CARETS = /^\s*[~^]+\s*$/;
const SIGN_OFF = /^Node\.js v\d|A complete log of this run|^\(Use `node --trace/;

function looksLikeError(line: string): boolean {
  return ERROR_WORD.test(line) && !PASSING_TEST.test(line);
}

/** The start of a log, its end, and the lines around its first errors. `…` stands for the rest. */
export function linesAroundErrors(
  lines: readonly string[],
  isError: (line: string, at: number) => boolean = looksLikeError,
): string {
  const nearErrors = new Set<number>();
  for (let at = 0; at < lines.length && nearErrors.size < MAX_LINES_AROUND_ERRORS; at++) {
    if (isError(lines[at]!, at)) {
      for (let near = at - AROUND_AN_ERROR.before; near <= at + AROUND_AN_ERROR.after; near++) {
        nearErrors.add(near);
      }
    }
  }
  const isKept = (at: number): boolean =>
    at < FIRST_LINES || at >= lines.length - LAST_LINES || nearErrors.has(at);
  const shown = lines.flatMap((line, at) => {
    if (isKept(at)) {
      return line;
    }
    return isKept(at - 1) ? "…" : [];
  });
  return shown.join("\n");
}

/** What a program said, without stack frames and without the source code that a trace quotes. */
export function messageLines(output: string): string[] {
  const lines = withLineFeeds(withoutColours(output)).split("\n");
  const isQuotedSource = (at: number): boolean =>
    CARETS.test(lines[at + 1] ?? "") ||
    (/^\s+File "/.test(lines[at - 1] ?? "") && /^\s/.test(lines[at]!));
  const isNoise = (line: string): boolean =>
    line.trim() === "" || [STACK_FRAME, CARETS, SIGN_OFF].some((noise) => noise.test(line));
  return lines.filter((line, at) => !isNoise(line) && !isQuotedSource(at));
}

/** The line that best says why a program failed. Empty if it printed nothing. */
export function causeLine(output: string): string {
  const lines = messageLines(output);
  const cause =
    lines.findLast((line) => STARTS_WITH_ERROR.test(line)) ??
    lines.find((line) => NPM_CAUSE.test(line)) ??
    lines.findLast((line) => ERROR_MESSAGE.test(line) && !PASSING_TEST.test(line)) ??
    lines.at(-1);
  return oneLine(cause ?? "", 300);
}
