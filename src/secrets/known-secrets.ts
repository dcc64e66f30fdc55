import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { host, type Environment } from "../base/host.ts";
import { findGitLayout } from "../git/layout.ts";
import type { Request } from "../options/request.ts";
import { Secrets } from "./secrets.ts";

/**
 * A shorter value is a switch or a number far more often than a secret, and replacing it would ruin
 * the output.
 */
const MIN_SECRET_LENGTH = 8;
const SECRET_NAME =
  /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|[_-])(?:KEY|PAT|PASS|AUTH|AUTHORIZATION)(?:$|[_-])/i;
const NOT_A_VALUE =
  /[_-](?:FILE|PATH|DIR|SOCK|NAME|TOKENS|STORE|HELPER|TYPE|MODE)$|^GIT_CONFIG_KEY_|^INPUT_COMMENT-KEY$/i;
/** No vendor issues a shorter key, and replacing one would shred ordinary words. */
export const MIN_KEY_LENGTH = 6;
const MAX_INCLUDE_DEPTH = 10;

/**
 * The stock passwords of service containers. They are ordinary words in code, and no secret to
 * anyone.
 */
const STOCK_PASSWORD =
  /^(?:postgres(?:ql)?|password|changeme|rabbitmq|minioadmin|localstack|clickhouse|keycloak|wordpress)$/i;

function isWorthHiding(value: string): boolean {
  return value.trim().length >= MIN_SECRET_LENGTH && !STOCK_PASSWORD.test(value);
}

/** Passwords in URLs, and the value of an `Authorization` header with what its base64 hides. */
function credentialsIn(text: string): string[] {
  const found: string[] = [];
  if (text.includes("@")) {
    for (const [, user = "", password] of text.matchAll(/:\/\/([^\s:/@]*)(?::([^\s/@]+))?@/g)) {
      // A lone name in a URL is a token only if it is as long as one.
      if (password || user.length >= 20) {
        found.push(password ?? user, new URLSearchParams(`v=${password ?? user}`).get("v") ?? "");
      }
    }
  }
  for (const [, scheme = "", value = ""] of text.matchAll(
    /authorization:\s*(basic|bearer|token)\s+([^\s"]+)/gi,
  )) {
    found.push(value);
    if (scheme.toLowerCase() === "basic") {
      found.push(
        Buffer.from(value, "base64")
          .toString()
          .replace(/^[^:]*:/, ""),
      );
    }
  }
  return found.filter(isWorthHiding);
}

export function secretsInEnvironment(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    if (!isWorthHiding(value)) {
      return [];
    }
    const named =
      SECRET_NAME.test(name) &&
      !NOT_A_VALUE.test(name) &&
      !(value.startsWith("/") && existsSync(value));
    return named ? [value, ...credentialsIn(value)] : credentialsIn(value);
  });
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
function secretsInRepository(folder: string): string[] {
  const layout = findGitLayout(folder);
  return layout ? credentialsInConfig(join(layout.commonFolder, "config")) : [];
}

/**
 * The secrets in this process's environment and in the git configuration around `repo`, and
 * `others`.
 */
export function findSecrets(repo: string, others: readonly string[] = []): Secrets {
  const repositories = new Set([repo, host.runner.workspace || repo]);
  return new Secrets([
    ...others,
    ...secretsInEnvironment(host.variables),
    ...[...repositories].flatMap(secretsInRepository),
  ]);
}

/** Every secret that work on this request can meet. The set never grows afterwards. */
export function secretsOfRequest(request: Request, loginTokens: readonly string[] = []): Secrets {
  const keys = [request.agent.key ?? "", request.github.token ?? ""];
  return findSecrets(request.source.repo, [
    ...keys.filter((key) => key.length >= MIN_KEY_LENGTH),
    ...loginTokens,
    ...secretsInEnvironment(request.permissions.env),
    ...secretsInEnvironment(request.checks.env),
  ]);
}
