import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { projectInWorkingTree } from "../../src/verify/project/index.ts";
import { newFolder, newRepo, writeFiles, type Files } from "../support/files.ts";
import { answering, cli, run, SYSTEM_PATH } from "../support/programs.ts";
import { change, CONFINE } from "../support/proposals.ts";

const manifest = (more = {}) => ({
  "package.json": JSON.stringify({ scripts: { test: "grep -q right value" }, ...more }, null, 2),
});
const pyproject = (more = "") => ({
  "pyproject.toml": `[project]\nname = "shop"\nversion = "1"\n${more}\n`,
});
const PIP = "python3 -m venv .venv && .venv/bin/python -m pip install";
const PYTEST = ".venv/bin/python -m pytest";
const TEST_GROUP = '[dependency-groups]\nlint = ["ruff"]\ntests = ["pytest"]';

type Row = [project: string, files: Files, setup: string | undefined, test: string];

const PROJECTS: Row[] = [
  ["npm", { ...manifest(), "package-lock.json": "" }, "npm ci", "npm test"],
  ["npm with a shrinkwrap", { ...manifest(), "npm-shrinkwrap.json": "" }, "npm ci", "npm test"],
  ["npm without a lock file", manifest({ devDependencies: {} }), "npm install", "npm test"],
  ["npm without dependencies", manifest(), undefined, "npm test"],
  ["pnpm", { ...manifest(), "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile", "pnpm test"],
  [
    "pnpm without a lock file",
    manifest({ packageManager: "pnpm@9.0.0", dependencies: {} }),
    "pnpm install",
    "pnpm test",
  ],
  ["yarn 1", { ...manifest(), "yarn.lock": "" }, "yarn install --frozen-lockfile", "yarn test"],
  [
    "yarn berry by its settings",
    { ...manifest(), "yarn.lock": "", ".yarnrc.yml": "" },
    "yarn install --immutable",
    "yarn test",
  ],
  [
    "yarn berry beside a leftover pnpm lock file",
    { ...manifest({ packageManager: "yarn@4.1.0" }), "yarn.lock": "", "pnpm-lock.yaml": "" },
    "yarn install --immutable",
    "yarn test",
  ],
  [
    "uv with a group",
    { ...pyproject(TEST_GROUP), "uv.lock": "" },
    "uv sync --frozen --group tests",
    "uv run --no-sync pytest",
  ],
  [
    "uv with an extra",
    { ...pyproject('optional-dependencies.dev = ["pytest-cov"]'), "uv.lock": "" },
    "uv sync --frozen --extra dev",
    "uv run --no-sync pytest",
  ],
  [
    "uv without pytest",
    { ...pyproject(), "uv.lock": "" },
    "uv sync --frozen",
    "uv run --no-sync --with pytest pytest",
  ],
  [
    "pip with an extra",
    pyproject('optional-dependencies.test = ["pytest"]'),
    `${PIP} -e '.[test]' pytest`,
    PYTEST,
  ],
  [
    "pip with groups that include each other",
    pyproject(`[dependency-groups]
      base = ["httpx", { include-group = "test" }]
      test = ["pytest>=8", { include-group = "base" }]`),
    `${PIP} -e . 'pytest>=8' httpx`,
    PYTEST,
  ],
  [
    "pip with lists of requirements",
    { "requirements.txt": "", "requirements-dev.txt": "" },
    `${PIP} -r requirements.txt -r requirements-dev.txt pytest`,
    PYTEST,
  ],
  ["setup.py", { "setup.py": "" }, `${PIP} -e . pytest`, PYTEST],
  ["cargo", { "Cargo.toml": "[package]\n" }, undefined, "cargo test"],
  ["a cargo workspace", { "Cargo.toml": "[workspace]\n" }, undefined, "cargo test --workspace"],
  ["go", { "go.mod": "" }, undefined, "go test ./..."],
];

const projectOf = (files: Files) => projectInWorkingTree(writeFiles(newFolder(), files));

describe("a project's commands", () => {
  test.each(PROJECTS)("for %s", (_, files, setup, command) => {
    expect(projectOf(files)).toMatchObject({ setup, test: command });
  });

  test.each(PROJECTS)("for %s, saved with a BOM and CRLF", (_, files, setup, command) => {
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      `\uFEFF${String(text).replaceAll("\n", "\r\n")}`,
    ]);
    expect(projectOf(Object.fromEntries(saved))).toMatchObject({ setup, test: command });
  });

  test("are unknown with the test script of `npm init`", () => {
    const scripts = { test: 'echo "Error: no test specified" && exit 1' };
    expect(projectOf(manifest({ scripts }))).toBeUndefined();
  });

  test.each(["package.json", "pyproject.toml"])("are refused for a broken %s", (name) => {
    expect(() => projectOf({ [name]: "{ broken" })).toThrow(`${name} is not valid`);
  });
});

