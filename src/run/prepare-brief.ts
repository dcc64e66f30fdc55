import { MAX_ARGUMENT_BYTES } from "../agents/command.ts";
import { UserError } from "../base/errors.ts";
import { listSome, plural } from "../base/text.ts";
import { buildBrief, WHOLE_DIFF_FILE } from "../brief/brief.ts";
import { chooseGuidance } from "../brief/guidance.ts";
import { FILES } from "../evidence/names.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { RULE_FILE } from "../policy/guidance.ts";
import type { RunContext } from "./context.ts";
import type { Origin, Subject } from "./subject.ts";

export interface Brief {
  /** Empty for a command that takes no prompt. */
  text: string;
  /** Files for the agent's working folder. */
  attachments: Record<string, string>;
}

export function needsBrief({ adapter, options }: RunContext): boolean {
  return adapter.needsBrief?.(options) ?? true;
}

export function requireTask(context: RunContext, { pull }: Origin, task: string | undefined): void {
  const { options } = context;
  if (task !== undefined || pull || options.base || options.repo === SYNTHETIC || !needsBrief(context)) return;
  throw new UserError(
    "There is no prompt, and no change to review.",
    "Set `prompt` or `prompt-file`, or `base` or `pr` for a review.",
  );
}

/** Builds the brief and keeps it as evidence. The agent gets the same text, with no known secret in it. */
export async function prepareBrief(context: RunContext, subject: Subject, task: string | undefined): Promise<Brief> {
  const { options, evidence, secrets } = context;
  if (!needsBrief(context)) {
    if (task !== undefined)
      evidence.warn("The prompt was not used, because the command has no `{prompt}` or `{prompt-file}` argument.");
    return { text: "", attachments: {} };
  }
  const { store, trusted, change, source } = subject;
  const guidance = chooseGuidance(options.level, (await store.read(trusted, [RULE_FILE])).get(RULE_FILE));
  const budget = options.command?.includes("{prompt}") ? MAX_ARGUMENT_BYTES - 4096 : undefined;
  const { text, leftOut } = buildBrief({
    options,
    task,
    subfolder: source.subfolder,
    guidance: guidance.text,
    change,
    budget,
  });
  const clean = secrets.redact(text);
  if (clean !== text)
    evidence.warn(
      "The brief held a secret, or the value of a secret-looking variable, so the agent got [REDACTED] there.",
    );
  evidence.status.guidance = guidance.record;
  evidence.add(FILES.prompt, clean);
  if (!change || leftOut.length === 0) return { text: clean, attachments: {} };

  evidence.warn(
    `The brief leaves out the diff of ${plural(leftOut.length, "file")}, which the agent was told to read itself: ${listSome(leftOut)}.`,
  );
  return { text: clean, attachments: { [WHOLE_DIFF_FILE]: secrets.redact(change.diff) } };
}
