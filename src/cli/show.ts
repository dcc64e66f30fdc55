import type { Evidence } from "../evidence/reader.ts";
import { painter } from "../report/terminal.ts";
import { renderText, type Section } from "../report/text.ts";
import { viewOf } from "../report/view.ts";
import { print } from "./output.ts";
import { placeOf } from "./place.ts";

export function showRun(evidence: Evidence, sections?: readonly Section[]): void {
  print(renderText(viewOf(evidence, placeOf(evidence.folder)), painter(process.stdout), sections));
}
