// Edits in a form that Proffer does not read. They are named, so that nobody takes them for no
// patch.
import { Refusal } from "./model.ts";

const FORMS: [name: string, pattern: RegExp][] = [
  [
    "a SEARCH/REPLACE block",
    /^(?:[ \t]*<{4,}|-{7}) ?(?:SEARCH|ORIGINAL|FIND)\b[^]*?^[ \t]*={4,}\s*$/m,
  ],
  ["a SEARCH/REPLACE block", /^\W{0,4}SEARCH\W{0,4}$[^]*?^\W{0,4}REPLACE\W{0,4}$/m],
  [
    "a pair of search and replace tags",
    /^[ \t]*(?:<[^<>\n]{1,200}>)?<(search|find|old_str(?:ing)?|old_text|original)>[^]*?<\/\1>\s*<(?:replace|new_|patched|updated)/m,
  ],
  [
    "a tool call with an old and a new string",
    /^[ \t]*(?:[{[<].{0,200})?"old_?(?:str|string|text)"\s*[:>][^]*?"new_?(?:str|string|text)"/im,
  ],
  ["a context diff", /^\*{15}.*\r?\n\*{3} \d+(?:,\d+)? \*{4}/m],
];
/** Test suites print this too, so beside a unified diff it is taken for their output. */
const OLD_FORMAT: (typeof FORMS)[number] = [
  "a diff in the old format of `diff`",
  /^\d+(?:,\d+)?[acd]\d+(?:,\d+)?\r?\n[<>] /m,
];
/** An edit's first marker is always this near to its last. */
const MAX_EDIT_LENGTH = 200_000;
const OPENING =
  /^[ \t]*(?:<{4}|-{7} ?[SOF]|(?:<[^<>\n]{1,200}>)?<(?:search|find|old_|original)|\W{0,4}SEARCH|\*{15}|\d+(?:,\d+)?[acd]\d|.{0,200}"old_?(?:str|text))/gim;
const MAX_OPENINGS = 200;

/** `prose` is the reply without its diffs, whose own lines may look like anything. */
export function refuseOtherForms(prose: string, hasDiff: boolean): void {
  const forms = hasDiff ? FORMS : [...FORMS, OLD_FORMAT];
  let tried = 0;
  for (const { index } of prose.matchAll(OPENING)) {
    const text = prose.slice(index, index + MAX_EDIT_LENGTH);
    const form = forms.find(([, pattern]) => new RegExp(pattern, `${pattern.flags}y`).test(text));
    if (form) {
      throw new Refusal(
        `The reply gives an edit as ${form[0]}, and Proffer reads only unified diffs.`,
      );
    }
    if (++tried >= MAX_OPENINGS) {
      return;
    }
  }
}
