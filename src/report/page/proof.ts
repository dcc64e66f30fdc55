// The tests that matter, and the logs of the commands.
import { FILES } from "../../evidence/names.ts";
import type { CommandLog } from "../logs.ts";
import { markup, type Markup } from "../markup.ts";
import type { Cell, TestRow, TestTable } from "../test-table.ts";
import type { RunView } from "../view.ts";
import { aside, fold, tag, type Maybe } from "./elements.ts";

/** Of the tests that a patch mends, a few show what was wrong. More would bury the patch. */
const OPEN_PROOFS = 3;

function cell({ text, tone }: Cell): Markup {
  return markup`<td class="outcome ${tone}">${text}`;
}

function testRows(row: TestRow, at: number): Markup {
  const { kind, tone, name, before, after, failure, isProof, needsReading } = row;
  const isOpen = needsReading || (isProof && at < OPEN_PROOFS);
  const message =
    failure && fold(failure.caption, markup`<pre class="log">${failure.message}</pre>`, isOpen);
  return markup`<tbody><tr><th scope="row">${tag(tone, kind)} ${name}${cell(before)}${cell(after)}
${message && markup`<tr><td colspan="3">${message}`}</tbody>`;
}

function table({ rows, more }: TestTable): Maybe {
  const head = markup`<thead><tr><th>Test<th>Before<th>After</thead>`;
  const rest = more > 0 && aside(`${more} more are in ${FILES.verification}.`);
  return (
    rows.length > 0 && markup`<table class="tests">${head}${rows.map(testRows)}</table>${rest}`
  );
}

function log({ mark, title, summary, command, output, log: file, isCause }: CommandLog): Markup {
  return fold(
    markup`${tag(mark.tone, mark.text)} ${title} <span class="faint">${summary}</span>`,
    markup`<pre class="log">$ ${command}\n${output}</pre>${aside(`The whole log is ${file}.`)}`,
    isCause,
  );
}

export function renderProof({ tests, commandLogs }: RunView): Maybe {
  return commandLogs.length > 0 && markup`${table(tests)}${commandLogs.map(log)}`;
}
