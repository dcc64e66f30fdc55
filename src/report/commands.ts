// The commands that a view offers. Each works as it is pasted.
import { resolve } from "node:path";
import { shellLine } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { SavedRequest } from "../evidence/status-schema.ts";
import { findGitLayout } from "../git/layout.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { argumentsFor } from "../options/saved-request.ts";
import type { CommandHint } from "./command-hint.ts";

export type NamedRun = CommandHint & { run: string };

/** The `repo` of a request, if it means something here. A workflow's is a path on the runner. */
function repoIn(saved: SavedRequest | null): string | undefined {
  if (saved?.repo === SYNTHETIC) {
    return SYNTHETIC;
  }
  return saved?.step === null && findGitLayout(saved.repo) ? resolve(saved.repo) : undefined;
}

function lastRequest({ status, verification }: Evidence): SavedRequest | null {
  return (verification?.schema_version === 2 && verification.request) || status.request;
}

/** Whether the commands name the clone, so that they work in any folder. */
export function namesTheClone(evidence: Evidence): boolean {
  return repoIn(lastRequest(evidence)) !== undefined;
}

/** Whether accepting can put the patch on a branch. A team collects its patches by itself. */
export function canMakeBranch(evidence: Evidence): boolean {
  return !evidence.status.task && repoIn(lastRequest(evidence)) !== SYNTHETIC;
}

function proffer({ program }: CommandHint, words: readonly string[]): string {
  return `${program} ${shellLine(words)}`;
}

/** Tests the patch as it was last tested. It never repeats `confine: off`. */
export function verifyCommand(evidence: Evidence, hint: NamedRun): string {
  const saved = lastRequest(evidence);
  const { setup, test, test_report, test_env, test_network, mount } = { ...saved };
  // These open the sandbox, so what a workflow allowed on its runner is not carried over.
  const allowances = saved?.step === null ? { test_env, test_network, mount } : {};
  const flags = argumentsFor({ repo: repoIn(saved), setup, test, test_report, ...allowances });
  return proffer(hint, ["verify", hint.run, ...flags]);
}

export function acceptCommand(
  evidence: Evidence,
  hint: NamedRun,
  { reason, unverified }: { reason: string; unverified: boolean },
): string {
  const words = ["decide", hint.run, "accept", "--reason", reason];
  if (unverified) {
    words.push("--unverified");
  }
  if (canMakeBranch(evidence)) {
    words.push("--branch", `proffer-${evidence.status.run_id.slice(-8)}`);
    words.push(...argumentsFor({ repo: repoIn(lastRequest(evidence)) }));
  }
  return proffer(hint, words);
}

export function sendBackCommand(hint: NamedRun, reason: string): string {
  return proffer(hint, ["decide", hint.run, "redo", "--reason", reason]);
}

/** A new run of the same request on the same commit, which is told why the last was sent back. */
export function redoCommand({ status }: Evidence, hint: NamedRun, reason: string): string {
  const { request, source, agent } = status;
  // A status from `collect`, or from an early release, has these outside its request.
  const fallbacks = {
    agent: agent.name,
    command: agent.name === "command" ? status.command : null,
    format: status.format,
    partial: status.partial,
    level: status.guidance?.level,
  };
  const words = argumentsFor({
    ...fallbacks,
    ...request,
    repo: repoIn(request) ?? (source.subfolder || "."),
    ref: source.commit,
    base: request?.pr ? null : source.merge_base,
    issue: source.issue,
    prompt: request?.prompt ?? status.asked,
    previous_run: status.run_id,
    previous_evidence: status.patch.state === "none" && !status.rounds ? null : hint.run,
    feedback: reason,
  });
  return proffer(hint, ["run", "--out", hint.redo, ...words]);
}

export function applyCommand({ run, isAtCommit }: NamedRun): string {
  // Where the branch has moved on, the patch's own context may no longer be there.
  const merge = isAtCommit ? [] : ["--3way"];
  return shellLine(["git", "apply", ...merge, `${run}/${FILES.patch}`]);
}
