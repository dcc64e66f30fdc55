// Turns what a try left behind, its answer and its checkout, into a patch and findings.
import { AGENT_FILES } from "../agents/index.ts";
import { explain } from "../base/errors.ts";
import { listSome } from "../base/text.ts";
import type { Captured } from "../collector/capture.ts";
import { FILES } from "../evidence/names.ts";
import type { Excerpt, Finding } from "../evidence/status-schema.ts";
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
import { changesIn, noChanges, type Changes } from "./changes.ts";
import type { PreparedRun } from "./context.ts";
import { locateFindings } from "./locate-findings.ts";
import type { TimedResult } from "./retries.ts";

interface Examined {
  proposal?: Proposal;
  ownPatch?: Buffer;
  findings?: Finding[];
  excerpts?: Excerpt[];
  workspaceDiff?: Buffer;
  warnings: string[];
}

function changesOf({ request, isolation }: PreparedRun, checkout: AgentCheckout): Promise<Changes> {
  const wasReadOnly = request.permissions.access === "read" && isolation.kind === "confined";
  return wasReadOnly ? Promise.resolve(noChanges()) : changesIn(checkout);
}

/** Keeps the changes that the patch does not hold, which are all of them if there is none. */
async function keepChanges(
  { request, secrets }: PreparedRun,
  { store, commit }: Checkout,
  changes: Changes,
  areThePatch: boolean,
): Promise<Examined> {
  const warnings: string[] = [];
  if (changes.lost.length > 0) {
    warnings.push(
      `These changes in the checkout are too large or not plain files, and were not kept: ${listSome(changes.lost)}.`,
    );
  }
  const kept = new Map([...(areThePatch ? [] : changes.updates), ...changes.leftOut]);
  if (kept.size === 0) {
    return { warnings };
  }

  // Git compresses a binary file in a diff, so secrets are replaced before that.
  const redacted = new Map<string, FileUpdate>();
  for (const [path, update] of kept) {
    redacted.set(path, update && { ...update, content: secrets.redactBytes(update.content) });
  }
  const diff = await store.patchBetween(commit, await store.commit(commit, redacted));
  let what = "The agent's edits gave no patch";
  if (request.permissions.access === "read") {
    what = "The agent was to read only, but changed its checkout";
  } else if (areThePatch || changes.updates.size + changes.missing.length === 0) {
    what =
      "These changes are left out of the patch, because the files are withheld, ignored or made by the setup";
  }
  warnings.push(
    `${what}: ${listSome([...kept.keys()].sort())}. The changes are in ${FILES.workspaceDiff} and are applied nowhere.`,
  );
  return { workspaceDiff: secrets.redactBytes(diff), warnings };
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
  if (access !== "read" && changes.missing.length > 0) {
    return withoutPatch("refused", `It would lack the changes to ${listSome(changes.missing)}.`);
  }
  if (access !== "read" && changes.updates.size > 0) {
    return proposeFromEdits(changes.updates, target);
  }
  return proposeFromReply(texts, target);
}

/** Short of a cancel, a step that fails costs only its own part. */
async function orElse<T>(
  signal: AbortSignal,
  step: Promise<T>,
  fallback: (detail: string) => T,
): Promise<T> {
  try {
    return await step;
  } catch (error) {
    signal.throwIfAborted();
    return fallback(explain(error).detail);
  }
}

async function examine(
  run: PreparedRun,
  checkout: AgentCheckout,
  { outcome, lastMessage }: Captured,
): Promise<Examined> {
  const { signal, subject, request } = run;
  const notKept = (detail: string): Examined => ({
    warnings: [`The changes in the checkout could not be kept. ${detail}`],
  });
  const changes = await orElse(signal, changesOf(run, checkout), (detail) => {
    const whole = [`the whole checkout (${detail})`];
    return { ...noChanges(), missing: whole, lost: whole };
  });
  if (outcome.verdict !== "review_ready") {
    return orElse(signal, keepChanges(run, checkout, changes, false), notKept);
  }

  const { answer } = outcome;
  const texts = lastMessage && lastMessage !== answer ? [lastMessage, answer] : [answer];
  const proposal = await orElse(signal, propose(run, texts, changes), (detail) =>
    withoutPatch("refused", detail),
  );
  const found = await orElse(signal, locateFindings(run, answer, proposal.patched), (detail) => ({
    findings: [],
    excerpts: [],
    warnings: [`The findings could not be looked up, and are in ${FILES.answer}. ${detail}`],
  }));
  const areThePatch = request.permissions.access !== "read" && !!proposal.patch;
  const kept = await orElse(signal, keepChanges(run, checkout, changes, areThePatch), notKept);
  const { store, commit, agentCommit } = subject;
  const isOnEarlierWork = agentCommit !== commit && proposal.patch && proposal.patched;
  return {
    proposal,
    ownPatch: isOnEarlierWork
      ? await store.patchBetween(agentCommit, proposal.patched!)
      : undefined,
    findings: found.findings,
    excerpts: found.excerpts,
    workspaceDiff: kept.workspaceDiff,
    warnings: [...kept.warnings, ...found.warnings],
  };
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
    examined = { proposal: withoutPatch("refused", explain(error).detail), warnings: [] };
  }
  const { proposal, ownPatch, findings = [], excerpts = [], workspaceDiff, warnings } = examined;
  const { outcome, facts } = captured;
  return {
    ...captured,
    outcome:
      outcome.verdict === "review_ready"
        ? { ...outcome, patch: proposal?.patch, ownPatch }
        : outcome,
    facts: {
      ...facts,
      ...(proposal && { patch: proposal.status }),
      findings,
      ...(excerpts.length > 0 && { excerpts }),
      warnings: [...facts.warnings, ...warnings],
    },
    workspaceDiff,
  };
}
