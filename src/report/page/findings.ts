import { placeOf } from "../../brief/findings.ts";
import type { Finding, Status } from "../../evidence/status-schema.ts";
import { markup, withCode, type Markup } from "../markup.ts";
import { SEVERITY_TONES } from "../tone.ts";
import type { RunView } from "../view.ts";
import { revealed, tag, type Maybe } from "./elements.ts";

export function anchorOfFinding({ findings }: Status, finding: Finding): string {
  return `finding-${findings.indexOf(finding) + 1}`;
}

export function severityTag({ severity, resolved }: Finding): Markup {
  return resolved ? tag("neutral", "resolved") : tag(SEVERITY_TONES[severity], severity);
}

/** The lines of code that a finding is about. */
function quotedLines({ excerpts = [] }: Status, { file, line }: Finding): Maybe {
  const excerpt = excerpts.find((one) => one.file === file && one.line === line);
  const rows = excerpt?.lines.map((text, at) => {
    const number = excerpt.first + at;
    return markup`<tr class="${number === line ? "meant" : "context"}"><td class="number">${number}<td>${revealed(text)}`;
  });
  return rows && markup`<div class="file"><table class="diff">${rows}</table></div>`;
}

/** A finding that stands in the diff links to its line there. Any other quotes its line. */
export function renderFindings({ status }: RunView, inDiff: ReadonlySet<Finding>): Maybe {
  const items = status.findings.map((finding) => {
    const place = finding.file !== "" && markup`<code>${revealed(placeOf(finding))}</code>`;
    const isInDiff = inDiff.has(finding);
    const link = isInDiff && markup`<a href="#${anchorOfFinding(status, finding)}">${place}</a>`;
    return markup`<li>${severityTag(finding)} ${link || place} ${withCode(finding.message)}${!isInDiff && quotedLines(status, finding)}`;
  });
  return items.length > 0 && markup`<ul class="findings">${items}</ul>`;
}
