import { clip, oneLine } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import { patchDigest } from "../evidence/results.ts";
import { codeBlock } from "../report/github-text.ts";
import { verdictLine } from "../report/facts.ts";
import type { RunView } from "../report/view.ts";
import { leadOf } from "../report/state.ts";
import type { Entry } from "./entry.ts";
import { renderDocument, type Fields } from "./front-matter.ts";
import type { TaskOutcome } from "./outcome.ts";

const MAX_ANSWER = 50_000;
const MAX_OUTPUT = 60_000;

/** Text on one line, in which Markdown finds no tag, link, image or heading. */
function plain(text: string): string {
  return oneLine(text, 1000).replace(/[\\<[]|^(?:[#>]|```|~~~)/g, "\\$&");
}

/** A task's report: a view of its evidence, with the facts that the board needs on top. */
export function renderTaskReport(
  { task }: Entry,
  view: RunView,
  outcome: TaskOutcome,
  written: readonly string[],
  facts: Fields,
): string {
  const { status, state, answer, commandLogs } = view;
  const fields = {
    type: "report",
    task_id: `TASK-${task.name.id}`,
    from: task.name.to,
    to: task.name.from,
    status: outcome.status,
    summary: clip(outcome.summary, 600),
    task_file: task.file,
    task_sha256: status.task?.sha256,
    run_id: status.run_id,
    commit: status.source.commit,
    patch_sha256: outcome.status === "failed" ? undefined : patchDigest(status),
    own_sha256: status.files[FILES.ownPatch]?.sha256,
    // Even where there were none, since a report without this field is the first release's.
    built_on: patchDigest(status) && (status.task?.built_on?.join("\n") || "nothing"),
    ...facts,
  };
  const list = (items: readonly string[]): string =>
    items
      .slice(0, 50)
      .map((item) => `- ${plain(item)}`)
      .join("\n");
  const titled = (title: string, body: string | false | undefined): string[] =>
    body ? [`## ${title}`, body] : [];
  const outputs = commandLogs.map(
    (run) =>
      `${run.passed ? "Pass" : "Fail"}: ${run.title}\n\n${codeBlock(`$ ${run.command}\n${run.output.slice(-MAX_OUTPUT / commandLogs.length)}`)}`,
  );
  const tests = view.tests.rows.map(({ kind, name }) => `${kind}: ${name}`);
  const body = [
    `# ${task.name.to}: ${outcome.status}${status.agent.simulated ? " (simulated)" : ""}`,
    plain(outcome.summary),
    `Run ${status.run_id} on commit ${status.source.commit ?? "none"}; ${verdictLine(status)}.`,
    ...titled("Decision", !!facts.decision && list([`${leadOf(state)} ${state.detail}`])),
    ...titled("Tests", tests.length > 0 && list(tests)),
    ...titled("Commands", outputs.join("\n\n")),
    ...titled(
      "Files in the patch",
      status.patch.files.length > 0 &&
        list(status.patch.files.map(({ path, added, removed }) => `${path} +${added} -${removed}`)),
    ),
    ...titled("What the agent said", answer && codeBlock(clip(answer.text, MAX_ANSWER))),
    ...titled("Warnings", view.warnings.length > 0 && list(view.warnings)),
    ...titled("What follows", written.length > 0 && list(written)),
  ];
  return renderDocument(fields, body.join("\n\n"));
}
