import { relative } from "node:path";
import { ADAPTERS } from "../agents/index.ts";
import { isInside, realPath } from "../base/files.ts";
import { Source } from "../git/source.ts";
import { parseInputs, type Request } from "../options/request.ts";
import type { RunStart } from "../run/context.ts";
import { checksOfRole } from "./role-checks.ts";
import type { Role } from "./roles.ts";

/** How often a task's agent is tried, after transient failures and after kills alike. */
export const MAX_TRIES = 3;

/** A glob that forbids the team's own folder, if it lies in the repository. */
function forbidTeamFolder(request: Request): string[] {
  const { root } = new Source(request.source.repo).layout;
  const dir = realPath(request.team.dir);
  if (!isInside(dir, root) || dir === root) {
    return [];
  }
  return [`!${relative(root, dir).replace(/[()[\]{}*?]/g, "\\$&")}`];
}

/** The request for one task: the role's settings on top of the patrol's. */
export function requestForRole(
  role: Role,
  patrol: Request,
  prompt: string,
  commit: string | undefined,
): Pick<RunStart, "request" | "problems"> {
  // The key, model and gateway belong to the agent, so another vendor's agent gets none of the
  // patrol's.
  const ownAgent = role.agent?.toLowerCase() === patrol.agent.name ? undefined : role.agent;
  const settings = {
    agent: ownAgent,
    model: role.model,
    paths: role.paths,
    case: patrol.agent.simulatorCase,
  };
  const { request: own, problems } = parseInputs(settings, ADAPTERS);
  const agent = ownAgent
    ? own.agent
    : { ...patrol.agent, model: own.agent.model ?? patrol.agent.model };

  const { paths, access } = patrol.permissions;
  const forbidden = paths.filter((glob) => glob.startsWith("!"));
  const rolePaths = role.paths ? [...own.permissions.paths, ...forbidden] : paths;
  const writesCode = role.kind === "code";
  const checks = checksOfRole(role, patrol);
  const request: Request = {
    ...patrol,
    agent,
    source: { ...patrol.source, ref: commit ?? patrol.source.ref },
    task: { ...patrol.task, prompt, promptFile: undefined },
    permissions: {
      ...patrol.permissions,
      paths: [...rolePaths, ...forbidTeamFolder(patrol)],
      access: writesCode ? access : "read",
    },
    checks: { ...checks, test: writesCode ? (checks.test ?? "auto") : undefined },
    limits: {
      ...patrol.limits,
      retries: MAX_TRIES - 1,
      rounds: writesCode ? patrol.limits.rounds : 1,
    },
  };
  return { request, problems };
}
