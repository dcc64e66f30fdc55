import { existsSync } from "node:fs";
import { join } from "node:path";
import { adapterFor } from "../agents/index.ts";
import { UserError } from "../base/errors.ts";
import { writeIfAbsent } from "../base/files.ts";
import { findGitLayout } from "../git/layout.ts";
import { toolchainFor } from "../github/toolchain-steps.ts";
import { renderWorkflow } from "../github/workflow.ts";
import type { Request } from "../options/request.ts";
import { isAutomatic, projectInWorkingTree, type Project } from "../verify/project/index.ts";

/** Stands for wherever this Action is hosted. `--uses` gives the real name. */
export const PLACEHOLDER_ACTION = "OWNER/proffer@v1";

/**
 * Writes a workflow for pull requests, comments and manual runs. Returns its path and the secret
 * that it needs.
 */
export function initWorkflow(
  { agent: { name: agent, model }, checks }: Request,
  uses: string,
): { path: string; secret: string | undefined; project: Project | undefined; hasTests: boolean } {
  if (agent === "command") {
    throw new UserError(
      "`init` writes workflows for the named agents.",
      "Choose one with --agent, then edit the file.",
    );
  }
  if (!/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
    throw new UserError(`--uses ${uses} does not name an action.`, "Write it as owner/repo@ref.");
  }
  const layout = findGitLayout(".");
  if (!layout) {
    throw new UserError(
      "This folder is not in a git repository.",
      "Run `init` in the repository that is to get the workflow.",
    );
  }

  const project = isAutomatic(checks.test) ? projectInWorkingTree(layout.root) : undefined;
  const test = isAutomatic(checks.test) ? project?.test : checks.test;
  const setup = checks.setup ?? project?.setup;
  const has = (name: string): boolean => existsSync(join(layout.root, name));
  const toolchain = test ? toolchainFor(`${setup ?? ""}\n${test}`, has, project?.installTool) : [];
  const secret = adapterFor(agent).vendor?.keyVariables[0];
  const path = join(layout.root, ".github/workflows/proffer.yml");
  if (
    !writeIfAbsent(path, renderWorkflow({ uses, agent, secret, model, setup, test, toolchain }))
  ) {
    throw new UserError(
      `${path} exists, and \`init\` never overwrites.`,
      "Rename or remove it first.",
    );
  }
  return { path, secret, project, hasTests: !!test };
}
