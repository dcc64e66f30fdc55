import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { host } from "../base/host.ts";
import { capture } from "../collector/capture.ts";
import { resultDialect } from "../collector/result-dialect.ts";
import type { Status } from "../evidence/status-schema.ts";
import { failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { findGitLayout } from "../git/layout.ts";
import { searchIn } from "../git/search.ts";
import { FORMATS } from "../options/inputs.ts";
import { requirePosix } from "../process/supervisor.ts";
import { findSecrets } from "../secrets/known-secrets.ts";
import * as type from "../options/value-types.ts";

export interface CollectRequest {
  repo: string;
  out: string;
  command: string[];
  partial: boolean;
  /** As the user typed them. A bad value still leaves evidence. */
  text: { format: string; seconds: string; maxOutput: string };
  signal: AbortSignal;
}

/**
 * The bare collector: runs a command where it is, with the caller's environment, and keeps the
 * evidence.
 */
export async function collect({
  repo,
  out,
  command,
  partial,
  text,
  signal,
}: CollectRequest): Promise<Status> {
  const format = type.choice(FORMATS).read(text.format);
  const seconds = type.seconds.read(text.seconds);
  const maxBytes = type.size.read(text.maxOutput);
  const problems = [
    !isFolder(repo) && `--repo ${repo} is not a folder.`,
    !format && `--format must be ${FORMATS.join(" or ")}.`,
    !seconds && `--seconds must be ${type.seconds.expected}.`,
    !maxBytes && `--max-output must be ${type.size.expected}.`,
    command.length === 0 && "The command after -- is missing.",
  ].filter(Boolean);

  const secrets = findSecrets(repo);
  const layout = isFolder(repo) ? findGitLayout(repo) : undefined;
  if (layout) {
    secrets.exemptCommitted(searchIn(layout.gitFolder, ["HEAD"]));
  }
  const mode = { format: format ?? "json", partial };
  const evidence = new EvidenceWriter(out, repo, secrets, { command, ...mode });
  try {
    requirePosix();
    if (problems.length > 0 || !seconds || !maxBytes) {
      throw new UserError(problems.join(" "), "See `proffer collect --help`.");
    }
    const job = {
      argv: command,
      cwd: repo,
      env: host.variables,
      seconds,
      maxBytes,
      signal,
      usesPipes: true,
    };
    const protocol = { dialect: resultDialect };
    return evidence.finish(
      await capture({ job, protocol, mode, folder: evidence.folder, secrets }),
    );
  } catch (error) {
    return evidence.finish({ outcome: failureOf(error, signal) });
  }
}
