// A model may write "… the rest is unchanged …" in place of code that the hunk then removes.
import { clip } from "../base/text.ts";
import { toByteString } from "../git/paths.ts";
import type { BaseFile } from "./base-file.ts";
import { isEnglish } from "./cues.ts";
import { Refusal, type Hunk, type HunkLine } from "./model.ts";

const COMMENT =
  /^\s*(?:(?:pass|return;?|\.{3})\s+(?=#|\/\/))?(?:\/\/+|#+|\{?\/\*+|<!--|--|;+|%|\(\*|\*(?= )|"""|\[(?=[a-z]+ [a-z]+ [a-z ]+\]$))\s*(.*?)\s*(?:\*+\/\}?|-->|\*\)|"""|\])?\s*$/;
const ELLIPSIS_FIRST = /^[[(<]?\s*(?:\.{3}|…)/;
const ELLIPSIS_LAST = /(?:\.{3}|…)\s*[\])>]?$/;
/** In code, `...rest` spreads a value. */
const BARE_ELLIPSIS = /^[[(]?(?:\.{3}|…)(?:$|[\])]$|\s+[^\s=,;)}\]]+\s)/;
const STANDS_FOR_CODE =
  /\b(?:rest|remainder) of (?:the |this )?(?:\w+ )?(?:code|file|function|method|class|body|implementation|logic|tests?|module|component)\b|\b(?:existing|remaining|other|previous|original) (?:code|methods|functions|logic|implementation|content|tests)\b.{0,20}\b(?:here|unchanged|same|omitted|remains?)\b|\bomitted for brevity\b|^\W*(?:unchanged|same as (?:before|above))\W*$/i;
const HINTS_AT_CODE =
  /\b(?:rest|remain(?:s|ing|der)|unchanged|same|existing|original|keep|snip|omitted|as before|etc)\b/i;
const MAX_PLACEHOLDER = 200;
const PROSE_FILE = /\.(?:mdx?|rst|txt|adoc)$/i;

interface Setting {
  /** How many more lines of code the hunk removes than it adds. */
  loss: number;
  /** Whether added code follows, which a comment may describe. */
  leadsCode: boolean;
  isProse: boolean;
}

function isPlaceholder(line: string, { loss, leadsCode, isProse }: Setting): boolean {
  const comment = COMMENT.exec(line)?.[1];
  const text = comment ?? line.trim();
  const hasEllipsis = ELLIPSIS_FIRST.test(text) || ELLIPSIS_LAST.test(text);
  if ((comment !== undefined || hasEllipsis) && STANDS_FOR_CODE.test(text)) {
    return hasEllipsis || loss > 0 || (loss === 0 && !leadsCode);
  }
  // A manual's examples leave code out on purpose.
  if (isProse) {
    return false;
  }
  if (comment === undefined) {
    // One line may well become Python's empty body.
    return BARE_ELLIPSIS.test(text) && loss > 0;
  }
  if (hasEllipsis) {
    const goesOnWithSentence = /^(?:\.{3}|…)\p{L}/u.test(text) && !HINTS_AT_CODE.test(text);
    return loss > 1 || (ELLIPSIS_FIRST.test(text) && !goesOnWithSentence);
  }
  // Where code is gone and a comment stands alone, only words that we can read clear it.
  const standsAlone = loss > 1 && !leadsCode && /\p{L}{3}/u.test(text);
  return standsAlone && (HINTS_AT_CODE.test(text) || !isEnglish(text));
}

function isCode({ text }: HunkLine): boolean {
  return text.trim() !== "" && !COMMENT.test(text.slice(0, MAX_PLACEHOLDER));
}

export function refusePlaceholder(
  base: BaseFile,
  { lines }: Hunk,
  path: string,
  where: string,
): void {
  const count = (sign: string): number =>
    lines.filter((line) => line.sign === sign && isCode(line)).length;
  const removed = count("-");
  if (removed === 0) {
    return;
  }
  const setting = { loss: removed - count("+"), leadsCode: false, isProse: PROSE_FILE.test(path) };
  for (const line of lines.toReversed()) {
    const { sign, text } = line;
    const isNew = sign === "+" && text.length <= MAX_PLACEHOLDER;
    if (isNew && isPlaceholder(text, setting) && !base.hasText(toByteString(text))) {
      throw new Refusal(
        `${where}: the placeholder ${JSON.stringify(clip(text.trim(), 80))} would replace real code.`,
      );
    }
    setting.leadsCode = sign === "+" && (setting.leadsCode || isCode(line));
  }
}
