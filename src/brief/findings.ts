// The findings of a review. Each is read by itself, so a bad one costs no other.
import { countIn, objectIn, parseJsonOrUndefined, textIn } from "../base/json.ts";
import { clip, plural } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { lastTaggedBlock } from "./tagged-blocks.ts";

export const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const MAX_BLOCK = 4 * 1024 * 1024;
const SEVERITIES = ["error", "warning", "note"] as const;

export const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;

type WrittenFinding = Omit<Finding, "located">;

/** The items of a list. Where the whole is not JSON, each object in it is tried alone. */
function itemsIn(block: string): unknown[] {
  const whole = parseJsonOrUndefined(block);
  if (whole !== undefined) {
    return [objectIn(whole).findings ?? whole].flat();
  }
  return block
    .split(/(?<=[},\n[])\s{0,100}(?=\{\s{0,100}")/)
    .filter((piece) => piece.includes("{"))
    .map((piece) =>
      parseJsonOrUndefined(piece.slice(piece.indexOf("{"), piece.lastIndexOf("}") + 1)),
    );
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

/**
 * The findings in an answer. `countLines` gives the number of lines of each path that is a file, in
 * the reviewed commit or with the patch.
 */
export async function readFindings(
  answer: string,
  subfolder: string,
  countLines: (paths: string[]) => Promise<Map<string, number>>,
): Promise<{ findings: Finding[]; warnings: string[] }> {
  const block = lastTaggedBlock(answer, FINDINGS_TAG);
  const items = block ? itemsIn(block.content.slice(0, MAX_BLOCK)) : [];
  const written = items.flatMap((item) => findingOf(item) ?? []);
  const kept = mostSevere(written);

  const warnings: string[] = [];
  const hasOnlyProse =
    items.length === 0 && /\p{L}/u.test(block?.content.replace('"findings"', "") ?? "");
  if (written.length < items.length || hasOnlyProse) {
    warnings.push(
      `${plural(items.length - written.length || 1, "finding")} could not be read. The whole block is in ${FILES.answer}.`,
    );
  }
  if (kept.length < written.length) {
    warnings.push(
      `Of ${written.length} findings, the ${MAX_FINDINGS} most severe are listed. All are in ${FILES.answer}.`,
    );
  }

  const readings = (file: string): string[] => {
    const path = file.replace(/^\.\//, "");
    return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
  };
  const lines = await countLines(kept.flatMap(({ file }) => readings(file)));
  const findings = kept.map((finding): Finding => {
    const file = readings(finding.file).find((reading) => lines.has(reading)) ?? finding.file;
    return {
      ...finding,
      file,
      located: finding.line >= 1 && finding.line <= (lines.get(file) ?? 0),
    };
  });
  return { findings, warnings };
}

/** Where a finding lies, as far as it says. */
export function placeOf({ file, line, located }: Finding): string {
  if (file === "" || line === 0) {
    return file;
  }
  return `${file}:${line}${located ? "" : " (no such line)"}`;
}
