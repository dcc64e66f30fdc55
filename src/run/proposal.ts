// Turns what a try left behind, its answer and its checkout, into a patch and findings.
import { AGENT_FILES } from "../agents/index.ts";
import { explain } from "../base/errors.ts";
import { listSome } from "../base/text.ts";
import { readFindings } from "../brief/findings.ts";
import type { Captured } from "../collector/capture.ts";
import { FILES } from "../evidence/names.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { cancelled } from "../evidence/verdict.ts";
import type { Checkout } from "../git/lone-commit.ts";
import type { FileUpdate } from "../git/object-store.ts";
import {
  proposeFromEdits,
  proposeFromReply,
  withoutPatch,
  type PatchTarget,
  type Proposal,
} from "../patch/propose.ts";
import type { AgentCheckout } from "./agent-checkout.ts";
import { changesIn, ignoredAmong, type Changes } from "./changes.ts";
import type { PreparedRun } from "./context.ts";
import type { TimedResult } from "./retries.ts";

interface Examined {
  proposal?: Proposal;
  findings?: Finding[];
  workspaceDiff?: Buffer;
  warnings: string[];
}

async function changesOf(
  { request, isolation }: PreparedRun,
  checkout: AgentCheckout,
): Promise<Changes> {
  if (request.permissions.access === "read") {
    const wasReadOnly = isolation.kind === "confined";
    return wasReadOnly ? { updates: new Map(), skipped: [], leftOut: [] } : changesIn(checkout);
  }
  // Proffer's own substitutions and build output are not the agent's to propose.
  const isSubstituted = (path: string): boolean =>
    AGENT_FILES.isWithheld(path) || checkout.added.has(path) || checkout.absent.has(path);
  return changesIn(checkout, async (paths) => [
    ...paths.filter(isSubstituted),
    ...(await ignoredAmong(paths, checkout)),
  ]);
}

function warningsAbout({ leftOut, skipped }: Changes): string[] {
  const warnings: string[] = [];
  if (leftOut.length > 0) {
    warnings.push(
      `These changes are left out of the patch, because the files are withheld or ignored: ${listSome(leftOut.toSorted())}.`,
    );
  }
  if (skipped.length > 0) {
    warnings.push(
      `These changes in the checkout are too large or not plain files, and were not kept: ${listSome(skipped)}.`,
    );
  }
  return warnings;
}

/** Keeps changes that cannot become a patch: a read-only agent's, or those of a run that failed. */
async function keepChanges(
  { request, secrets }: PreparedRun,
  { store, commit }: Checkout,
  { updates }: Changes,
): Promise<Examined> {
  if (updates.size === 0) {
    return { warnings: [] };
  }
  // Git compresses a binary file in a diff, so secrets are replaced before that.
  const redacted = new Map<string, FileUpdate>();
  for (const [path, update] of updates) {
    redacted.set(path, update && { ...update, content: secrets.redactBytes(update.content) });
  }
  const diff = await store.patchBetween(commit, await store.commit(commit, redacted));
  const what =
    request.permissions.access === "read"
      ? "The agent was to read only, but changed its checkout"
      : "The agent's edits gave no patch";
  return {
    workspaceDiff: secrets.redactBytes(diff),
    warnings: [
      `${what}: ${listSome([...updates.keys()])}. The changes are in ${FILES.workspaceDiff} and are applied nowhere.`,
    ],
  };
}

async function propose(
  { request, subject, secrets }: PreparedRun,
  texts: string[],
  changes: Changes,
): Promise<Proposal> {
  const { access, paths } = request.permissions;
  const target: PatchTarget = {
    store: subject.store,
    commit: subject.agentCommit,
    publishAgainst: subject.commit,
    policy: { globs: paths, subfolder: subject.source.subfolder, agentFiles: AGENT_FILES },
    secrets,
  };
  if (access === "edit" && changes.skipped.length > 0) {
    return withoutPatch("refused", `It would lack the changes to ${listSome(changes.skipped)}.`);
  }
  if (access === "edit" && changes.updates.size > 0) {
    return proposeFromEdits(changes.updates, target);
  }
  return proposeFromReply(texts, target);
}

async function examine(
  run: PreparedRun,
  checkout: AgentCheckout,
  { outcome, lastMessage }: Captured,
): Promise<Examined> {
  const changes = await changesOf(run, checkout);
  if (outcome.verdict !== "review_ready") {
    const kept = await keepChanges(run, checkout, changes);
    return { ...kept, warnings: [...warningsAbout(changes), ...kept.warnings] };
  }

  const { answer } = outcome;
  const { store, agentCommit } = run.subject;
  const texts = lastMessage && lastMessage !== answer ? [lastMessage, answer] : [answer];
  const [proposal, found] = await Promise.all([
    propose(run, texts, changes),
    readFindings(answer, checkout.subfolder, (paths) => store.read(agentCommit, paths)),
  ]);
  const changesAreThePatch = run.request.permissions.access === "edit" && proposal.patch;
  const kept = changesAreThePatch ? undefined : await keepChanges(run, checkout, changes);
  return {
    proposal,
    findings: found.findings,
    workspaceDiff: kept?.workspaceDiff,
    warnings: [
      ...warningsAbout(changes),
      ...(kept?.warnings ?? []),
      ...proposal.warnings,
      ...found.warnings,
    ],
  };
}

function notExamined({ outcome }: Captured, error: unknown): Examined {
  const { detail } = explain(error);
  if (outcome.verdict === "review_ready") {
    return { proposal: withoutPatch("refused", detail), warnings: [] };
  }
  return { warnings: [`The checkout could not be examined. ${detail}`] };
}

/**
 * The try's result with its patch and findings. Short of a cancel, a failure here costs neither
 * verdict nor answer.
 */
export async function withProposal(
  run: PreparedRun,
  checkout: AgentCheckout,
  captured: Captured,
): Promise<TimedResult> {
  let examined: Examined;
  try {
    examined = await examine(run, checkout, captured);
  } catch (error) {
    if (run.signal.aborted) {
      return { ...captured, outcome: cancelled(run.signal) };
    }
    examined = notExamined(captured, error);
  }
  const { proposal, findings = [], workspaceDiff, warnings } = examined;
  const { outcome, facts } = captured;
  return {
    ...captured,
    outcome: outcome.verdict === "review_ready" ? { ...outcome, patch: proposal?.patch } : outcome,
    facts: {
      ...facts,
      ...(proposal && { patch: proposal.status }),
      findings,
      warnings: [...facts.warnings, ...warnings],
    },
    workspaceDiff,
  };
}
