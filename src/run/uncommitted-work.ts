import { resolve } from "node:path";
import { isInside, realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import { listSome, shortCommit } from "../base/text.ts";
import { uncommittedPaths } from "../git/uncommitted.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Assignment } from "./context.ts";

/**
 * The agent gets a commit. Someone who runs it on the commit that they are working on may expect it
 * to see their edits, so this says so at once, and returns the warning for the status.
 */
export async function warnOfUncommittedWork({
  request,
  progress,
  team,
  signal,
  subject,
}: Assignment): Promise<string[]> {
  const { source, commit } = subject;
  const { repo, ref } = request.source;
  const isHead = !ref && !request.source.pullNumber && !host.workflow.eventName;
  if (repo === SYNTHETIC || !(isHead || (await source.find("HEAD")) === commit)) {
    return [];
  }
  // These reach the agent through its brief.
  const inBrief = [request.task.promptFile, team && request.team.dir].flatMap((path) =>
    path ? realPath(path) : [],
  );
  const isInBrief = (path: string): boolean => {
    const absolute = resolve(source.layout.root, path);
    return inBrief.some(
      (given) => isInside(absolute, given) || (!!team && isInside(given, absolute)),
    );
  };
  const paths = (await uncommittedPaths(source.layout, signal)).filter((path) => !isInBrief(path));
  if (paths.length === 0) {
    return [];
  }
  const warning = `The agent gets commit ${shortCommit(commit)}, and does not see the uncommitted changes in your working tree: ${listSome(paths)}.`;
  progress.note(warning);
  return [warning];
}
