import type { Evidence } from "../evidence/reader.ts";
import { painter } from "../report/terminal.ts";
import { renderText, type Section } from "../report/text.ts";
import { viewOf } from "../report/view.ts";
import { hintForTerminal } from "./command-hint.ts";
import { print } from "./output.ts";

export function showRun(
  evidence: Evidence,
  sections?: readonly Section[],
  hint = hintForTerminal(evidence.folder),
): void {
  print(renderText(viewOf(evidence, hint), painter(process.stdout), sections));
}
