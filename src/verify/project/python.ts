// The usual commands of a Python project that is tested with pytest.
import { basename, join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { messageOf, UserError } from "../../base/errors.ts";
import { objectIn, textIn, textsIn, type JsonObject } from "../../base/json.ts";
import { oneLine, shellLine } from "../../base/text.ts";
import { findProgram } from "../../process/programs.ts";
import {
  installedPackages,
  isVirtualEnvironment,
  normalisePackageName,
  pythonPrefixes,
  sitesIn,
  userSites,
  type Site,
} from "../toolchain/python-installations.ts";
import type { DetectOptions, Project, ProjectFiles } from "./index.ts";

const TEST_REQUIREMENTS = [
  "requirements-test.txt",
  "requirements-tests.txt",
  "test-requirements.txt",
  "requirements/test.txt",
  "requirements/tests.txt",
  "requirements-dev.txt",
  "requirements_dev.txt",
  "dev-requirements.txt",
  "requirements/dev.txt",
  "tests/requirements.txt",
];

export const PYTHON_FILES = [
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "pytest.ini",
  "tox.ini",
  "requirements.txt",
  ...TEST_REQUIREMENTS,
];

/** Where pyproject.toml lists pytest: a dependency group or an extra. */
interface TestDependencies {
  kind: "group" | "extra";
  name: string;
  requirements: string[];
}

function readPyproject({ text }: ProjectFiles): JsonObject {
  try {
    return parseToml(text("pyproject.toml"));
  } catch (error) {
    throw new UserError(
      `pyproject.toml is not valid TOML (${oneLine(messageOf(error), 200)}).`,
      "Mend it, or set `test` and `setup`.",
    );
  }
}

function nameOfRequirement(requirement: string): string {
  return normalisePackageName(/^\s*(\w[\w.-]*)/.exec(requirement)?.[1] ?? "");
}

/** A dependency group's requirements, with those of the groups that it includes. */
function membersOfGroup(groups: JsonObject, name: string, seen: readonly string[] = []): string[] {
  const members = groups[name];
  if (!Array.isArray(members) || seen.includes(name)) {
    return [];
  }
  return members.flatMap((member) =>
    typeof member === "string"
      ? member
      : membersOfGroup(groups, textIn(objectIn(member)["include-group"]), [...seen, name]),
  );
}

function testDependenciesIn(pyproject: JsonObject): TestDependencies | undefined {
  const groups = objectIn(pyproject["dependency-groups"]);
  const extras = objectIn(objectIn(pyproject.project)["optional-dependencies"]);
  const lists = [
    ...Object.keys(groups).map((name): TestDependencies => ({
      kind: "group",
      name,
      requirements: membersOfGroup(groups, name),
    })),
    ...Object.entries(extras).map(([name, list]): TestDependencies => ({
      kind: "extra",
      name,
      requirements: textsIn(list),
    })),
  ];
  // A plugin, such as pytest-cov, brings pytest with it.
  const withPytest = lists.filter(({ requirements }) =>
    requirements.some((one) => /^pytest(?:-|$)/.test(nameOfRequirement(one))),
  );
  return withPytest.find(isForTestsAlone) ?? withPytest[0];
}

function isForTestsAlone({ name }: TestDependencies): boolean {
  return /^test(?:s|ing)?$/.test(name);
}

function pipSetup(
  files: ProjectFiles,
  pyproject: JsonObject,
  forTests: TestDependencies | undefined,
): string {
  const isPackage = "project" in pyproject || "build-system" in pyproject || files.has("setup.py");
  const lists = ["requirements.txt", TEST_REQUIREMENTS.find(files.has) ?? ""].filter(files.has);
  const extra = forTests?.kind === "extra" ? `[${forTests.name}]` : "";
  const words = [
    ...(isPackage ? ["-e", `.${extra}`] : []),
    ...lists.flatMap((name) => ["-r", name]),
    // Only a recent pip reads dependency groups, so their members are named.
    ...(forTests?.kind === "group" ? forTests.requirements : ["pytest"]),
  ];
  return `python3 -m venv .venv && .venv/bin/python -m pip install ${shellLine(words)}`;
}

/** The packages that the tests are known to need. */
function neededPackages(
  files: ProjectFiles,
  pyproject: JsonObject,
  forTests: TestDependencies | undefined,
): string[] {
  const project = objectIn(pyproject.project);
  const name = textIn(project.name);
  const module = nameOfRequirement(name).replaceAll("-", "_");
  // `python -m pytest` finds a package at the top by itself, but not one in `src`.
  const isAtTop = files.has(`${module}/__init__.py`) || files.has(`${module}.py`);
  const requirements = [
    "pytest",
    ...("build-system" in pyproject && !isAtTop ? [name] : []),
    ...textsIn(project.dependencies),
    ...(forTests && isForTestsAlone(forTests) ? forTests.requirements : []),
    ...files.text("requirements.txt").split("\n"),
  ];
  // A requirement with a marker, such as one for Windows, may rightly be absent.
  return requirements
    .filter((one) => !one.includes(";"))
    .map(nameOfRequirement)
    .filter(Boolean);
}

/** Whether dependencies may be listed where they are not read here, as in a setup.py. */
function hasUnreadDependencies(files: ProjectFiles, pyproject: JsonObject): boolean {
  return (
    /\binstall_requires\b/.test(files.text("setup.py") + files.text("setup.cfg")) ||
    "dependencies" in objectIn(objectIn(pyproject.tool).poetry) ||
    textsIn(objectIn(pyproject.project).dynamic).includes("dependencies") ||
    /^\s*(?:-r|--requirement)/m.test(files.text("requirements.txt"))
  );
}

/** A Python of the user's that has pytest and every listed dependency needs no setup. */
function readyPython(
  files: ProjectFiles,
  pyproject: JsonObject,
  workingFolder: string,
): string | undefined {
  const needed = neededPackages(files, pyproject, testDependenciesIn(pyproject));
  const hasAll = (sites: readonly Site[], names: readonly string[]): boolean => {
    const installed = installedPackages(sites);
    return names.every((name) => installed.has(name));
  };
  const own = [".venv", "venv"].find((name) => hasAll(sitesIn(join(workingFolder, name)), needed));
  if (own) {
    return `${own}/bin/python`;
  }

  const prefixes = pythonPrefixes(workingFolder);
  if (prefixes.some(isVirtualEnvironment)) {
    return hasAll(prefixes.flatMap(sitesIn), needed) ? "python3" : undefined;
  }
  // A shared Python may have pytest for the sake of another project.
  if (hasUnreadDependencies(files, pyproject)) {
    return undefined;
  }
  const sites = prefixes.flatMap(sitesIn);
  const forSameVersion = userSites().filter((user) =>
    sites.some((site) => site.userSite === user.userSite),
  );
  return hasAll([...sites, ...forSameVersion], needed) ? "python3" : undefined;
}

export function pythonProject(
  files: ProjectFiles,
  { workingFolder, runsHere, changed }: DetectOptions,
): Project | undefined {
  if (!PYTHON_FILES.some(files.has)) {
    return undefined;
  }
  const pyproject = readPyproject(files);
  const forTests = testDependenciesIn(pyproject);
  const from = PYTHON_FILES.filter(files.has).slice(0, 1);
  const sources = /\.py$/;

  const inWorkspace = files.above.filter(({ text }) =>
    text("pyproject.toml").includes("uv.workspace"),
  );
  const hasUvLock = [files, ...inWorkspace].some(({ has }) => has("uv.lock"));
  if (hasUvLock && (!runsHere || findProgram("uv"))) {
    // `--frozen` would overlook a dependency that a patch changes in the manifest alone.
    const changesManifest = changed?.some((path) => basename(path) === "pyproject.toml");
    const flags = [
      ...(changesManifest ? [] : ["--frozen"]),
      ...(forTests ? [`--${forTests.kind}`, forTests.name] : []),
    ];
    return {
      from: [...from, "uv.lock"],
      setup: shellLine(["uv", "sync", ...flags]),
      test: forTests ? "uv run --no-sync pytest" : "uv run --no-sync --with pytest pytest",
      installTool: "pipx install uv",
      sources,
    };
  }
  const python = workingFolder && readyPython(files, pyproject, workingFolder);
  if (python) {
    return { from, setup: undefined, test: `${python} -m pytest`, sources };
  }
  return {
    from,
    setup: pipSetup(files, pyproject, forTests),
    test: ".venv/bin/python -m pytest",
    sources,
  };
}
