// Whether a setup only installs dependencies. Its result is then the same for every tree, and can
// be copied.
import { posix } from "node:path";
import { objectIn, textIn } from "../base/json.ts";
import { CommitFiles } from "../git/commit-files.ts";
import type { AppliedPatch } from "./apply-patch.ts";
import { commandsIn } from "./shell/parse.ts";
import { withoutWrappers } from "./shell/programs.ts";
import { isDependencyList } from "./split/file-names.ts";

const INSTALLS_FROM_NPM =
  /^(?:npm (?:ci|i|install)|pnpm (?:i|install)|yarn(?: install)?)(?: -\S+)*$/;
const INSTALLS_FROM_PYPI = /^(?:\S*python[\d.]* -m |uv |\S*\/)?pip3? install /;
const ONLY_DOWNLOADS =
  /^(?:cargo fetch|go mod download|corepack (?:enable|install)|\S*python[\d.]* -m venv|(?:source|\.) \S+\/activate)(?: |$)/;
const NPM_BUILD_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|dependencies)$/;
/** Git hooks are the usual `prepare` script, and build nothing. */
const ONLY_ADDS_HOOKS =
  /^(?:husky(?: install)?|simple-git-hooks|lefthook install|not-in-publish \|\| .*)$/;
const LOCAL_REQUIREMENT = /^\s*(?:-e\b|--editable|\.|\/|.*\bfile:)/m;
const STEERS_INSTALL =
  /(?:^|\/)(?:\.npmrc|\.yarnrc.*|\.pnpmfile\.\w+|binding\.gyp)$|(?:^|\/)(?:patches|\.yarn)\//;

async function npmMayBuild(files: CommitFiles, words: readonly string[]): Promise<boolean> {
  const paths = [...files.tree.keys()];
  const manifests = paths.filter((path) => posix.basename(path) === "package.json");
  await files.load(manifests);
  const runsScripts = !words.includes("--ignore-scripts");
  for (const path of manifests) {
    const scripts = Object.entries(objectIn((await files.json(path)).scripts));
    const builds = scripts.some(
      ([name, script]) => NPM_BUILD_SCRIPT.test(name) && !ONLY_ADDS_HOOKS.test(textIn(script)),
    );
    // A `file:` dependency may be copied into node_modules, where the patch would not reach it.
    if ((runsScripts && builds) || /"file:|"injected"/.test(await files.text(path))) {
      return true;
    }
  }
  return runsScripts && paths.some((path) => posix.basename(path) === "binding.gyp");
}

async function pipMayBuild(
  files: CommitFiles,
  words: readonly string[],
  folder: string,
): Promise<boolean> {
  const args = words.slice(words.indexOf("install") + 1);
  for (const [at, arg] of args.entries()) {
    if (/^(?:-r|-c|--requirement)$/.test(args[at - 1] ?? "")) {
      const list = await files.text(posix.join(folder, arg));
      if (!isDependencyList(arg) || LOCAL_REQUIREMENT.test(list) || /^\s*-r/m.test(list)) {
        return true;
      }
    } else if (LOCAL_REQUIREMENT.test(arg) || /[/$]/.test(arg)) {
      return true;
    }
  }
  return false;
}

export function changesDependencies(changed: readonly string[]): boolean {
  return changed.some((path) => isDependencyList(path) || STEERS_INSTALL.test(path));
}

export async function onlyInstalls(
  setup: string,
  subfolder: string,
  { base, changed }: AppliedPatch,
): Promise<boolean> {
  if (changesDependencies(changed)) {
    return false;
  }
  for (const { words, folder } of commandsIn(setup, subfolder || ".")) {
    const line = withoutWrappers(words).join(" ");
    let mayBuild = !ONLY_DOWNLOADS.test(line);
    if (INSTALLS_FROM_NPM.test(line)) {
      mayBuild = await npmMayBuild(base, words);
    } else if (INSTALLS_FROM_PYPI.test(line)) {
      mayBuild = await pipMayBuild(base, words, folder);
    }
    if (mayBuild) {
      return false;
    }
  }
  return true;
}
