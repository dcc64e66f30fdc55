export interface Redaction {
  redact(text: string): string;
  readonly count: number;
}

/**
 * Fields whose values are Proffer's own words and digests. A secret that happens to equal one must
 * not spoil them.
 */
const FIXED_FIELDS = new Set(
  "run_id verdict reason format sha256 commit merge_base name state outcome severity access sandbox confine".split(
    " ",
  ),
);

/** A copy of a record in which every known secret is replaced. */
export function withoutSecrets<T extends object>(record: T, redaction: Redaction): T {
  const redact = (key: string, value: unknown): unknown =>
    typeof value === "string" && !FIXED_FIELDS.has(key) ? redaction.redact(value) : value;
  return JSON.parse(JSON.stringify(record, redact)) as T;
}
