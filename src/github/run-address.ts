// The address of a workflow run or of one of its artifacts, and the token for its server.
import { unescape } from "node:querystring";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import type { RemoteAccess } from "../git/history.ts";
import { isLocalhost } from "../options/hosts.ts";
import { findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";

const ADDRESS =
  /^\/([\w.-]+\/[\w.-]+)\/actions\/runs\/(\d+)(?:\/artifacts\/(\d+)|\/(?:attempts|job)\/\d+)?\/?$/;

export interface RunAddress {
  server: string;
  repository: string;
  runId: number;
  artifactId: number | undefined;
  /** What follows `#`, to choose among the artifacts of a workflow run. */
  artifactName: string | undefined;
}

/** Undefined for a path. */
export function parseRunAddress(text: string): RunAddress | undefined {
  if (!/^https?:\/\//i.test(text)) {
    return undefined;
  }
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, repository, runId, artifactId] = ADDRESS.exec(url?.pathname ?? "") ?? [];
  if (!url || !repository) {
    throw new UserError(
      `${text} is not the address of a workflow run or of an artifact.`,
      "It looks like https://github.com/OWNER/REPO/actions/runs/123/artifacts/456.",
    );
  }
  return {
    server: url.origin,
    repository,
    runId: Number(runId),
    artifactId: artifactId ? Number(artifactId) : undefined,
    artifactName: unescape(url.hash.slice(1)) || undefined,
  };
}

/** A token in the environment belongs to one server, and a pasted address can name any. */
function hasTokenInEnvironment(server: string): boolean {
  const { hostname, protocol } = new URL(server);
  const { GITHUB_SERVER_URL: named, GH_HOST: ghHost } = host.variables;
  if (
    server === new URL(host.workflow.server).origin ||
    (protocol === "https:" && hostname === ghHost)
  ) {
    return true;
  }
  return (
    !named && (isLocalhost(hostname) || (protocol === "https:" && hostname.endsWith(".ghe.com")))
  );
}

export async function tokenFor(server: string, signal: AbortSignal): Promise<string | undefined> {
  const inEnvironment = host.variables.GH_TOKEN || host.variables.GITHUB_TOKEN;
  if (inEnvironment && hasTokenInEnvironment(server)) {
    return inEnvironment;
  }
  const gh = findProgram("gh");
  const { host: name, hostname, protocol } = new URL(server);
  if (!gh || (protocol !== "https:" && !isLocalhost(hostname))) {
    return undefined;
  }
  const argv = [gh, "auth", "token", "--hostname", name];
  const { stdout, failure } = await runTool({ argv, cwd: "/", env: host.variables, signal });
  return failure ? undefined : stdout.toString().trim();
}

/** How to fetch a commit that the clone lacks, for a RUN that is an address. */
export async function accessFor(
  run: string,
  signal: AbortSignal,
): Promise<RemoteAccess | undefined> {
  const server = parseRunAddress(run)?.server;
  return server ? { server, token: await tokenFor(server, signal) } : undefined;
}
