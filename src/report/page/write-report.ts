import { join } from "node:path";
import { errorCode } from "../../base/errors.ts";
import { writeAtomically } from "../../base/files.ts";
import { FILES } from "../../evidence/names.ts";
import type { Evidence } from "../../evidence/reader.ts";
import { hintForPage } from "../command-hint.ts";
import { viewOf } from "../view.ts";
import { renderPage } from "./page.ts";

/**
 * Writes `report.html` anew from what the folder holds. It is only a view, so a failed write
 * changes no verdict.
 */
export function writeReport(evidence: Evidence): void {
  const page = renderPage(viewOf(evidence, hintForPage(evidence)));
  try {
    writeAtomically(join(evidence.folder, FILES.report), page);
  } catch (error) {
    if (!errorCode(error)) {
      throw error;
    }
  }
}
