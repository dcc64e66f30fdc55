// Gathers the secrets that work on a request can meet.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { host, hostVariables } from "../base/host.ts";
import { findGitLayout } from "../git/layout.ts";
import type { Request } from "../options/request.ts";
import {
  credentialsIn,
  MIN_SECRET_LENGTH,
  secretsAmongAmbient,
  secretsAmongPassed,
  type Secret,
} from "./secret-values.ts";
import { Secrets } from "./secrets.ts";

const MAX_INCLUDE_DEPTH = 10;
/** The runner's tokens, and GitHub's. */
const OWN_VARIABLE = /^(?:ACTIONS_\w*|GITHUB_|GH_)TOKEN$/;

function own(name: string, values: readonly (string | undefined)[]): Secret[] {
  return values.flatMap((value = "") =>
    value.trim().length >= MIN_SECRET_LENGTH ? { name, value, isOwn: true } : [],
  );
}

/** Follows every `include` of a git configuration, even one whose condition does not hold. */
function credentialsInConfig(path: string, depth = 0): string[] {
  let config: string;
  try {
    config = readFileSync(path, "utf8");
  } catch {
    return [];
  }
  const includes =
    depth < MAX_INCLUDE_DEPTH ? [...config.matchAll(/^\s*path\s*=\s*"?([^"\r\n]+)/gim)] : [];
  const included = includes.flatMap(([, file = ""]) =>
    credentialsInConfig(resolve(dirname(path), file.trim()), depth + 1),
  );
  return [...credentialsIn(config), ...included];
}

/** The credential that a checkout step left in the repository's git configuration. */
function secretsInRepository(folder: string): Secret[] {
  const layout = findGitLayout(folder);
  return own(
    "the git configuration",
    layout ? credentialsInConfig(join(layout.commonFolder, "config")) : [],
  );
}

/**
 * The secrets in this process's environment and in the git configuration around `repo`, and
 * `others`.
 */
export function findSecrets(repo: string, others: readonly Secret[] = []): Secrets {
  const repositories = new Set([repo, host.runner.workspace || repo]);
  // The inputs are known by what they mean, and a prompt may well hold `password=`.
  const ambient = secretsAmongAmbient(hostVariables((name) => !name.startsWith("INPUT_")));
  return new Secrets([
    ...others,
    ...ambient.map((secret) => ({ ...secret, isOwn: OWN_VARIABLE.test(secret.name) })),
    ...[...repositories].flatMap(secretsInRepository),
  ]);
}

/** Every secret that work on this request can meet. The set never grows afterwards. */
export function secretsOfRequest(request: Request, loginTokens: readonly string[] = []): Secrets {
  const { agent, github, permissions, checks } = request;
  return findSecrets(request.source.repo, [
    ...own(agent.keyVariable ?? "`api-key`", [agent.key]),
    ...own("`github-token`", [github.token]),
    ...own("your login", loginTokens),
    ...own("`base-url`", credentialsIn(agent.baseUrl ?? "")),
    ...secretsAmongPassed(permissions.env),
    ...secretsAmongPassed(checks.env),
  ]);
}
