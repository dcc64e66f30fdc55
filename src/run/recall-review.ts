// What an earlier review of the same pull request found, what people answered, and what changed
// since.
import { messageOf } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { isGenerated } from "../brief/change.ts";
import { splitDiff } from "../git/diff.ts";
import { fetchCommit } from "../git/history.ts";
import { reviewerOf } from "../github/markers.ts";
import { readMemory, type RememberedFinding } from "../github/memory.ts";
import { saveRequest } from "../options/saved-request.ts";
import type { Material } from "../policy/material.ts";
import type { Assignment, RunContext } from "./context.ts";
import { needsBrief } from "./preconditions.ts";
import type { Origin, Subject } from "./subject.ts";

async function changesSince(earlier: string, subject: Subject): Promise<Material[]> {
  const { store, remote, commit, change, source } = subject;
  if (earlier === commit) {
    return [];
  }
  if (remote && !(await store.hasCommit(earlier))) {
    await fetchCommit(store, remote, earlier);
  }
  // A merge or a rebase also brings in the base's changes, which are not under review.
  const reviewed = new Set(splitDiff(change?.diff ?? "").map(({ path }) => path));
  const files = splitDiff(await store.diffBetween(earlier, commit, source.subfolder));
  const shown = files.filter(({ path }) => reviewed.has(path) && !isGenerated(path));
  const diff = shown.map(({ text }) => text).join("") || "Nothing in the files under review.";
  return [{ label: "what changed since the last review", text: `Since ${earlier}:\n${diff}` }];
}

function describeFinding({ finding, replies, isResolved }: RememberedFinding): Material {
  const lines = [
    `${finding.severity} at ${finding.file}:${finding.line}: ${finding.message}`,
    ...replies.map(({ author, body }) => `${author} replied:\n${body}`),
    ...(isResolved ? ["A person has resolved this."] : []),
  ];
  return { label: "an earlier finding", text: lines.join("\n") };
}

/** A review is still of use without its memory, so a failure here costs only that. */
export async function recallReview(
  context: RunContext,
  { pull, failedRun, connect }: Origin,
  subject: Subject,
): Promise<Pick<Assignment, "memory" | "resolved">> {
  const { request, signal, progress } = context;
  if (!pull || failedRun || !request.github.token || !needsBrief(context)) {
    return { memory: [], resolved: [] };
  }
  const withoutIt = (error: unknown): undefined => {
    signal.throwIfAborted();
    progress.note(`going on without an earlier review: ${oneLine(messageOf(error), 200)}`);
  };
  const memory = await connect()
    .then((github) =>
      readMemory(github, pull.number, reviewerOf(request.agent.name, saveRequest(request))),
    )
    .catch(withoutIt);
  const since = memory?.commit ? await changesSince(memory.commit, subject).catch(withoutIt) : [];
  const findings = memory?.findings ?? [];
  return {
    memory: [...(since ?? []), ...findings.map(describeFinding)],
    resolved: findings.filter(({ isResolved }) => isResolved).map(({ finding }) => finding),
  };
}
