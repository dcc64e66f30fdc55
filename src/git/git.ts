import { spawnSync } from "node:child_process";
import { statfsSync } from "node:fs";
import { UserError } from "../base/errors.ts";
import type { Environment } from "../base/host.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import { temporaryRoot } from "../process/scratch.ts";

export interface GitCall {
  cwd?: string;
  input?: string | Buffer;
  env?: Environment;
  signal?: AbortSignal;
}

/** A checkout that cannot write a file's content does not say why, so its own words count too. */
const DISK_FULL = /No space left on device|quota exceeded|unable to write (?:file|new index)/i;

const AT_ONCE_MILLISECONDS = 20_000;
const AT_ONCE_BYTES = 64 * 1024 * 1024;

/** Git's message goes to a file on that disk too, and so may be lost. */
function isTemporaryDiskFull(): boolean {
  const { bavail, bsize, blocks } = statfsSync(temporaryRoot());
  return blocks > 0 && bavail * bsize < 1024 * 1024;
}

export class GitError extends UserError {
  constructor(
    args: readonly string[],
    readonly said: string,
    readonly stdout: string,
  ) {
    const verb = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
    const full = DISK_FULL.test(said) || isTemporaryDiskFull();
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
  if (!program) {
    throw new UserError("git is not on PATH.", "Install git 2.31 or later.", "git_missing");
  }
  return program;
}

/**
 * Git with nobody's configuration, no prompts and no network, whatever the caller's environment
 * says.
 */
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
 * The way to call git. It runs under the supervisor, so it has a deadline and a cancel ends it.
 */
export async function git(args: readonly string[], call: GitCall = {}): Promise<Buffer> {
  const { stdout, failure } = await runTool({
    argv: [gitProgram(), ...args],
    cwd: call.cwd ?? "/",
    env: gitEnvironment(call.env),
    stdin: call.input,
    signal: call.signal,
  });
  if (failure !== undefined) {
    throw new GitError(args, failure, stdout.toString());
  }
  return stdout;
}

/**
 * For the one caller that cannot wait, which redacts a stream as it arrives. It returns whatever
 * git printed before it ended, failed or met its deadline.
 */
export function gitNow(args: readonly string[], input: string): string {
  const program = findProgram("git");
  const options = {
    cwd: "/",
    env: gitEnvironment(undefined),
    input,
    timeout: AT_ONCE_MILLISECONDS,
    maxBuffer: AT_ONCE_BYTES,
  };
  return (program && spawnSync(program, args, options).stdout?.toString()) ?? "";
}

/** Git's output as text, without its last line feed. */
export function asText(output: Buffer): string {
  return output.toString().replace(/\n$/, "");
}

/** For a call whose failure is an answer, such as "no such commit". */
export function ignoreGitError(error: unknown): undefined {
  if (error instanceof GitError) {
    return undefined;
  }
  throw error;
}
