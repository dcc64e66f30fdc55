import { exec } from "@actions/exec";
import { UserError } from "../base/errors.ts";
import type { Environment } from "../process/launch.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";

export interface GitCall {
  cwd?: string;
  input?: string | Buffer;
  env?: Environment;
  signal?: AbortSignal;
}

export class GitError extends UserError {
  constructor(
    args: readonly string[],
    readonly said: string,
    readonly stdout = "",
  ) {
    const verb = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
    // A checkout that cannot write a file's content does not say why.
    const full = /No space left on device|quota exceeded|unable to write (?:file|new index)/i.test(said);
    super(
      `git ${verb} failed: ${said}.`,
      full ? "Free some disk space." : "Check the repository with `git fsck`.",
      full ? "disk_full" : "git_failed",
    );
  }
}

let program: string | undefined;

function gitProgram(): string {
  program ??= findProgram("git");
  if (!program) throw new UserError("git is not on PATH.", "Install git 2.31 or later.", "git_missing");
  return program;
}

/** Git with nobody's configuration, no prompts and no network, whatever the caller's environment says. */
function gitEnvironment(extra: Environment | undefined): Environment {
  return {
    ...allowedEnvironment(),
    LC_ALL: "C",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_ALLOW_PROTOCOL: "none",
    GIT_OPTIONAL_LOCKS: "0",
    ...extra,
  };
}

/**
 * A short call that reads no input. Returns stdout without its last line feed. The toolkit's `input` is not used even
 * to close stdin: writing it to a git that has already ended throws an EPIPE that cannot be caught.
 */
export async function git(args: readonly string[], call: Pick<GitCall, "cwd" | "env"> = {}): Promise<string> {
  const out: Buffer[] = [];
  const err: Buffer[] = [];
  // The toolkit reads its first argument as a command line.
  const code = await exec(`"${gitProgram()}"`, [...args], {
    cwd: call.cwd,
    env: gitEnvironment(call.env) as Record<string, string>,
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => out.push(chunk), stderr: (chunk) => err.push(chunk) },
  });
  const stdout = Buffer.concat(out).toString();
  if (code !== 0) throw new GitError(args, Buffer.concat(err).toString().trim() || `exit ${code}`, stdout);
  return stdout.replace(/\n$/, "");
}

/** A call that may take long, or read or print much. It is supervised, so a cancel ends it. */
export async function gitBulk(args: readonly string[], call: GitCall = {}): Promise<Buffer> {
  const { cwd = "/", input: stdin, signal } = call;
  const { stdout, failure } = await runTool({
    argv: [gitProgram(), ...args],
    cwd,
    env: gitEnvironment(call.env),
    stdin,
    signal,
  });
  if (failure !== undefined) throw new GitError(args, failure);
  return stdout;
}

/** For a call whose failure is an answer, such as "no such commit". */
export function ignoreGitError(error: unknown): undefined {
  if (error instanceof GitError) return undefined;
  throw error;
}
