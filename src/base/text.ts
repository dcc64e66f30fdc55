export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Cuts to at most `length` UTF-16 units, never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) {
    return text;
  }
  return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Keeps the start and the end of a long text, since either may hold the cause of a failure. */
export function clipMiddle(text: string, length: number, gap = " … "): string {
  const half = Math.floor(length / 2);
  return text.length <= length
    ? text
    : (text.slice(0, half) + gap + text.slice(-half)).toWellFormed();
}

export function listSome(items: readonly string[], shown = 5): string {
  const more = items.length > shown ? ` and ${items.length - shown} more` : "";
  return items.slice(0, shown).join(", ") + more;
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function withoutColours(text: string): string {
  // oxlint-disable-next-line no-control-regex
  return text.replace(/\x1b\[[0-9;?]{0,40}[A-Za-z]/g, "");
}

export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/**
 * Makes control and direction characters visible, so that text cannot steer a terminal or hide from
 * a reader.
 */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(
    // oxlint-disable-next-line no-control-regex
    /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `<${codePointOf(character)}>`,
  );
}

export function oneLine(text: string, length: number): string {
  return clip(
    withoutColours(text.slice(0, length * 8))
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}

/** One word for a POSIX shell. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function shellLine(words: readonly string[]): string {
  return words.map(shellWord).join(" ");
}

export function withoutCodeBlocks(markdown: string): string {
  return markdown.replace(/^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1[`~]*[ \t\r]*$|(?![^]))/gm, "");
}

/** A Markdown code block that its content cannot close. */
export function fenced(content: string, language = ""): string {
  let longest = 2;
  for (const [run] of content.matchAll(/`{3,}/g)) {
    longest = Math.max(longest, run.length);
  }
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${fence}`;
}

/** The one of `choices` that a person typed, in any letter case. */
export function parseChoice<T extends string>(text: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === text.trim().toLowerCase());
}

export function listAsCode(words: readonly string[]): string {
  return words.map((word) => `\`${word}\``).join(", ");
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 12);
}

export function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
