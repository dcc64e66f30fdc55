// A model may write "… the rest is unchanged …" in place of code that the hunk then removes.
import { clip } from "../base/text.ts";
import { toByteString } from "../git/paths.ts";
import { BaseFile } from "./base-file.ts";
import { Refusal, type Hunk } from "./model.ts";

const COMMENT =
  /^\s*(?:\/\/+|#+|\{?\/\*+|<!--|--|;+|%|\(\*|\*(?= ))\s*(.*?)\s*(?:\*+\/\}?|-->|\*\))?\s*$/;
const ELLIPSIS_FIRST = /^[[(<]?\s*(?:\.{3}|…)/;
const ELLIPSIS_LAST = /(?:\.{3}|…)\s*[\])>]?$/;
/** In code, `...rest` spreads a value. */
const BARE_ELLIPSIS = /^[[(]?(?:\.{3}|…)(?:$|[\])]$|\s+[^\s=,;)}\]]+\s)/;
const STANDS_FOR_CODE =
  /\b(?:rest|remainder) of (?:the |this )?(?:\w+ )?(?:code|file|function|method|class|body|implementation|logic|tests?|module|component)\b|\b(?:existing|remaining|other|previous|original) (?:code|methods|functions|logic|implementation|content|tests)\b.{0,20}\b(?:here|unchanged|same|omitted|remains?)\b|\bomitted for brevity\b|^\W*(?:unchanged|same as (?:before|above))\W*$/i;
const MAX_PLACEHOLDER = 200;
const PROSE_FILE = /\.(?:mdx?|rst|txt|adoc)$/i;

/** `loss` is how many more lines of code the hunk removes than it adds. */
function isPlaceholder(line: string, loss: number, isProse: boolean): boolean {
  const comment = COMMENT.exec(line)?.[1];
  const text = comment ?? line.trim();
  const hasEllipsis = ELLIPSIS_FIRST.test(text) || ELLIPSIS_LAST.test(text);
  if ((comment !== undefined || hasEllipsis) && STANDS_FOR_CODE.test(text)) {
    return hasEllipsis || loss >= 0;
  }
  // A manual's examples leave code out on purpose.
  if (isProse) {
    return false;
  }
  if (comment === undefined) {
    // One line may well become Python's empty body.
    return BARE_ELLIPSIS.test(text) && loss > 0;
  }
  return ELLIPSIS_FIRST.test(text) || (hasEllipsis && loss > 1);
}

export function refusePlaceholder(
  base: BaseFile,
  { lines }: Hunk,
  path: string,
  where: string,
): void {
  const count = (sign: string): number =>
    lines.filter(
      (line) =>
        line.sign === sign &&
        line.text.trim() !== "" &&
        !COMMENT.test(line.text.slice(0, MAX_PLACEHOLDER)),
    ).length;
  const removed = count("-");
  if (removed === 0) {
    return;
  }
  const loss = removed - count("+");
  for (const { text } of lines.filter(
    (line) => line.sign === "+" && line.text.length <= MAX_PLACEHOLDER,
  )) {
    if (isPlaceholder(text, loss, PROSE_FILE.test(path)) && !base.hasText(toByteString(text))) {
      throw new Refusal(
        `${where}: the placeholder ${JSON.stringify(clip(text.trim(), 80))} would replace real code.`,
      );
    }
  }
}
