import type { Evidence } from "../evidence/reader.ts";
import { hintForFolder } from "../report/command-hint.ts";
import { painter } from "../report/terminal.ts";
import { renderText, type Part } from "../report/text.ts";
import { viewOf } from "../report/view.ts";
import { print } from "./output.ts";

export function showRun(
  evidence: Evidence,
  parts?: readonly Part[],
  hint = hintForFolder(evidence.folder),
): void {
  print(renderText(viewOf(evidence, hint), painter(process.stdout), parts));
}
