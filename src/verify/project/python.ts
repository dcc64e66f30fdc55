// The usual commands of a Python project that is tested with pytest.
import { join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { messageOf, UserError } from "../../base/errors.ts";
import { objectIn, textsIn, type JsonObject } from "../../base/json.ts";
import { oneLine, shellLine } from "../../base/text.ts";
import { findProgram } from "../../process/programs.ts";
import {
  installedPackages,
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

function testDependenciesIn(pyproject: JsonObject): TestDependencies | undefined {
  const listed = (kind: TestDependencies["kind"], table: unknown): TestDependencies[] =>
    Object.entries(objectIn(table)).map(([name, list]) => ({
      kind,
      name,
      requirements: textsIn(list),
    }));
  const withPytest = [
    ...listed("group", pyproject["dependency-groups"]),
    ...listed("extra", objectIn(pyproject.project)["optional-dependencies"]),
  ].filter(({ requirements }) => requirements.some((one) => nameOfRequirement(one) === "pytest"));
  return withPytest.find(({ name }) => /^test(?:s|ing)?$/.test(name)) ?? withPytest[0];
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

/** A Python of the user's that has pytest and every listed dependency needs no setup. */
function readyPython(
  files: ProjectFiles,
  pyproject: JsonObject,
  workingFolder: string,
): string | undefined {
  const requirements = [
    ...textsIn(objectIn(pyproject.project).dependencies),
    ...files.text("requirements.txt").split("\n"),
  ];
  // A requirement with a marker, such as one for Windows, may rightly be absent.
  const needed = [
    "pytest",
    ...requirements.filter((one) => !one.includes(";")).map(nameOfRequirement),
  ].filter(Boolean);
  const hasAll = (sites: readonly Site[]): boolean => {
    const installed = installedPackages(sites);
    return needed.every((name) => installed.has(name));
  };
  const own = [".venv", "venv"].find((name) => hasAll(sitesIn(join(workingFolder, name))));
  if (own) {
    return `${own}/bin/python`;
  }
  return hasAll([...pythonPrefixes().flatMap(sitesIn), ...userSites()]) ? "python3" : undefined;
}

export function pythonProject(
  files: ProjectFiles,
  { workingFolder, runsHere }: DetectOptions,
): Project | undefined {
  if (!PYTHON_FILES.some(files.has)) {
    return undefined;
  }
  const pyproject = readPyproject(files);
  const forTests = testDependenciesIn(pyproject);
  const from = PYTHON_FILES.filter(files.has).slice(0, 1);
  const sources = /\.py$/;

  if (files.hasAbove("uv.lock") && (!runsHere || findProgram("uv"))) {
    const flags = forTests ? shellLine([`--${forTests.kind}`, forTests.name]) : "";
    return {
      from: [...from, "uv.lock"],
      setup: `uv sync --frozen ${flags}`.trim(),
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
