interface Shape {
  prefixes: string[];
  /** One unit of what follows the prefix, as a pattern. */
  body: string;
  min: number;
  max?: number;
}

const ALPHANUMERIC = "[A-Za-z0-9]";
const URL_SAFE = "[\\w-]";
const KEY_KINDS = ["", "RSA ", "EC ", "DSA ", "OPENSSH ", "ENCRYPTED "];

// No word boundary in front: a token can follow a colour code or the `n` of a JSON escape.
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
export const SHORTEST_TOKEN = 20;
export const LONGEST_TOKEN = 12_100;

function pattern(least: (shape: Shape) => number): string {
  return SHAPES.map(
    (shape) => `(?:${shape.prefixes.join("|")})${shape.body}{${least(shape)},${shape.max ?? 255}}`,
  ).join("|");
}

export const WHOLE_TOKEN = new RegExp(
  pattern((shape) => shape.min),
  "g",
);
/** A token that the end of the text may have interrupted. */
export const OPEN_TOKEN = new RegExp(`(?:${pattern(() => 0)})\\\\?$`);

/**
 * `task-admin-panel-v2-settings` and `highs_and_lows_…` hold a prefix too, but no real key is short
 * lower-case words.
 */
export function isProse(match: string): boolean {
  return !/[A-Z]|[a-z0-9]{16}/.test(match);
}
