import type { Evidence } from "../evidence/reader.ts";
import { errorCode } from "../system/errors.ts";

/** Loads the page's renderer, whose Markdown parser takes a while. */
export function loadRenderer(): Promise<typeof import("../report/html.ts")> {
  return import("../report/html.ts");
}

/** Draws `report.html`. It is only a view, so a disk that refuses it changes no verdict. */
export async function redraw(evidence: Evidence): Promise<void> {
  const { writeReport } = await loadRenderer();
  try {
    writeReport(evidence);
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
}
