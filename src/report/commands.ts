// The commands that a view offers. Each works as it is pasted.
import { isAbsolute, resolve } from "node:path";
import { textIn, type JsonObject } from "../base/json.ts";
import { shellLine } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { SavedRequest } from "../evidence/status-schema.ts";
import { findGitLayout } from "../git/layout.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { argumentsFor } from "../options/saved-request.ts";
import type { CommandHint } from "./command-hint.ts";

export type NamedRun = CommandHint & { run: string };

/**
 * A saved request as it may be repeated here, from any folder. A workflow's paths are the runner's,
 * and what it allowed there is not allowed on this machine.
 */
function repeatable(saved: SavedRequest | null): JsonObject & { repo?: string } {
  if (!saved) {
    return {};
  }
  const { repo, step, cwd, prompt_file: file, confine } = saved;
  const synthetic = repo === SYNTHETIC ? SYNTHETIC : undefined;
  if (step !== null) {
    const allowances = {
      mount: null,
      test_network: null,
      confine: confine === "off" ? null : confine,
    };
    return { ...saved, ...allowances, repo: synthetic };
  }
  const absolute = (path: string): string =>
    cwd && !path.startsWith("~") ? resolve(cwd, path) : path;
  const isHere = isAbsolute(absolute(repo)) && findGitLayout(absolute(repo));
  return {
    ...saved,
    repo: synthetic ?? (isHere ? absolute(repo) : undefined),
    prompt_file: file && absolute(file),
    mount: [saved.mount ?? []].flat().map(textIn).map(absolute),
  };
}

/** The inputs with which the patch was last tested, or else those of the run. */
function lastRequest({ status, verification }: Evidence): ReturnType<typeof repeatable> {
  if (verification?.schema_version !== 1) {
    return repeatable(verification?.request ?? status.request);
  }
  // Format 1 has only the commands that ran.
  const commandOf = (isSetup: boolean): string | undefined =>
    verification.runs.find(({ name }) => name.startsWith("setup-") === isSetup)?.command;
  return { ...repeatable(status.request), setup: commandOf(true), test: commandOf(false) };
}

/** Whether the commands name the clone, so that they work in any folder. */
export function namesTheClone(evidence: Evidence): boolean {
  return lastRequest(evidence).repo !== undefined;
}

/** Whether accepting can put the patch on a branch. A team collects its patches by itself. */
export function canMakeBranch(evidence: Evidence): boolean {
  return !evidence.status.task && evidence.status.request?.repo !== SYNTHETIC;
}

function proffer({ program }: CommandHint, words: readonly string[]): string {
  return `${program} ${shellLine(words)}`;
}

/** Tests the patch as it was last tested. It never repeats `confine: off`. */
export function verifyCommand(evidence: Evidence, hint: NamedRun): string {
  const { repo, setup, test, test_report, test_env, test_network, mount } = lastRequest(evidence);
  const flags = argumentsFor({ repo, setup, test, test_report, test_env, test_network, mount });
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
    words.push(...argumentsFor({ repo: lastRequest(evidence).repo }));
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
  const repeated = repeatable(request);
  const words = argumentsFor({
    ...fallbacks,
    ...repeated,
    repo: repeated.repo ?? (source.subfolder || "."),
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
