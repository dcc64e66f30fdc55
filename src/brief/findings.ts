// The findings of a review. Each is read by itself, so a bad one costs no other.
import { countIn, objectIn, parseJsonOrUndefined, textIn } from "../base/json.ts";
import { clip, plural } from "../base/text.ts";
import { FILES, SEVERITIES } from "../evidence/names.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { lastTaggedBlock, type TaggedBlock } from "./tagged-blocks.ts";

const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const MAX_BLOCK = 4 * 1024 * 1024;
const MAX_ITEM_LENGTH = 20_000;
const MAX_BROKEN_ITEMS = 1000;

export const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;

export type WrittenFinding = Omit<Finding, "located">;

/** The object that starts at `start`, if it is JSON. */
function objectAt(text: string, start: number): { item: unknown; end: number } | undefined {
  const piece = text.slice(start, start + MAX_ITEM_LENGTH);
  let depth = 0;
  for (const { 0: token, index } of piece.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) {
      const item = parseJsonOrUndefined(piece.slice(0, index + 1));
      return "message" in objectIn(item) ? { item, end: start + index + 1 } : undefined;
    }
  }
  return undefined;
}

/** The findings that are whole in a broken list, and `undefined` for each of the others. */
function itemsInBroken(text: string): unknown[] {
  const items: unknown[] = [];
  const gaps: string[] = [];
  let [end, failures] = [0, 0];
  for (const { index } of text.matchAll(/\{\s{0,100}"/g)) {
    if (index < end || failures > MAX_BROKEN_ITEMS) {
      continue;
    }
    const found = objectAt(text, index);
    if (found) {
      items.push(found.item);
      gaps.push(text.slice(end, index));
      end = found.end;
    } else {
      failures++;
    }
  }
  const unread = [...gaps, text.slice(end)].flatMap(
    (gap) => gap.match(/\{\s{0,100}["']?(?:file|line|severity|message)\b/g) ?? [],
  );
  return [...items, ...unread.map(() => undefined)];
}

function itemsIn({ content, toEnd }: TaggedBlock): unknown[] {
  const whole = parseJsonOrUndefined(content.slice(0, MAX_BLOCK));
  // A fence in a message may have closed the block too early.
  return whole === undefined
    ? itemsInBroken(toEnd.slice(0, MAX_BLOCK))
    : [objectIn(whole).findings ?? whole].flat();
}

function holdsWords({ content }: TaggedBlock): boolean {
  return /\p{L}/u.test(content.replace('"findings"', ""));
}

function severityOf(written: string): Finding["severity"] {
  if (/error|critical|high|major|block|fatal/i.test(written)) {
    return "error";
  }
  return /note|info|low|minor|nit|suggest/i.test(written) ? "note" : "warning";
}

/** Only the message is needed. Line 0 is no line, and an empty name no file. */
function findingOf(item: unknown): WrittenFinding | undefined {
  const { file, line, severity, message } = objectIn(item);
  const text = textIn(message).trim();
  if (text === "") {
    return undefined;
  }
  const [first] = [line].flat();
  return {
    file: clip(textIn(file).trim().toWellFormed(), 4096),
    line: countIn(typeof first === "string" ? parseInt(first, 10) : first) ?? 0,
    severity: severityOf(textIn(severity)),
    message: clip(text.toWellFormed(), 2000),
  };
}

function mostSevere(findings: readonly WrittenFinding[]): WrittenFinding[] {
  const rank = ({ severity }: WrittenFinding): number => SEVERITIES.indexOf(severity);
  const kept = new Set(findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_FINDINGS));
  return findings.filter((finding) => kept.has(finding));
}

export function readFindings(answer: string): { findings: WrittenFinding[]; warnings: string[] } {
  const block = lastTaggedBlock(answer, FINDINGS_TAG);
  const items = block ? itemsIn(block) : [];
  const written = items.flatMap((item) => findingOf(item) ?? []);
  const kept = mostSevere(written);

  const warnings: string[] = [];
  const hasOnlyProse = items.length === 0 && !!block && holdsWords(block);
  if (written.length < items.length || hasOnlyProse) {
    warnings.push(
      `${plural(items.length - written.length || 1, "finding")} could not be read. The whole block is in ${FILES.answer}.`,
    );
  }
  if (block?.isClosed && lastTaggedBlock(block.rest, FINDINGS_TAG)) {
    warnings.push(
      `The answer lists findings more than once, and the last list counts. All are in ${FILES.answer}.`,
    );
  }
  if (kept.length < written.length) {
    warnings.push(
      `Of ${written.length} findings, the ${MAX_FINDINGS} most severe are listed. All are in ${FILES.answer}.`,
    );
  }

  return { findings: kept, warnings };
}

/** Where a finding lies, as far as it says. */
export function placeOf({ file, line, located }: Finding): string {
  if (file === "" || line === 0) {
    return file;
  }
  return `${file}:${line}${located ? "" : " (no such line)"}`;
}

/** The answer without its block of findings. A block that could not be read stays. */
export function withoutFindings(answer: string, findingsRead: number): string {
  const block = lastTaggedBlock(answer, FINDINGS_TAG);
  return block && (findingsRead > 0 || !holdsWords(block)) ? block.rest : answer;
}

/** Whether the answer says outright that it has no findings. */
export function listsNoFindings(answer: string): boolean {
  const block = lastTaggedBlock(answer, FINDINGS_TAG);
  return !!block && !holdsWords(block);
}
