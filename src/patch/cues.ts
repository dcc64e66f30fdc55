// What the prose around diff blocks says about them. Prose that none of this knows, as in another
// language, never joins blocks or lets one replace another, so it ends in a refusal.
import { posix } from "node:path";

function anyOf(...phrases: string[]): RegExp {
  return new RegExp(String.raw`\b(?:${phrases.join("|")})\b`, "i");
}

/** The blocks are choices, and not parts or versions of one patch. */
export const ALTERNATIVES = anyOf(
  "(?:option|approach|alternative|variant|solution|choice) (?:[a-c]|[1-3]|one|two)",
  "alternatively|as an alternative",
  "(?:another|second|other) (?:way|option|approach)",
  "(?:two|three|several) (?:possible )?(?:ways|options|approaches|alternatives)",
  "or,? (?:if you|you (?:could|can|might))",
  "if you(?:'d| would)? (?:prefer|rather)",
  "(?:pick|choose|apply|use) (?:only |just )?(?:one|either|whichever)",
  "either (?:of|one|patch|fix)|any (?:one )?of these",
);

/** The earlier patch is taken back in so many words. */
export const WITHDRAWAL = anyOf(
  "scratch that|on second thought|let me reconsider|my mistake|wrong (?:file|place|function)",
  "(?:that|this|the above|my (?:first|previous|earlier))(?: patch| diff| fix| attempt)?(?: is| was|'s) (?:wrong|incorrect|not (?:quite )?(?:right|correct))",
  "(?:ignore|disregard|discard) (?:that|the above|(?:the|my) (?:first|previous|earlier) (?:patch|diff|attempt))",
  "the (?:real|corrected|revised) (?:patch|diff)",
);

/** With one of these words, a block that edits the same lines replaces the earlier block. */
export const REVISION = anyOf(
  "wait|oops|hmm|actually|here(?: is|'s) the (?:patch|diff|fix)(?=[:.])",
  "let me (?:fix|redo|rewrite|create|write|provide|try again)",
  "correct(?:ed|ion)?|complete|full|together|updated|proper|final(?:ize)?|revised?",
);

export const ADDITION = anyOf("also|in addition|additionally|as well|too|forgot|missed");

/** Near a block: it may show what not to do. */
export const RESERVATION = anyOf(
  "do not|don't|never|avoid|should ?n[o']t|must not|tempt(?:ed|ing)|temporar(?:y|ily)",
  "counter-?example|anti-?pattern|naive|would (?:break|fail|be wrong)|optional(?:ly)?|reproduce",
  "only for|rejected|for comparison|cannot use|can't use",
);

/** Before or after a block: it is not to be applied. */
export const RECALL = anyOf(
  "(?:do not|don't) (?:apply|commit|merge) (?:this|that|it|the (?:\\w+ )?(?:patch|diff|change|above|following))(?!(?: \\w+)? (?:until|before|without|unless))",
  "(?:must|should) not be applied",
  "scratch that|(?:ignore|disregard) (?:this|that|the above) (?:patch|diff)",
);

/** The only words that a part's label may hold beside the names of its files. */
const LABEL_WORD =
  /^(?:\d+|file|files|diff|patch|part|step|fix|change|changes|update|edit|add|new|first|second|third|then|next|last|finally|and|also|plus|too|here|here's|is|are|the|a|its|in|to|for|of|regression|matching|test|tests|wait|i|missed|forgot)$/;

/** Whether a text does no more than introduce one part of a patch, as `### src/a.ts` does. */
export function isLabel(text: string, paths: readonly string[]): boolean {
  const names = new Set(
    paths.flatMap((path) => [path, posix.basename(path)]).map((name) => name.toLowerCase()),
  );
  const words =
    text.toLowerCase().match(/[^\s`*#>:,()[\]"：，。、—–-][^\s`*:,()[\]"：，。、]*/g) ?? [];
  const isKnown = (word: string): boolean =>
    names.has(word) || LABEL_WORD.test(word) || word === "";
  return words.every(
    (word) => isKnown(word) || isKnown(word.replace(/^[_.]{1,4}\/?|[_.]{1,4}$/g, "")),
  );
}

/** The label of a later part may say that it is one, in place of naming its file. */
export const CONTINUATION = anyOf(
  "and|also|plus|too|then|next|last|finally|second|third|part|step|matching|missed|forgot",
);

const COMMON_WORD = anyOf(
  "the|this|that|these|it|i|we|is|are|be|by|and|or|to|of|for|from|with|not|no|now|both|two|here",
  "fix(?:e[sd])?|changes?|patch(?=:)|tests|removed?|nothing|done|todo",
);

/** Whether the phrases above can say anything about a text. */
export function isEnglish(text: string): boolean {
  return COMMON_WORD.test(text) && !/(?!\p{Script=Latin})\p{L}/u.test(text);
}
