import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { parseChoice } from "../base/text.ts";
import { capture } from "../collector/capture.ts";
import { resultDialect } from "../collector/result-dialect.ts";
import type { Status } from "../evidence/status-schema.ts";
import { failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { FORMATS, parseSeconds, parseSize, SECONDS_EXPECTED, SIZE_EXPECTED } from "../options/quantities.ts";
import { secretsInEnvironment, secretsInRepository } from "../secrets/known-secrets.ts";
import { Secrets } from "../secrets/secrets.ts";

export interface CollectRequest {
  repo: string;
  out: string;
  command: string[];
  format: string;
  seconds: string;
  maxOutput: string;
  partial: boolean;
  signal: AbortSignal;
}

/** The bare collector: runs a command where it is, with the caller's environment, and keeps the evidence. */
export async function collect({ repo, out, command, partial, signal, ...given }: CollectRequest): Promise<Status> {
  const format = parseChoice(given.format, FORMATS);
  const seconds = parseSeconds(given.seconds);
  const maxBytes = parseSize(given.maxOutput);
  const problems = [
    !isFolder(repo) && `--repo ${repo} is not a folder.`,
    !format && `--format must be ${FORMATS.join(" or ")}.`,
    !seconds && `--seconds must be ${SECONDS_EXPECTED}.`,
    !maxBytes && `--max-output must be ${SIZE_EXPECTED}.`,
    command.length === 0 && "The command after -- is missing.",
  ].filter(Boolean);

  const secrets = new Secrets([...secretsInEnvironment(process.env), ...secretsInRepository(repo)]);
  const evidence = new EvidenceWriter(out, repo, secrets, { command, format: format ?? "json", partial });
  try {
    if (problems.length > 0 || !seconds || !maxBytes)
      throw new UserError(problems.join(" "), "See `proffer collect --help`.");
    const job = { argv: command, cwd: repo, env: process.env, seconds, maxBytes, signal };
    const { outcome } = await capture({ job, protocol: { dialect: resultDialect }, evidence, secrets });
    return evidence.finish(outcome);
  } catch (error) {
    return evidence.finish(failureOf(error, signal));
  }
}
