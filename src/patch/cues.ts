// What the prose between two diff blocks says about them. Each list errs toward a refusal.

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
  "either (?:of|one|patch|fix)",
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
  "wait|oops|hmm|actually|instead|however|let me|here(?: is|'s) the",
  "better|cleaner|simpler|proper|correct(?:ed|ion)?|complete|full|together|updated|final(?:ize)?|revised?",
);

/** A change of mind, which may replace the earlier block or add to it. */
export const SECOND_THOUGHT = anyOf(
  "wait|oops|hmm|actually|however|carefully|final (?:patch|diff|version|answer)",
);

/** Words that suggest that the two blocks are not both meant to be applied. */
export const DOUBT = anyOf(
  "(?:do not|don't|never) (?:do|apply|use)|would (?:break|fail)|not in .{1,40} at all|instead(?! of)",
  "better|cleaner|simpler|optional(?:ly)?|(?:right|real) (?:place|fix)|could|or",
);

export const ADDITION = anyOf("also|in addition|additionally|as well|too|forgot|missed");

/** After the last block: the patch is taken back, and nothing follows. */
export const RECALL = anyOf(
  "(?:do not|don't) apply (?:this|that|it|the)|scratch that|(?:ignore|disregard) (?:this|that|the above) (?:patch|diff)",
);
