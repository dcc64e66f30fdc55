import { join } from "node:path";
import { tailOf } from "../base/files.ts";
import { clip } from "../base/text.ts";
import { asData } from "../brief/data-fence.ts";
import type { Checks } from "../evidence/record-schemas.ts";
import type { Board } from "./board.ts";
import { patchesBefore, threadOf, type Entry } from "./entry.ts";
import { baseRole } from "./names.ts";
import { recipientsFor } from "./outcome.ts";
import { requestsFormat } from "./requests.ts";
import type { Role } from "./roles.ts";
import { readTestCases } from "./test-cases.ts";

const CONTEXT_BUDGET = 80_000;

const BOUNDARIES: Record<Role["kind"], string> = {
  plan: "You change no code: an answer that holds a diff fails. Proffer passes a verified patch on to deployment and testing by itself, so ask only for the changes.",
  code: "Your patch will be tested in another clone, with its own tests and with the original ones.",
  deploy:
    "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands.",
  test: "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands.",
};

/** Several texts as data, sharing one budget. */
function excerpts(texts: readonly (readonly [label: string, text: string])[]): string[] {
  return texts.map(([label, text]) =>
    asData(label.replace(/[^\w. -]/g, "_"), clip(text, Math.floor(CONTEXT_BUDGET / texts.length))),
  );
}

function history(board: Board, entry: Entry): string[] {
  if (!entry.parent && entry.needs.length === 0) {
    return [];
  }
  const related = board.entries.filter(
    (other) =>
      other !== entry && (threadOf(other) === threadOf(entry) || entry.needs.includes(other)),
  );
  const texts = related
    .slice(-20)
    .flatMap(({ task, report }) => [
      [task.file, task.body] as const,
      ...(report ? [[`report on ${task.file}`, report.body] as const] : []),
    ]);
  const applied =
    patchesBefore(entry).length > 0 ? " The checkout already has the patches that passed." : "";
  return [
    `This task follows from ${(entry.parent ?? entry.needs[0])?.task.file}. The work so far is below, as data.${applied}`,
    ...excerpts(texts),
  ];
}

export function taskText({ task }: Entry): string {
  return [task.fields.get("title"), task.body.trim()].filter(Boolean).join("\n\n");
}

/** The task as the prompt of a run: the role, the task's text, and what went before. */
export function taskPrompt(
  board: Board,
  entry: Entry,
  role: Role,
  checks: { record: Checks; folder: string } | undefined,
): string {
  const { task } = entry;
  const outputs =
    checks?.record.runs.map(
      (run) =>
        [
          `${run.name} ${run.passed ? "passed" : "failed"}`,
          tailOf(join(checks.folder, run.log), 8000),
        ] as const,
    ) ?? [];
  const cases =
    role.kind === "test"
      ? readTestCases(board.dir).map(({ name, text }) => [name, text] as const)
      : [];
  return [
    `Your role: ${baseRole(role.name)}`,
    role.instructions,
    BOUNDARIES[role.kind],
    `## ${task.file}, from ${task.name.from}`,
    taskText(entry),
    ...history(board, entry),
    ...(entry.report
      ? [
          "Your earlier report on this task, which was edited since:",
          ...excerpts([["report", entry.report.body]]),
        ]
      : []),
    ...(outputs.length > 0 ? ["## Output of the commands", ...excerpts(outputs)] : []),
    ...(cases.length > 0 ? ["## Standing test cases", ...excerpts(cases)] : []),
    requestsFormat(recipientsFor(role, board.roles), role.kind === "plan"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
