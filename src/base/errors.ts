/**
 * A mistake that the user can fix, with its next step. Any other error is a bug or a failing
 * machine.
 */
export class UserError extends Error {
  readonly reason: string;

  constructor(problem: string, nextStep: string, reason = "bad_input") {
    super(`${problem} ${nextStep}`);
    this.reason = reason;
  }
}

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === "string" ? code : undefined;
}

export function messageOf(error: unknown): string {
  const { message, name } = (error ?? {}) as Partial<Error>;
  return message || name || String(error);
}

/** The stable word and the sentence that describe any thrown value to a user. */
export function explain(error: unknown): { reason: string; detail: string } {
  if (error instanceof UserError) {
    return { reason: error.reason, detail: error.message };
  }
  const message = messageOf(error);
  const code = errorCode(error) ?? "";
  if (code === "ENOSPC" || code === "EDQUOT" || message.includes("No space left on device")) {
    return {
      reason: "disk_full",
      detail: `The disk is full (${message}). Free some space and run again.`,
    };
  }
  if (
    ["EACCES", "EPERM", "EROFS", "ENOTDIR", "EISDIR", "ENOENT", "ELOOP", "ENAMETOOLONG"].includes(
      code,
    )
  ) {
    return { reason: "file_access", detail: `${message}. Check that path and its permissions.` };
  }
  const trace = (error as Partial<Error> | null)?.stack ?? message;
  return {
    reason: "internal_error",
    detail: `Proffer failed unexpectedly. Please report this: ${trace}`,
  };
}
