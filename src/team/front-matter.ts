import { readFileSync, statSync } from "node:fs";
import { parseDocument as parseYaml } from "yaml";
import { UserError } from "../base/errors.ts";
import { writeAtomically } from "../base/files.ts";
import { withLineFeeds } from "../base/text.ts";

export const MAX_DOCUMENT_BYTES = 512 * 1024;

export interface Document {
  /** Keys in lower case. Every value is text; a list has one item a line. */
  fields: Map<string, string>;
  /** What the front matter says that could not be read. */
  unreadable: string[];
  body: string;
  /** The whole text, the same however the file was saved. */
  text: string;
}

const KEY = /^["']?([\w-]+)["']?[ \t]*(?::|：)(.*)$/s;
const OPENING =
  /^(?:(?:#|<!--)[^\n]*\n+){0,3}[ \t]*---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*)*["']?[\w-]+["']?[ \t]*[:：=])/;
/** A line with one of the keys that hold a task or a role back. Such a one must never be lost. */
const GUARD = /^\s*["']?(paths|depends[_-]on)["']?\s*[:：=]/i;
/** Most values are like this, and a board may have thousands of files. */
const PLAIN = /^\w[\w./ -]*$/;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") {
    return [value];
  }
  return Object.values(value ?? {}).flatMap(textsIn);
}

function asYaml(source: string): unknown {
  const document = parseYaml(source, { schema: "failsafe" });
  const isSound = document.errors.length + document.warnings.length === 0;
  // YAML takes a glob that starts with `*` for an alias.
  return isSound && !/(?:^|[[,]|^\s*-)\s*\*/m.test(source) ? (document.toJS() ?? "") : undefined;
}

/**
 * A value on one line. People leave quotes off a title with a colon, a glob or a command, so where
 * YAML gives no text, the line is taken as it stands. Undefined if a quote or a list is left open.
 */
function lineValue(line: string): string | undefined {
  if (PLAIN.test(line)) {
    return line;
  }
  const isShellTest = /^\[\[? [-!"$]/.test(line);
  const value = isShellTest ? undefined : asYaml(line);
  if (typeof value === "string" || (Array.isArray(value) && line.startsWith("["))) {
    return textsIn(value).join("\n");
  }
  const text = line.replace(/\s+#.*/s, "");
  if (isShellTest || !/^["'[]/.test(text)) {
    return text;
  }
  const list = /^\[([^\]]*)\]$/.exec(text)?.[1];
  if (list !== undefined) {
    return joined(list.split(/,(?![^{]*\})/).map((item) => lineValue(item.trim())));
  }
  return /^(?:".*"|'.*'|\[.*\])\s/.test(text) ? text : undefined;
}

function joined(items: readonly (string | undefined)[]): string | undefined {
  return items.includes(undefined) ? undefined : items.filter(Boolean).join("\n");
}

function valueOf(first: string, more: readonly string[]): string | undefined {
  const lines = more
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  if (/^[|>]/.test(first) || (lines.length > 0 && /^["'[]/.test(first))) {
    const value = asYaml([first, ...more].join("\n"));
    return value === undefined ? undefined : textsIn(value).join("\n").trim();
  }
  return joined([first, ...lines.map((line) => line.replace(/^-\s+/, ""))].map(lineValue));
}

/** The lines of each key. The whole block may be indented. */
function entriesIn(block: string): { key: string; first: string; more: string[] }[] {
  const indent = /^([ \t]*)["']?[\w-]+["']?[ \t]*[:：]/m.exec(block)?.[1] ?? "";
  const entries: ReturnType<typeof entriesIn> = [];
  for (const indented of block.split("\n")) {
    const line = indented.startsWith(indent) ? indented.slice(indent.length) : indented.trimStart();
    const [, key, first = ""] = KEY.exec(line) ?? [];
    if (key) {
      entries.push({ key: key.toLowerCase().replaceAll("-", "_"), first: first.trim(), more: [] });
    } else {
      entries.at(-1)?.more.push(line);
    }
  }
  return entries;
}

/**
 * Each key is read by itself, so that one slip costs no other. A title or blank lines may come
 * first.
 */
export function parseDocument(saved: string): Document {
  const text = `${withLineFeeds(saved)
    .replace(/^\ufeff+/, "")
    .trim()}\n`;
  const opening = OPENING.exec(text)?.[0];
  const document: Document = { fields: new Map(), unreadable: [], body: text, text };
  if (!opening) {
    return document;
  }
  const rest = text.slice(opening.length);
  const closing = /^[ \t]{0,4}(?:---+|\.\.\.)[ \t]*\n/m.exec(rest);
  if (!closing) {
    return { ...document, unreadable: ["its front matter is never closed with `---`"] };
  }

  const block = rest.slice(0, closing.index);
  for (const { key, first, more } of entriesIn(block)) {
    // A title may well name an issue by its number.
    const value = key === "title" && /^[^"'].* #\d/.test(first) ? first : valueOf(first, more);
    if (value === undefined) {
      document.unreadable.push(
        `its \`${key}\` cannot be read; check its quotes, brackets and indentation`,
      );
    } else {
      document.fields.set(key, value);
    }
  }
  const guards = block
    .split("\n")
    .flatMap((line) => GUARD.exec(line)?.[1]?.toLowerCase().replace("-", "_") ?? []);
  const lost = guards.find((key, at) => !document.fields.has(key) || guards.indexOf(key) !== at);
  if (lost && document.unreadable.length === 0) {
    document.unreadable.push(
      `its \`${lost}\` must stand once, in line with the other keys and with a colon`,
    );
  }
  const title = opening.slice(0, opening.lastIndexOf("---"));
  return { ...document, body: title + rest.slice(closing.index + closing[0].length).trimStart() };
}

function differsByOneSlip(one: string, other: string): boolean {
  const shortenings = (word: string): string[] =>
    Array.from({ length: word.length + 1 }, (_, at) => word.slice(0, at) + word.slice(at + 1));
  return shortenings(one).some((shorter) => shortenings(other).includes(shorter));
}

/** What cannot be read, and the keys that are nearly one of `known`, or one of their `synonyms`. */
export function flawsIn(
  { fields, unreadable }: Document,
  known: readonly string[],
  synonyms: Record<string, string>,
): string[] {
  const nearMisses = [...fields.keys()].flatMap((key) => {
    const isNear = (one: string): boolean =>
      one[0] === key[0] && key.length < 20 && differsByOneSlip(key, one);
    const meant = Object.hasOwn(synonyms, key) ? synonyms[key] : known.find(isNear);
    return meant && !known.includes(key) && !fields.has(meant)
      ? `it has \`${key}\`, which Proffer does not know; write \`${meant}\``
      : [];
  });
  return [...unreadable, ...nearMisses];
}

/** Sets one field in a file, and leaves the rest as the person wrote it. */
export function setField(path: string, key: string, value: string): void {
  const { text } = readDocument(path);
  const line = `${key}: ${written(value)}\n`;
  const opening = OPENING.exec(text)?.[0];
  const rest = text.slice(opening?.length ?? 0);
  const indent = /^[ \t]*/.exec(rest)![0];
  const end = rest.search(/^[ \t]{0,4}---/m);
  const others = rest
    .slice(0, end)
    .replace(new RegExp(`^[ \\t]*${key}[ \\t]*[:：].*\\n`, "im"), "");
  writeAtomically(
    path,
    opening ? opening + others + indent + line + rest.slice(end) : `---\n${line}---\n\n${text}`,
  );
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

function written(value: string): string {
  return /^[\w/][\w./-]*(?: [\w./-]+)*$/.test(value) ? value : JSON.stringify(value);
}

export type Fields = Record<string, string | number | null | undefined>;

/** Each value stays on its line, so text from a model cannot add a field. */
export function renderDocument(fields: Fields, body: string): string {
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value || value === 0 ? [`${key}: ${written(String(value))}`] : [],
  );
  return `---\n${lines.join("\n")}\n---\n\n${body.trim()}\n`;
}
