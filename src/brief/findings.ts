import * as z from "zod/mini";
import { clip } from "../base/text.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { readTaggedBlock } from "./tagged-blocks.ts";

export const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;

export const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;

const findingsSchema = z
  .array(
    z.object({
      file: z.string().check(z.trim(), z.minLength(1), z.maxLength(4096)),
      line: z.int().check(z.nonnegative()),
      severity: z.pipe(
        z.string().check(z.trim(), z.toLowerCase()),
        z.enum(["error", "warning", "note"]),
      ),
      message: z.string().check(z.trim(), z.minLength(1)),
    }),
  )
  .check(z.maxLength(MAX_FINDINGS));

function lineCount(content: Buffer): number {
  let lines = content.length > 0 && content.at(-1) !== 10 ? 1 : 0;
  for (let at = content.indexOf(10); at !== -1; at = content.indexOf(10, at + 1)) {
    lines++;
  }
  return lines;
}

/**
 * The findings in an answer, each checked against the reviewed files. A bad block costs only the
 * annotations.
 */
export async function readFindings(
  answer: string,
  subfolder: string,
  read: (paths: string[]) => Promise<Map<string, Buffer>>,
): Promise<{ findings: Finding[]; warnings: string[] }> {
  const block = readTaggedBlock(answer, FINDINGS_TAG, findingsSchema);
  if (!block) {
    return { findings: [], warnings: [] };
  }
  if ("problem" in block) {
    return {
      findings: [],
      warnings: [`The findings block was not used (${block.problem}). The answer is unchanged.`],
    };
  }

  const readings = (file: string): string[] => {
    const path = file.replace(/^\.\//, "");
    return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
  };
  const contents = await read(block.value.flatMap(({ file }) => readings(file)));
  const lines = new Map([...contents].map(([path, content]) => [path, lineCount(content)]));
  const findings = block.value.map(({ file, line, severity, message }): Finding => {
    const path = readings(file).find((reading) => lines.has(reading)) ?? file;
    return {
      file: path,
      line,
      severity,
      message: clip(message.toWellFormed(), 2000),
      located: line >= 1 && line <= (lines.get(path) ?? 0),
    };
  });
  return { findings, warnings: [] };
}
