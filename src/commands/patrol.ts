import { homedir } from "node:os";
import { basename, join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, realPath, sha256 } from "../base/files.ts";
import { host } from "../base/host.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { Source } from "../git/source.ts";
import { readEvent } from "../github/event.ts";
import { requirePosix } from "../process/supervisor.ts";
import { requireTeamFolder } from "../team/folder.ts";
import { Patrol, type PatrolResult, type PatrolStart } from "../team/patrol.ts";

/** Where a repository's task evidence goes unless the user names a folder. */
export function defaultEvidenceFolder(repo: string): string {
  const { root } = new Source(repo).layout;
  const stateHome = host.stateHome || join(homedir(), ".local/state");
  return join(stateHome, "proffer", `${basename(root)}-${sha256(root).slice(0, 8)}`);
}

function requireSafePlace({ request, out }: PatrolStart): void {
  const { repo, pullNumber, base } = request.source;
  if (isInside(realPath(out), new Source(repo).layout.root)) {
    throw new UserError(
      `The evidence folder ${out} lies inside the repository.`,
      "Name one outside it.",
    );
  }
  const event = readEvent();
  if (event.pullNumber || event.triggeredByFork || pullNumber || base) {
    const problem =
      "A patrol does not work on a pull request, whose author could write its tasks and its commands.";
    throw new UserError(
      problem,
      "Start it on a push, on a schedule or by hand.",
      "untrusted_source",
    );
  }
}

/** Works off the pending tasks. */
export function patrol(start: PatrolStart): Promise<PatrolResult> {
  requirePosix();
  requireTeamFolder(start.request.team.dir);
  requireSafePlace(start);
  return new Patrol(start).run();
}

/**
 * A task that fails shows on the board. Only a deploy that fails also shows in the code.
 */
export function patrolExitCode({ interrupted, obstacles, hasFailedDeploy }: PatrolResult): number {
  if (interrupted) {
    return EXIT_CODES.cancelled;
  }
  return obstacles.length > 0 ? EXIT_CODES.launch_error : Number(hasFailedDeploy);
}

export function patrolNotes({ obstacles, capped, runs, hasFailedDeploy }: PatrolResult): string[] {
  const cap = `The patrol stopped at its cap of ${runs} runs, and tasks are still pending. Start it again, or raise \`max-runs\`.`;
  return [
    ...obstacles,
    ...(capped ? [cap] : []),
    ...(hasFailedDeploy ? ["A deploy or its health check failed."] : []),
  ];
}
