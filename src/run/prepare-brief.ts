import { MAX_ARGUMENT_BYTES } from "../agents/command.ts";
import { AGENT_FILES } from "../agents/index.ts";
import { listSome, plural } from "../base/text.ts";
import { buildBrief, WHOLE_DIFF_FILE } from "../brief/brief.ts";
import type { EarlierProposal } from "../brief/earlier-proposal.ts";
import { chooseGuidance } from "../brief/guidance.ts";
import { describeRules, importedRules } from "../brief/imported-rules.ts";
import type { Status } from "../evidence/status-schema.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { RULE_FILE } from "../policy/guidance.ts";
import type { Assignment } from "./context.ts";
import { needsBrief } from "./preconditions.ts";

/** Leaves room in a `{prompt}` argument for redaction, which can make a text longer. */
const ARGUMENT_MARGIN_BYTES = 4096;

export interface Brief {
  /** Empty for a command that takes no prompt. It holds no known secret. */
  text: string;
  /** Files for the agent's working folder. */
  attachments: Record<string, string>;
  guidance: Status["guidance"];
  warnings: string[];
}

export async function prepareBrief(
  context: Assignment,
  earlier: EarlierProposal | undefined,
): Promise<Brief> {
  const { request, secrets, subject, task } = context;
  const warnings: string[] = [];
  if (!needsBrief(context)) {
    if (request.limits.rounds > 1) {
      warnings.push(
        "No round is told what failed, because the command has no `{prompt}` or `{prompt-file}` argument.",
      );
    }
    if (request.task.prompt ?? request.task.promptFile) {
      warnings.push(
        "The prompt was not used, because the command has no `{prompt}` or `{prompt-file}` argument.",
      );
    }
    return { text: "", attachments: {}, guidance: null, warnings };
  }

  const { store, instructionsCommit, change, source } = subject;
  const trusted = await CommitFiles.open(store, instructionsCommit);
  const ruleFile = (await store.read(instructionsCommit, [RULE_FILE])).get(RULE_FILE);
  const guidance = chooseGuidance(request.task.level, ruleFile);
  const isArgument = request.agent.command?.includes("{prompt}");
  const built = buildBrief({
    task,
    feedback: request.task.feedback,
    material: context.material,
    memory: context.memory,
    earlier: earlier?.text,
    testCommand: context.commands?.test,
    permissions: request.permissions,
    instructionNames: AGENT_FILES.instructionNames,
    subfolder: source.subfolder,
    projectRules: describeRules(
      await importedRules(trusted, source.subfolder, (path) => AGENT_FILES.isWithheld(path)),
    ),
    guidance: guidance.text,
    change,
    budget: isArgument ? MAX_ARGUMENT_BYTES - ARGUMENT_MARGIN_BYTES : undefined,
  });

  const text = secrets.redact(built.text);
  if (text !== built.text) {
    warnings.push(
      `The brief held a secret (${secrets.sourceOfSecretIn(built.text)}), so the agent got [REDACTED] there.`,
    );
  }
  const attachments: Brief["attachments"] = { ...earlier?.attachments };
  if (change && !built.isWhole) {
    attachments[WHOLE_DIFF_FILE] = secrets.redact(change.diff);
  }
  if (built.leftOut.length > 0) {
    const files = plural(built.leftOut.length, "file");
    warnings.push(
      `The brief leaves out the diff of ${files}, which the agent was told to read itself: ${listSome(built.leftOut)}.`,
    );
  }
  return { text, attachments, guidance: guidance.record, warnings };
}
