// The usual commands of a project with a package.json.
import { UserError } from "../../base/errors.ts";
import { objectIn, parseJsonOrUndefined, textIn, type JsonObject } from "../../base/json.ts";
import type { Project, ProjectFiles } from "./index.ts";

const LOCK_FILES = [
  { manager: "pnpm", lock: "pnpm-lock.yaml" },
  { manager: "yarn", lock: "yarn.lock" },
  { manager: "npm", lock: "npm-shrinkwrap.json" },
  { manager: "npm", lock: "package-lock.json" },
];
const NEEDS_INSTALL = /^(?:workspaces|dependencies|(?:dev|optional|peer)Dependencies)$/;

function manifestOf({ text }: ProjectFiles): JsonObject {
  return objectIn(parseJsonOrUndefined(text("package.json")));
}

function hasLockFile({ has }: ProjectFiles): boolean {
  return LOCK_FILES.some(({ lock }) => has(lock));
}

/** A workspace keeps its lock file, and names its package manager, at its top. */
function installRoot(files: ProjectFiles): ProjectFiles {
  const isWorkspace = (folder: ProjectFiles): boolean =>
    folder.has("pnpm-workspace.yaml") || "workspaces" in manifestOf(folder);
  return hasLockFile(files) ? files : (files.above.find(isWorkspace) ?? files);
}

export function nodeProject(files: ProjectFiles): Project | undefined {
  if (files.has("package.json") && parseJsonOrUndefined(files.text("package.json")) === undefined) {
    throw new UserError("package.json is not valid JSON.", "Mend it, or set `test` and `setup`.");
  }
  const script = textIn(objectIn(manifestOf(files).scripts).test);
  if (script === "" || script.includes("no test specified")) {
    return undefined;
  }

  const root = installRoot(files);
  const manifest = manifestOf(root);
  const [, named, major] = /^(npm|pnpm|yarn)@(\d+)/.exec(textIn(manifest.packageManager)) ?? [];
  // Another manager's lock file may be left over, so the one that the manifest names wins.
  const locked = LOCK_FILES.find(
    (one) => root.has(one.lock) && (named ?? one.manager) === one.manager,
  );
  const manager = named ?? locked?.manager ?? "npm";
  const isYarnBerry = manager === "yarn" && (major ? major !== "1" : root.has(".yarnrc.yml"));

  const project: Project = {
    from: locked ? ["package.json", locked.lock] : ["package.json"],
    setup: undefined,
    test: `${manager} test`,
    sources: /\.[cm]?[jt]sx?$/,
  };
  if (locked) {
    const flag = isYarnBerry ? "--immutable" : "--frozen-lockfile";
    project.setup = manager === "npm" ? "npm ci" : `${manager} install ${flag}`;
  } else if (isYarnBerry) {
    // In CI it refuses to write a lock file, and it runs no script without one.
    project.setup = "yarn install --no-immutable";
  } else if (root !== files || Object.keys(manifest).some((key) => NEEDS_INSTALL.test(key))) {
    project.setup = `${manager} install`;
  }
  if (manager === "pnpm" || isYarnBerry) {
    project.installTool = named || isYarnBerry ? "corepack enable" : "npm install --global pnpm";
  }
  return project;
}
