import { looksRandom } from "./secret-values.ts";

interface Shape {
  prefixes: string[];
  /** One unit of what follows the prefix, as a pattern. */
  body: string;
  min: number;
  max?: number;
}

/** A name seldom holds this many numbers. */
const MIN_NUMBERS_IN_KEY = 3;
const ALPHANUMERIC = "[A-Za-z0-9]";
const URL_SAFE = "[\\w-]";
const KEY_KINDS = ["", "RSA ", "EC ", "DSA ", "OPENSSH ", "ENCRYPTED "];

const SHAPES: Shape[] = [
  { prefixes: ["ghs_"], body: "[\\w.-]", min: 36, max: 2048 },
  { prefixes: ["ghp_", "gho_", "ghu_", "ghr_", "npm_"], body: ALPHANUMERIC, min: 36 },
  { prefixes: ["github_pat_"], body: "\\w", min: 40 },
  {
    prefixes: ["sk-ant-", "sk-proj-", "sk-svcacct-", "sk-admin-", "glpat-"],
    body: URL_SAFE,
    min: 20,
  },
  { prefixes: ["sk-"], body: ALPHANUMERIC, min: 40 },
  { prefixes: ["key_", "crsr_"], body: "[0-9a-f]", min: 64 },
  { prefixes: ["AIza"], body: URL_SAFE, min: 35, max: 35 },
  { prefixes: ["AKIA"], body: "[0-9A-Z]", min: 16, max: 16 },
  { prefixes: ["xoxb-", "xoxp-", "xoxa-"], body: URL_SAFE, min: 20 },
  {
    prefixes: KEY_KINDS.map((kind) => `-----BEGIN ${kind}PRIVATE KEY-----`),
    body: "(?:[A-Za-z0-9+/=\\r\\n]|\\\\[rn])",
    min: 64,
    max: 6000,
  },
];

export const TOKEN_PREFIXES = SHAPES.flatMap((shape) => shape.prefixes);
const SHORTEST_TOKEN = 20;
export const LONGEST_TOKEN = 12_100;

function pattern(least: (shape: Shape) => number): string {
  return SHAPES.map(
    (shape) => `(?:${shape.prefixes.join("|")})${shape.body}{${least(shape)},${shape.max ?? 255}}`,
  ).join("|");
}

const WHOLE_TOKEN = new RegExp(
  pattern((shape) => shape.min),
  "g",
);
/** A token that the end of the text may have interrupted. */
export const OPEN_TOKEN = new RegExp(`(?:${pattern(() => 0)})\\\\?$`);

/** How many characters before a token decide whether it starts a word. */
export const TOKEN_CONTEXT = 12;
/** A colour code, or an escape of JSON or of a URL, ends in a letter and is no part of a word. */
const AFTER_ESCAPE = /(?:\[[\d;]*[mK]|\\[nrtbf]|\\u[0-9a-fA-F]{4}|%[0-9A-F]{2})$/;
/** These prefixes are also parts of names, as in `cache_key_…`. */
const EVERYDAY_PREFIXES = ["sk-", "key_"];

function continuesWord(before: string, prefix: string): boolean {
  const wordEnd = EVERYDAY_PREFIXES.includes(prefix) ? /[\w-]$/ : /[A-Za-z0-9]$/;
  return wordEnd.test(before) && !AFTER_ESCAPE.test(before);
}

/**
 * What has the shape of a well-known token, and is not a name such as `task-admin-UserSettings`.
 */
export function tokensIn(
  text: string,
  before: string,
): { token: string; at: number; prefix: string }[] {
  const found = [];
  WHOLE_TOKEN.lastIndex = 0;
  for (let match; text.length >= SHORTEST_TOKEN && (match = WHOLE_TOKEN.exec(text));) {
    const { 0: token, index: at } = match;
    const prefix = TOKEN_PREFIXES.find((one) => token.startsWith(one))!;
    const body = token.slice(prefix.length);
    const isName = !looksRandom(body) && (body.match(/\d+/g) ?? []).length < MIN_NUMBERS_IN_KEY;
    const isPlaceholder = /^(?:api\d+-)?(?:x+|X+)$/.test(body);
    const context = (before + text.slice(Math.max(0, at - TOKEN_CONTEXT), at)).slice(
      -TOKEN_CONTEXT,
    );
    if (isName || isPlaceholder || continuesWord(context, prefix)) {
      WHOLE_TOKEN.lastIndex = at + prefix.length;
    } else {
      found.push({ token, at, prefix });
    }
  }
  return found;
}
