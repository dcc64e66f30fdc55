import { readFileSync, statSync } from "node:fs";
import { UserError } from "../base/errors.ts";
import { withLineFeeds } from "../base/text.ts";

export const MAX_DOCUMENT_BYTES = 512 * 1024;

export interface Document {
  /** Keys in lower case. Every value is text; a list has one item a line. */
  fields: Map<string, string>;
  body: string;
  /** The whole text, the same however the file was saved. */
  text: string;
}

function unquoted(value: string): string {
  if (/^"(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"$/.test(value)) {
    return JSON.parse(value.replaceAll("\t", "\\t").replace(/\p{Cc}/gu, "")) as string;
  }
  return /^'(?:[^']|'')*'$/.test(value) ? value.slice(1, -1).replaceAll("''", "'") : value;
}

function valueOf(first: string, more: readonly string[]): string {
  if (/^[|>][+-]?$/.test(first)) {
    return more
      .map((line) => line.trim())
      .join(first.startsWith("|") ? "\n" : " ")
      .trim();
  }
  const items = more
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  if (first.startsWith("#")) {
    return valueOf("", more);
  }
  // `[ -f x ]` is a shell command, not a list.
  const inline = /^\[(?! -).*\]$/.test(first) ? first.slice(1, -1).split(/,(?![^{]*\})/) : [first];
  return [...inline, ...items.map((item) => item.replace(/^- /, ""))]
    .map((item) => unquoted(item.trim()))
    .filter(Boolean)
    .join("\n");
}

/**
 * People's front matter is often not valid YAML, so it is read line by line. A title or blank lines
 * may come first.
 */
export function parseDocument(written: string): Document {
  const text = `${withLineFeeds(written)
    .replace(/^\ufeff+/, "")
    .trim()}\n`;
  const opening = /^(?:#[^\n]*\n+)?---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*)*[\w-]+[ \t]*:)/.exec(
    text,
  )?.[0];
  const closing = opening ? /^---[ \t]*\n/m.exec(text.slice(opening.length)) : null;
  const fields = new Map<string, string>();
  if (!opening || !closing) {
    return { fields, body: text, text };
  }

  const entries: { key: string; first: string; more: string[] }[] = [];
  for (const line of text.slice(opening.length, opening.length + closing.index).split("\n")) {
    const [, key, first = ""] = /^([\w-]+)[ \t]*:(.*)$/s.exec(line) ?? [];
    if (key) {
      entries.push({ key: key.toLowerCase().replaceAll("-", "_"), first: first.trim(), more: [] });
    } else {
      entries.at(-1)?.more.push(line);
    }
  }
  for (const { key, first, more } of entries) {
    fields.set(key, valueOf(first, more));
  }
  const title = opening.slice(0, opening.lastIndexOf("---"));
  return {
    fields,
    body: title + text.slice(opening.length + closing.index + closing[0].length).trimStart(),
    text,
  };
}

/** Bytes that are not UTF-8 turn up in real task files, and are replaced. */
export function readDocument(path: string): Document {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_DOCUMENT_BYTES) {
    throw new UserError(
      `${path} is not a file of at most ${MAX_DOCUMENT_BYTES >> 10} KiB.`,
      "Shorten or move it.",
    );
  }
  const text = readFileSync(path, "utf8");
  if (text.includes("\0")) {
    throw new UserError(`${path} is not UTF-8 text.`, "Save it as UTF-8.");
  }
  return parseDocument(text);
}

export type Fields = Record<string, string | number | null | undefined>;

/** Each value stays on its line, so text from a model cannot add a field. */
export function renderDocument(fields: Fields, body: string): string {
  const written = (value: string): string =>
    /^[\w/][\w./-]*(?: [\w./-]+)*$/.test(value) ? value : JSON.stringify(value);
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value || value === 0 ? [`${key}: ${written(String(value))}`] : [],
  );
  return `---\n${lines.join("\n")}\n---\n\n${body.trim()}\n`;
}
