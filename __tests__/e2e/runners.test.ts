// `proffer verify` against each real test runner.
import { beforeAll, describe, expect, test } from "@jest/globals";
import { git, newFolder, newRepo, readJson, writeFiles, type Files } from "../support/files.ts";
import { answering, cli, run, start, SYSTEM_PATH } from "../support/programs.ts";
import { CONFINE } from "../support/proposals.ts";
import { toolPath } from "../support/tools.ts";
import * as projects from "../support/runner-projects.ts";

interface Row {
  runner: string;
  project: projects.RunnerProject;
  command: string;
  /** The full name of the test that the project calls `positive`, `known` or `negative`. */
  nameOf: (test: string) => string;
  /** The folder of .ci/run's tools that goes first on PATH. */
  tools?: "node24" | "languages";
  files?: Files;
  flags?: string[];
}

const npmTest = (script: string): Files => ({
  "package.json": JSON.stringify({ scripts: { test: script } }),
});
const LINK_PACKAGES = ["--setup", `ln -s ${toolPath("runners/node_modules")} node_modules`];
const GO_CACHE = toolPath("go-cache");
const inSumTest = (name: string) => `test/sum.test.js > add > ${name}`;

const ROWS: Row[] = [
  {
    runner: "go test",
    project: projects.go,
    command: "make",
    flags: ["--setup", `mkdir -p ~/.cache && cp -ruT ${GO_CACHE} ~/.cache/go-build`],
    files: { Makefile: "check:\n\tgo build $(GOFLAGS) ./...\n\tgo test $(GOFLAGS) ./...\n" },
    tools: "languages",
    nameOf: (name) => `sums > Test${name[0].toUpperCase()}${name.slice(1)}`,
  },
  {
    runner: "node:test",
    project: projects.nodeTest,
    command: "npm test",
    files: npmTest("node --test"),
    nameOf: inSumTest,
  },
  {
    runner: "node:test of Node 24",
    project: projects.nodeTest,
    command: "node --test --test-reporter=dot",
    tools: "node24",
    nameOf: inSumTest,
  },
  {
    runner: "jest",
    project: projects.withGlobals,
    command: "npm test",
    files: npmTest("jest"),
    flags: LINK_PACKAGES,
    nameOf: inSumTest,
  },
  {
    runner: "vitest",
    project: projects.vitest,
    command: "node_modules/.bin/vitest run --configLoader native",
    files: { "vitest.config.mjs": 'export default { test: { outputFile: "own.xml" } };\n' },
    tools: "node24",
    flags: LINK_PACKAGES,
    nameOf: (name) => `test/sum.test.mjs > add > ${name}`,
  },
  {
    runner: "mocha",
    project: projects.withGlobals,
    command: "make test",
    files: { Makefile: ".PHONY: test\ntest:\n\tnode_modules/.bin/mocha --reporter dot\n" },
    flags: LINK_PACKAGES,
    nameOf: inSumTest,
  },
  {
    runner: "tape",
    project: projects.tape,
    command: "node_modules/.bin/tape 'test/*.js'",
    flags: LINK_PACKAGES,
    nameOf: (name) => name,
  },
  {
    runner: "pytest",
    project: projects.python,
    command: "./check.sh",
    files: { "check.sh": "#!/bin/sh\npytest -q -x\n" },
    tools: "languages",
    nameOf: (name) => `test_sums.py::Add::test_${name}`,
  },
  {
    runner: "unittest",
    project: projects.python,
    command: "python -m unittest discover",
    tools: "languages",
    nameOf: (name) => `test_sums.Add.test_${name}`,
  },
  {
    runner: "cargo test",
    project: projects.rust,
    command: "cargo -q test",
    tools: "languages",
    nameOf: (name) => `tests/add.rs > ${name}`,
  },
  {
    runner: "JUnit XML",
    project: projects.python,
    command: "python -m pytest --junitxml=out/report.xml",
    tools: "languages",
    flags: ["--test-report", "out/*.xml"],
    nameOf: (name) => `pytest > test_sums.Add > test_${name}`,
  },
];

async function verify({ project, command, tools, files, flags = [] }: Row, changes: Files) {
  const repo = newRepo({ ...files, ...project.source("faulty"), ...project.tests(false) });
  const diff = git(writeFiles(repo, changes), "diff");
  git(repo, "checkout", ".");
  const { out } = await run({ repo }, answering(`\`\`\`diff\n${diff}\n\`\`\``));
  const PATH = tools ? `${toolPath(tools, "bin")}:${SYSTEM_PATH}` : SYSTEM_PATH;
  await cli(["verify", out, "--repo", repo, "--test", command, ...CONFINE, ...flags], {
    env: { PATH },
  });
  return readJson(out, "verification.json");
}

const failure = (name: string, text: string) =>
  expect.objectContaining({ test: name, message: expect.stringContaining(text) });

// With an empty cache, each case would spend most of its time on Go's standard library.
beforeAll(async () => {
  const files = { ...projects.go.source("mended"), ...projects.go.tests(false) };
  const launch = { cwd: writeFiles(newFolder(), files), env: { GOCACHE: GO_CACHE } };
  await start([toolPath("languages/bin/go"), "test", "-run=none"], launch).done;
});

describe.each(ROWS)("with $runner", (row) => {
  const { project, nameOf } = row;

  test.concurrent("a fix with a regression test is fixed, though another test fails", async () => {
    const verification = await verify(row, { ...project.source("mended"), ...project.tests(true) });
    expect(verification).toMatchObject({
      result: "fixed",
      basis: "tests",
      tests: {
        mended: [nameOf("negative")],
        still_failing: [nameOf("known")],
        broken: [],
        changed: [],
        flaky: [],
      },
      failures: [
        failure(nameOf("negative"), projects.REGRESSION_MESSAGE),
        failure(nameOf("known"), projects.KNOWN_MESSAGE),
      ],
    });
  });

  test.concurrent("a patch that makes a test fail broke it", async () => {
    expect(await verify(row, project.source("breaking"))).toMatchObject({
      result: "broke",
      tests: { broken: [nameOf("positive")], still_failing: [nameOf("known")], mended: [] },
    });
  });

  test.concurrent("a patch that ends the run with exit code 0 broke what passed", async () => {
    expect(await verify(row, project.source("exiting"))).toMatchObject({
      result: "broke",
      tests: { broken: expect.arrayContaining([nameOf("positive")]) },
    });
  });
});
