// The one decision on whether something runs confined, runs unconfined, or may not run.
import { UserError } from "../base/errors.ts";
import type { Permissions } from "../options/request.ts";
import { findBubblewrap } from "./bubblewrap.ts";

export type ConfineMode = Permissions["confine"];

/** What is at stake if the process runs unconfined. */
export type Risk =
  | { kind: "none" }
  | { kind: "command" }
  | { kind: "agent_shell"; agentTitle: string }
  | { kind: "fork_beside_tokens"; eventName: string }
  | { kind: "model_commands" }
  | { kind: "model_code" };

export type Isolation =
  | { kind: "confined"; bubblewrap: string }
  | { kind: "off" }
  | { kind: "unavailable"; problem: string; fix: string };

export interface IsolationDecision {
  isolation: Isolation;
  /** Why the process may not run like that. */
  refusal?: UserError;
  /** A person who has read the code may overrule the refusal. */
  consentSuffices?: boolean;
}

/** `possible` is the result of `possibleIsolation` for the same mode. */
export function decideIsolation(
  mode: ConfineMode,
  possible: Isolation,
  risk: Risk,
): IsolationDecision {
  if (possible.kind === "confined") {
    return { isolation: possible };
  }
  if (possible.kind === "off") {
    if (risk.kind !== "fork_beside_tokens") {
      return { isolation: possible };
    }
    const problem = `On ${risk.eventName}, a fork's code could read the job's tokens.`;
    return {
      isolation: possible,
      refusal: new UserError(problem, "Remove `confine: off`.", "untrusted_source"),
    };
  }

  const refuse = (problem: string, fix = possible.fix): IsolationDecision => ({
    isolation: possible,
    refusal: new UserError(problem, fix, "confinement_unavailable"),
  });
  if (mode === "required") {
    return refuse(`\`confine\` is required, but ${possible.problem}.`);
  }
  const orConsent = `${possible.fix} Or set \`confine: off\` (\`--confine off\`) to run it all the same.`;
  switch (risk.kind) {
    case "none":
      return { isolation: possible };
    case "agent_shell":
      return refuse(
        `${risk.agentTitle} can read every file of this user and has to be confined, but ${possible.problem}.`,
        orConsent,
      );
    case "command":
      return refuse(
        `A command can read every file of this user and has to be confined, but ${possible.problem}.`,
        orConsent,
      );
    case "fork_beside_tokens":
      return refuse(`A fork's code must be kept from the job's tokens, but ${possible.problem}.`);
    case "model_commands":
      return refuse(
        `\`access: shell\` runs a model's commands and has to be confined, but ${possible.problem}.`,
      );
    case "model_code": {
      const problem = `The patch is code that a model wrote, and it cannot be confined here: ${possible.problem}.`;
      const fix = `${possible.fix} Or read the patch and set \`confine: off\` (\`--confine off\`).`;
      return { ...refuse(problem, fix), consentSuffices: true };
    }
  }
}

/** Whether `mode` asks for confinement, and whether bubblewrap works here. */
export async function possibleIsolation(mode: ConfineMode): Promise<Isolation> {
  if (mode === "off") {
    return { kind: "off" };
  }
  const found = await findBubblewrap();
  if ("bubblewrap" in found) {
    return { kind: "confined", ...found };
  }
  return { kind: "unavailable", problem: found.problem, fix: found.fix };
}

/** Asked with the cause when code cannot be confined. Answers whether it may run all the same. */
export type Consent = (problem: string) => Promise<boolean>;

/** The isolation to run with. It throws if the process may not run. */
export async function chooseIsolation(
  mode: ConfineMode,
  risk: Risk,
  consent?: Consent,
): Promise<Isolation> {
  const { isolation, refusal, consentSuffices } = decideIsolation(
    mode,
    await possibleIsolation(mode),
    risk,
  );
  if (!refusal) {
    return isolation;
  }
  if (consentSuffices && (await consent?.(describeIsolation(isolation)))) {
    return isolation;
  }
  throw refusal;
}

export function describeIsolation(isolation: Isolation): string {
  if (isolation.kind === "unavailable") {
    return isolation.problem;
  }
  return isolation.kind === "off" ? "`confine` is off" : "bubblewrap";
}
