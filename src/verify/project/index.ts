// Takes the setup and test commands from a project's manifest and lock file.
// Every command is Proffer's own text. None is ever read from an artifact.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CommitFiles } from "../../git/commit-files.ts";
import { parentsOf } from "../../git/paths.ts";
import type { Request } from "../../options/request.ts";
import { nodeProject } from "./node.ts";
import { PYTHON_FILES, pythonProject } from "./python.ts";

export interface TestCommands {
  test: string;
  setup: string | undefined;
}

/** A project's files, from its own folder. */
export interface ProjectFiles {
  has: (name: string) => boolean;
  text: (name: string) => string;
  /** The folders that hold this one, the nearest first. One may be the top of a workspace. */
  above: readonly ProjectFiles[];
}

export interface DetectOptions {
  /**
   * The project's folder on this machine, where what is installed there may stand in for a setup.
   */
  workingFolder?: string;
  /** The commands run on this machine, so a package manager that it lacks is of no use. */
  runsHere?: boolean;
  /** The files of a patch. They choose among the languages of a repository that has several. */
  changed?: readonly string[];
}

export interface Project extends TestCommands {
  /** The files that the commands were taken from. */
  from: string[];
  /** Provides the package manager on a GitHub-hosted runner that lacks it. */
  installTool?: string;
  sources: RegExp;
}

const MANIFESTS = ["package.json", "Cargo.toml", ...PYTHON_FILES];

function rustProject({ has, text }: ProjectFiles): Project | undefined {
  if (!has("Cargo.toml")) {
    return undefined;
  }
  const test = /^\s*\[workspace\]/m.test(text("Cargo.toml"))
    ? "cargo test --workspace"
    : "cargo test";
  return { from: ["Cargo.toml"], setup: undefined, test, sources: /\.rs$/ };
}

function goProject({ has }: ProjectFiles): Project | undefined {
  return has("go.mod")
    ? { from: ["go.mod"], setup: undefined, test: "go test ./...", sources: /\.go$/ }
    : undefined;
}

function detectProject(files: ProjectFiles, options: DetectOptions): Project | undefined {
  const projects = [nodeProject, rustProject, goProject, pythonProject].flatMap(
    (detect) => detect(files, options) ?? [],
  );
  return (
    projects.find(({ sources }) => options.changed?.some((path) => sources.test(path))) ??
    projects[0]
  );
}

function foldersAbove(subfolder: string): string[] {
  return subfolder ? [...parentsOf(subfolder).toReversed(), ""] : [];
}

function projectFiles(
  subfolder: string,
  has: (path: string) => boolean,
  text: (path: string) => string,
): ProjectFiles {
  return {
    has: (name) => name !== "" && has(posix.join(subfolder, name)),
    above: foldersAbove(subfolder).map((folder) => projectFiles(folder, has, text)),
    text: (name) => text(posix.join(subfolder, name)),
  };
}

async function projectInCommit(
  commit: CommitFiles,
  subfolder: string,
  options: DetectOptions,
): Promise<Project | undefined> {
  const paths = [subfolder, ...foldersAbove(subfolder)].flatMap((folder) =>
    MANIFESTS.map((name) => posix.join(folder, name)),
  );
  await commit.load(paths);
  const texts = new Map<string, string>();
  for (const path of paths) {
    texts.set(path, await commit.text(path));
  }
  return detectProject(
    projectFiles(
      subfolder,
      (path) => commit.tree.has(path),
      (path) => texts.get(path) ?? "",
    ),
    options,
  );
}

/** For a workflow, which runs on another machine, so nothing that is installed here counts. */
export function projectInWorkingTree(root: string): Project | undefined {
  const has = (path: string): boolean => existsSync(join(root, path));
  const text = (path: string): string =>
    has(path) ? new TextDecoder().decode(readFileSync(join(root, path))) : "";
  return detectProject(projectFiles("", has, text), {});
}

export const NO_TEST_COMMAND =
  "There is no test command, and none follows from a package.json, Cargo.toml, go.mod or Python manifest.";

/** Whether `test` leaves the command to the project's manifest. */
export function isAutomatic(test: string | undefined): test is undefined {
  return test === undefined || test.toLowerCase() === "auto";
}

/** What the user gave, or else the project's own commands. A `setup` that they gave always wins. */
export async function chooseCommands(
  given: Pick<Request["checks"], "test" | "setup">,
  commit: CommitFiles,
  subfolder: string,
  options: DetectOptions,
): Promise<(TestCommands & { from?: string[] }) | undefined> {
  if (!isAutomatic(given.test)) {
    return { test: given.test, setup: given.setup };
  }
  const project = await projectInCommit(commit, subfolder, options);
  return project && { test: project.test, setup: given.setup ?? project.setup, from: project.from };
}

export function describeCommands({
  from,
  setup,
  test,
}: TestCommands & { from: readonly string[] }): string {
  return `From ${from.join(" and ")}: ${setup ? `setup \`${setup}\`, ` : ""}test \`${test}\``;
}
