import { isObject, type JsonObject } from "../base/json.ts";

const MAX_DEPTH = 512;
/** A parsed value takes up to 100 bytes of memory, however few it has in the text. */
const MAX_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  34, 92, 44, 58, 91, 93, 123, 125,
];

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) {
      before--;
    }
    if ((at - before) % 2 === 1) {
      return at;
    }
  }
  return text.length;
}

/**
 * Counts the members as written, and throws for a text past the limits. It runs before
 * `JSON.parse`, which would spend seconds and gigabytes on such a one.
 */
export function membersWritten(text: string): number {
  let members = 0;
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === COLON) {
      members++;
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      depth--;
    } else if (code === COMMA || code === OPEN_OBJECT || code === OPEN_LIST) {
      if (code !== COMMA && ++depth > MAX_DEPTH) {
        throw new Error(`nests deeper than ${MAX_DEPTH} levels`);
      }
      if (++values > MAX_VALUES) {
        throw new Error(`holds more than the limit of ${MAX_VALUES} values`);
      }
    }
  }
  return members;
}

function membersKept(value: unknown): number {
  if (typeof value !== "object") {
    if (value === Infinity || value === -Infinity) {
      throw new Error("holds a number that overflows to Infinity");
    }
    return 0;
  }
  let members = 0;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      members += membersKept(value[at]);
    }
  } else {
    for (const key in value) {
      members += 1 + membersKept((value as JsonObject)[key]);
    }
  }
  return members;
}

function repeatedKey(text: string): string {
  const open: Set<string>[] = [];
  let last = '""';
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      const start = at;
      at = endOfString(text, at);
      last = text.slice(start, at + 1);
    } else if (code === OPEN_OBJECT) {
      open.push(new Set());
    } else if (code === CLOSE_OBJECT) {
      open.pop();
    } else if (code === COLON) {
      const key = JSON.parse(last) as string;
      if (open.at(-1)?.has(key)) {
        break;
      }
      open.at(-1)?.add(key);
    }
  }
  return last;
}

/** Parses one JSON object strictly. The error's message completes the sentence "The record …". */
export function parseStrictObject(text: string): JsonObject {
  const written = membersWritten(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error("is not valid JSON");
  }
  if (!isObject(value)) {
    throw new Error("is not a JSON object");
  }
  // JSON.parse keeps the last of two equal keys, so a repeat shows as a member that went missing.
  if (membersKept(value) !== written) {
    throw new Error(`repeats the key ${repeatedKey(text)}`);
  }
  return value;
}
