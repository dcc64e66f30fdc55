// The list of a patch's files, and each file's diff with its findings.
import { plural } from "../../base/text.ts";
import { FILES } from "../../evidence/names.ts";
import type { Finding, Status } from "../../evidence/status-schema.ts";
import { markup, withCode, type Markup } from "../markup.ts";
import { cutToFit, nameOfFile, type ShownFile } from "../patch-files.ts";
import type { RunView } from "../view.ts";
import { diffRows, type DiffRow } from "./diff-rows.ts";
import { aside, list, revealed, type Maybe } from "./elements.ts";
import { anchorOfFinding, severityTag } from "./findings.ts";

const MAX_SHOWN_PATCH = 512 * 1024;

/** A finding counts lines in the commit, or with the patch. Its excerpt says in which. */
function rowOfFinding(
  rows: readonly DiffRow[],
  finding: Finding,
  { excerpts }: Status,
): DiffRow | undefined {
  const { file, line } = finding;
  const excerpt = excerpts?.find((one) => one.file === file && one.line === line);
  const inCommit = rows.find(({ oldLine }) => oldLine === line);
  const withPatch = rows.find(({ newLine }) => newLine === line);
  if (!excerpt) {
    return inCommit ?? withPatch;
  }
  return excerpt.patched ? withPatch : inCommit;
}

function findingRow(status: Status, finding: Finding): Markup {
  return markup`<tr class="finding" id="${anchorOfFinding(status, finding)}"><td colspan="4">${severityTag(finding)} ${withCode(finding.message)}`;
}

function title(
  { path, added, removed, notes }: ShownFile,
  name: Markup = revealed(nameOfFile(path)),
): Markup {
  const counts =
    added + removed > 0 &&
    markup`<span class="count good">+${added}</span> <span class="count bad">-${removed}</span>`;
  return markup`<span class="path">${name}</span> ${counts} <span class="faint">${revealed(notes.join(", "))}</span>`;
}

function renderFile(
  file: ShownFile,
  anchor: string,
  status: Status,
): { markup: Markup; findings: Finding[] } {
  const rows = diffRows(file);
  const placed = status.findings
    .filter(({ located, file: path }) => located && [file.path, file.oldPath].includes(path))
    .map((finding) => ({ finding, row: rowOfFinding(rows, finding, status) }))
    .filter(({ row }) => row);
  const lines = rows.map((row) => [
    row.markup,
    placed.filter((one) => one.row === row).map(({ finding }) => findingRow(status, finding)),
  ]);
  const rest =
    file.linesLeftOut > 0 &&
    aside(`${plural(file.linesLeftOut, "more line")}: see ${FILES.patch}.`);
  const findings = placed.map(({ finding }) => finding);
  if (rows.length === 0 && !rest) {
    return {
      markup: markup`<div class="file" id="${anchor}"><h3>${title(file)}</h3></div>`,
      findings,
    };
  }
  const isOpen = file.kind === "written" || findings.length > 0;
  return {
    markup: markup`<details class="file" id="${anchor}"${isOpen && " open"}><summary>${title(file)}</summary><table class="diff">${lines}</table>${rest}</details>\n`,
    findings,
  };
}

export function renderPatch({ files, status }: RunView): {
  markup: Maybe;
  findingsShown: Set<Finding>;
} {
  const rendered = cutToFit(files, MAX_SHOWN_PATCH).map((file, at) => {
    const anchor = `file-${at + 1}`;
    const diff = renderFile(file, anchor, status);
    const link = markup`<a href="#${anchor}">${revealed(nameOfFile(file.path))}</a>`;
    const found =
      diff.findings.length > 0 &&
      markup` <strong>${plural(diff.findings.length, "finding")}</strong>`;
    return { ...diff, entry: markup`<li>${title(file, link)}${found}` };
  });
  const repairs = list(status.patch.repairs.map(withCode));
  return {
    markup:
      files.length > 0 &&
      markup`<ul class="files">${rendered.map(({ entry }) => entry)}</ul>
${rendered.map((file) => file.markup)}${repairs && markup`<h3>Repairs to the agent's diff</h3>${repairs}`}`,
    findingsShown: new Set(rendered.flatMap(({ findings }) => findings)),
  };
}
