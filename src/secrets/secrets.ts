import { CommittedTexts, type SearchCommits } from "./committed-texts.ts";
import type { Secret } from "./secret-values.ts";
import { LONGEST_TOKEN, OPEN_TOKEN, TOKEN_PREFIXES, tokensIn } from "./token-shapes.ts";
import { unwrapped, type TextReading } from "./wrapped-base64.ts";

/** It holds no quote or backslash, so a JSON string stays valid around it. */
export const REDACTED = "[REDACTED]";

export type Span = [start: number, end: number];

interface Hit {
  span: Span;
  secret: Secret;
}

/**
 * The characters of a secret's base64 that do not depend on its neighbours, at each of the three
 * alignments.
 */
function base64Forms(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
    const stable = encoded.slice(
      Math.ceil((shift * 8) / 6),
      Math.floor(((shift + bytes.length) * 8) / 6),
    );
    return stable.length < 8 ? [] : [stable, stable.replaceAll("+", "-").replaceAll("/", "_")];
  });
}

function formsOf(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const ascii = json.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const url = encodeURIComponent(secret);
  const strictUrl = url.replace(
    /[!'()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const written = [
    secret,
    json,
    ascii,
    json.replaceAll("/", "\\/"),
    JSON.stringify(json).slice(1, -1),
  ];
  const encoded = [
    url,
    strictUrl,
    strictUrl.replaceAll("%20", "+"),
    url.replace(/%../g, (pair) => pair.toLowerCase()),
  ];
  // Streams are searched byte by byte, and decoded text character by character.
  const asBytes = written.map((form) => Buffer.from(form).toString("latin1"));
  return [...written, ...asBytes, ...encoded, ...base64Forms(Buffer.from(secret))];
}

export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start < last[1]) {
      last[1] = Math.max(last[1], end);
    } else {
      result.push([start, end]);
    }
  }
  return result;
}

/** Where the longest unfinished copy of one of `needles` starts at the end of `text`. */
function startOfUnfinished(text: string, needles: Iterable<string>): number {
  let earliest = text.length;
  for (const needle of needles) {
    const first = needle[0]!;
    for (
      let at = text.indexOf(first, text.length - needle.length + 1);
      at !== -1 && at < earliest;
      at = text.indexOf(first, at + 1)
    ) {
      if (needle.startsWith(text.slice(at))) {
        earliest = at;
      }
    }
  }
  return earliest;
}

/**
 * The secrets that a run knows of, in every form that they may be printed in, and the well-known
 * token shapes.
 */
export class Secrets {
  /** How many replacements were made. */
  count = 0;
  /** Each form that is searched for, and its secret. */
  private readonly needles = new Map<string, Secret>();
  private committed: CommittedTexts | undefined;

  constructor(secrets: readonly Secret[] = []) {
    // Where two share a form, the one that nothing exempts has to win.
    for (const secret of secrets.toSorted((a, b) => Number(!!b.isOwn) - Number(!!a.isOwn))) {
      // A key of several lines also turns up line by line, for example with line numbers in front.
      const lines = secret.value.split(/\r?\n/).filter((line) => /^\S{20,}$/.test(line));
      for (const value of new Set([secret.value.trim(), ...lines].filter(Boolean))) {
        for (const form of formsOf(value.toWellFormed()).filter((one) => !this.needles.has(one))) {
          this.needles.set(form, { ...secret, value });
        }
      }
    }
  }

  /**
   * From now on, what `search` finds in the repository is no secret, unless it is Proffer's own.
   */
  exemptCommitted(search: SearchCommits): void {
    this.committed = new CommittedTexts(search);
  }

  /** `before` is the end of the text that came before this one, if any. */
  find(text: string, before = ""): Span[] {
    const spans = this.hitsIn(text, before).map(({ span }) => span);
    return spans.length > 1 ? merged(spans) : spans;
  }

  /** Where the first secret in `text` came from, if it holds one. */
  sourceOfSecretIn(text: string): string | undefined {
    return this.hitsIn(text)[0]?.secret.name;
  }

  /** Where the end of `text` may be the start of a known secret; `text.length` if it cannot. */
  openKnownAt(text: string): number {
    const starts = this.readingsOf(text).map(({ plain, originOf }) =>
      originOf(startOfUnfinished(plain, this.needles.keys())),
    );
    return Math.min(text.length, ...starts);
  }

  /** Where the end of `text` may be the start of a known secret or of a token shape. */
  openAt(text: string): number {
    const known = this.openKnownAt(text);
    // No token goes on after a finished JSON record.
    if (text.endsWith("}\n")) {
      return known;
    }
    const offset = Math.max(0, text.length - LONGEST_TOKEN);
    const token = text.slice(offset).search(OPEN_TOKEN);
    return Math.min(
      known,
      startOfUnfinished(text, TOKEN_PREFIXES),
      token === -1 ? text.length : offset + token,
    );
  }

  replace(text: string, spans: readonly Span[]): string {
    let result = "";
    let at = 0;
    for (const [start, end] of spans) {
      result += text.slice(at, start) + REDACTED;
      at = end;
    }
    this.count += spans.length;
    return result + text.slice(at);
  }

  redact(text: string): string {
    return this.replace(text, this.find(text));
  }

  private hitsIn(text: string, before = ""): Hit[] {
    const hits: Hit[] = [];
    for (const { plain, originOf } of this.readingsOf(text)) {
      for (const [needle, secret] of this.needles) {
        for (
          let at = plain.indexOf(needle);
          at !== -1;
          at = plain.indexOf(needle, at + needle.length)
        ) {
          hits.push({ span: [originOf(at), originOf(at + needle.length - 1) + 1], secret });
        }
      }
    }
    for (const { token, at, prefix } of tokensIn(text, before)) {
      hits.push({
        span: [at, at + token.length],
        secret: { name: `a token that starts with ${prefix}`, value: token },
      });
    }

    const { committed } = this;
    if (!committed || hits.length === 0) {
      return hits;
    }
    committed.lookUp(hits.filter(({ secret }) => !secret.isOwn).map(({ secret }) => secret.value));
    return hits.filter(({ secret }) => secret.isOwn || !committed.has(secret.value));
  }

  private readingsOf(text: string): TextReading[] {
    return this.needles.size === 0
      ? []
      : [{ plain: text, originOf: (at) => at }, ...unwrapped(text)];
  }

  redactBytes(bytes: Buffer): Buffer {
    return Buffer.from(this.redact(bytes.toString("latin1")), "latin1");
  }
}