describe("`verify` without flags", () => {
  /** The commands that it prints. The package managers are stand-ins that do nothing. */
  async function commandsFor(repo: string, diff: string, folder = "", env = {}) {
    const cwd = join(repo, folder);
    const { out } = await run({ repo }, answering(`\`\`\`diff\n${diff}\`\`\``));
    const idle = "#!/bin/sh\n";
    const tools = writeFiles(newFolder(), { npm: idle, pnpm: idle, uv: idle, go: idle });
    const PATH = `${tools}:${SYSTEM_PATH}`;
    const { stdout, stderr } = await cli(["verify", out, ...CONFINE], {
      cwd,
      env: { PATH, ...env },
    });
    return /^From .*/m.exec(stdout + stderr)?.[0];
  }
  const fix = (path: string) => change(path, "wrong", "right");

  test.concurrent.each([
    {
      where: "a member of a workspace",
      files: { "pnpm-workspace.yaml": "", "pnpm-lock.yaml": "" },
      says: "From package.json and pnpm-lock.yaml: setup `pnpm install --frozen-lockfile`, test `pnpm test`",
    },
    {
      where: "a folder with a lock file of its own",
      files: { "pnpm-workspace.yaml": "", "pnpm-lock.yaml": "", "web/package-lock.json": "" },
      says: "From package.json and package-lock.json: setup `npm ci`, test `npm test`",
    },
    {
      where: "a folder below a lock file that is not its own",
      files: { ...manifest(), "package-lock.json": "" },
      says: "From package.json: test `npm test`",
    },
  ])("in $where", async ({ files, says }) => {
    const web = { "web/package.json": manifest()["package.json"], "web/value": "wrong\n" };
    const repo = newRepo({ ...(files as Files), ...web });
    expect(await commandsFor(repo, fix("web/value"), "web")).toBe(says);
  });

  test.concurrent("takes the language that the patch changes", async () => {
    const repo = newRepo({ ...manifest(), "go.mod": "", "main.go": "wrong\n" });
    expect(await commandsFor(repo, fix("main.go"))).toBe("From go.mod: test `go test ./...`");
  });

  test.concurrent("lets uv update its lock file if the patch changes the manifest", async () => {
    const repo = newRepo({ "pyproject.toml": "# wrong\n", "uv.lock": "" });
    const diff = change("pyproject.toml", "# wrong", "# right");
    expect(await commandsFor(repo, diff)).toContain("setup `uv sync`");
  });

  test.concurrent.each([
    { version: "3.12", files: {}, isReady: true },
    { version: "3.11", files: {}, isReady: false },
    { version: "3.12", files: { "requirements.txt": "httpx\n" }, isReady: false },
    { version: "3.12", files: { "setup.py": "setup(install_requires=[])" }, isReady: false },
    { version: "3.12", files: pyproject("[build-system]"), isReady: false },
  ])("with pyenv's $version and $files, uses that Python: $isReady", async (given) => {
    const pyenv = writeFiles(newFolder(), {
      version: `${given.version}\n`,
      "shims/python3": "#!/bin/sh\nexit 1\n",
      "versions/3.11.7/lib/python3.11/site-packages/README.txt": "",
      "versions/3.12.1/lib/python3.12/site-packages/pytest-9.dist-info/METADATA": "",
    });
    const repo = newRepo({ "pytest.ini": "", value: "wrong\n", ...(given.files as Files) });
    const env = { PATH: `${pyenv}/shims:${SYSTEM_PATH}` };
    const command = given.isReady ? "python3 -m pytest" : PYTEST;
    expect(await commandsFor(repo, fix("value"), "", env)).toContain(`test \`${command}\``);
  });
});
