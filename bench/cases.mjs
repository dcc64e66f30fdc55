// Each case is a function of the scale, 1 or 10. It prepares the input, and returns what makes one
// command to time.
import { cpSync, mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { startArtifactService } from "../__tests__/support/artifact-service.mjs";
import {
  eventStream,
  fresh,
  git,
  kept,
  reply,
  repository,
  resultLine,
  ROOT,
  teamFolder,
  write,
} from "./inputs.mjs";
import { downloadingProject, npmProject } from "./installs.mjs";
import { time } from "./measure.mjs";
import { endlessRounds, largeSuite } from "./suites.mjs";

export const DIST = join(import.meta.dirname, "../dist");
const AGENT_MILLISECONDS = 500;
const SLOW_AGENT_MILLISECONDS = 7000;
/** The first release, which `--against` may name, opens no evidence with `sandbox: auto`. */
const READABLE_BY_ALL = ["--sandbox", "enabled"];
const instant = write(kept(), resultLine("Nothing to change."));
const empty = kept();
mkdirSync(empty);

const cli = (...args) => ({
  argv: [process.execPath, join(DIST, "cli.js"), ...args],
  env: { HOME: ROOT },
});
const collectArgs = (format, file, repo = empty, out = fresh()) => [
  "--repo",
  repo,
  "--out",
  out,
  "--format",
  format,
  "--",
  "cat",
  file,
];
const runOf = (repo, file, flags = [], out = fresh()) =>
  cli("run", "--repo", repo, "--out", out, ...flags, "--", "cat", file);

function once(make) {
  const made = new Map();
  return (scale) => made.get(scale) ?? made.set(scale, make(scale)).get(scale);
}

const streams = once((scale) => eventStream(4 * scale));
const large = once(() => repository({ files: 2000, historyMb: 300 }));
const proposals = once((scale) => {
  const repo = repository({ files: 200 * scale, changed: 20 * scale });
  const text = reply(repo, 20_000 * scale);
  return { repo, text: write(kept(), text), output: write(kept(), resultLine(text)) };
});
const evidence = once(async (scale) => {
  const [{ repo, output }, out] = [proposals(scale), kept()];
  await time(runOf(repo, output, READABLE_BY_ALL, out));
  return out;
});
const teams = once((scale) => teamFolder(1000 * scale));

function copyOf(folder) {
  const copy = fresh();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function step(service, cwd, inputs, more = {}) {
  const temp = fresh();
  const files = Object.fromEntries(
    ["GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"].map((name) => [
      name,
      write(join(temp, name), ""),
    ]),
  );
  const given = Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
  );
  return {
    argv: [process.execPath, join(DIST, "action.js")],
    cwd,
    env: {
      HOME: ROOT,
      RUNNER_TEMP: temp,
      GITHUB_WORKSPACE: cwd,
      ...files,
      ...service.env,
      ...given,
      ...more,
    },
  };
}

export const closers = [];

async function artifactService() {
  const service = await startArtifactService({ duplicate409: false });
  closers.push(service.close);
  return service;
}

async function uploadedRun(scale) {
  const [service, { repo, output }] = [await artifactService(), proposals(scale)];
  await time(
    step(service, repo, { command: `cat ${output}`, sandbox: "enabled", "artifact-name": "run" }),
  );
  return { service, repo };
}

/**
 * The least that `publish` needs of GitHub: one pull request at `head`, with no comments and no
 * files.
 */
async function github(head) {
  const pull = { number: 1, head: { sha: head }, base: { sha: head }, login: "bot", html_url: "" };
  const server = createServer((request, response) => {
    request
      .resume()
      .on("end", () =>
        response
          .setHeader("content-type", "application/json")
          .end(JSON.stringify(request.url.includes("per_page") ? [] : pull)),
      );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  closers.push(() => server.close().closeAllConnections());
  return { GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`, GITHUB_REPOSITORY: "a/b" };
}

const teamRepos = once((scale) => {
  const repo = repository({ files: 50 });
  for (let at = 0; at < 3 * scale; at++) {
    write(
      join(repo, `docs/agents/tasks/TASK-20260501-${100 + at}-ADMIN-to-PM.md`),
      `Question ${at}?\n`,
    );
  }
  return repo;
});

async function actionRun(scale, confine) {
  const [service, repo] = [await artifactService(), repository({ files: 20 * scale })];
  const command = JSON.stringify([
    "sh",
    "-c",
    `sleep ${AGENT_MILLISECONDS / 1000}; cat "$0"`,
    instant,
  ]);
  return () => ({ ...step(service, repo, { command, confine }), less: AGENT_MILLISECONDS });
}

async function hook(event, scale) {
  const HOME = kept();
  await time({ ...cli("hooks", "install"), env: { HOME } });
  const input = JSON.stringify({
    conversation_id: "one",
    prompt: "Explain this. ".repeat(200 * scale),
    workspace_roots: [empty],
  });
  return () => ({
    argv: ["/bin/sh", "-c", `${HOME}/.cursor/proffer/hook ${event}`],
    env: { HOME },
    input,
  });
}

const unscaled = (make) => (scale) => (scale === 1 ? make : undefined);

/** `verify` of a project that has to install, and beside it one cold install and suite by hand. */
function verifying({ out, repo, setup }) {
  return cli("verify", copyOf(out), "--repo", repo, "--setup", setup, "--test", "node --test");
}

/**
 * A run with tests, whose agent takes longer than the install. Only the agent's time is left out.
 */
function runningWithTests({ repo, setup, output }) {
  const flags = ["--repo", repo, "--out", fresh(), "--setup", setup, "--test", "node --test"];
  const agent = ["sh", "-c", `sleep ${SLOW_AGENT_MILLISECONDS / 1000}; cat "$0"`, output];
  return { ...cli("run", ...flags, "--", ...agent), less: SLOW_AGENT_MILLISECONDS };
}

function installCase(makeProject, command = verifying) {
  const prepared = once(async () => {
    const [project, out] = [await makeProject(closers), kept()];
    await time(runOf(project.repo, project.output, READABLE_BY_ALL, out));
    return { ...project, out };
  });
  return {
    rounds: 3,
    ours: unscaled(async () => command(await prepared())),
    async byHand() {
      const { repo, setup } = await prepared();
      const argv = ["bash", "-ec", `${setup}; node --test`];
      return { argv, cwd: copyOf(repo), env: { HOME: fresh() } };
    },
  };
}

export const NODE = () => ({ argv: [process.execPath, "-e", "0"] });

const floor = (repo, file) => ({
  argv: [process.execPath, join(import.meta.dirname, "floor.cjs"), fresh(), repo, "cat", file],
});

/**
 * Beside `ours`, a case may have the same work done by other means: `floor()` by a bare script,
 * `byHand()` with no tool, and `peer(...command)` by another collector with the flags of `collect`.
 */
export const CASES = {
  "collect, instant agent": {
    ours: unscaled(() => cli("collect", ...collectArgs("json", instant))),
    peer: (...peer) => ({ argv: [...peer, ...collectArgs("json", instant)] }),
    floor: () => floor("-", instant),
    rounds: 41,
  },
  "collect, 4 MiB of events": {
    ours: (scale) => () =>
      cli("collect", "--max-output", "64MiB", ...collectArgs("stream-json", streams(scale))),
    peer: (...peer) => ({ argv: [...peer, ...collectArgs("stream-json", streams(1))] }),
    floor: () => floor("-", streams(1)),
    rounds: 21,
  },
  "run, 2,000 files and 300 MB of history": {
    ours(scale) {
      const repo = scale === 1 ? large(1) : repository({ files: 20_000, historyMb: 3000 });
      return () => runOf(repo, instant);
    },
    peer(...peer) {
      const clone = fresh();
      const script = `git clone -q --no-hardlinks ${large(1)} ${clone} && "$@" && git -C ${clone} status --short`;
      return { argv: ["sh", "-c", script, "sh", ...peer, ...collectArgs("json", instant, clone)] };
    },
    floor: () => floor(large(1), instant),
    rounds: 15,
  },
  "run, 4 MiB of events": {
    ours: (scale) => () =>
      runOf(proposals(1).repo, streams(scale), ["--format", "stream-json", "--partial"]),
  },
  "run, 20 KB answer with a patch of 20 files": {
    ours: (scale) => () => runOf(proposals(scale).repo, proposals(scale).output),
  },
  "run, a change of 300 files": {
    ours(scale) {
      const repo = repository({ files: 300 * scale, changed: 300 * scale });
      return () =>
        cli(
          "run",
          "--repo",
          repo,
          "--out",
          fresh(),
          "--ref",
          "change",
          "--base",
          "main",
          "--",
          "sh",
          "-c",
          'cat "$0"',
          instant,
          "{prompt-file}",
        );
    },
  },
  "patch, 20 files": {
    ours: (scale) => () => cli("patch", proposals(scale).text, "--repo", proposals(scale).repo),
  },
  inspect: { ours: (scale) => async () => cli("inspect", await evidence(scale)) },
  "verify, 200 files": {
    ours: (scale) => async () =>
      cli(
        "verify",
        copyOf(await evidence(scale)),
        "--repo",
        proposals(scale).repo,
        "--test",
        "true",
      ),
  },
  "verify, a setup that only downloads": installCase(downloadingProject),
  "verify, npm ci of 200 packages": installCase(npmProject),
  "run with tests, a setup that only downloads": installCase(downloadingProject, runningWithTests),
  "run with tests, npm ci of 200 packages": installCase(npmProject, runningWithTests),
  "run with tests, a suite of 5,000": {
    ours(scale) {
      const { repo, test, output } = largeSuite(5000 * scale);
      return () => runOf(repo, output, ["--test", test]);
    },
  },
  "run with tests, one round": {
    ours(scale) {
      const { repo, test, agent } = endlessRounds();
      const flags = [
        "--repo",
        repo,
        "--prompt",
        "Mend it.",
        "--test",
        test,
        "--rounds",
        String(scale),
      ];
      return () => cli("run", "--out", fresh(), ...flags, "--", ...agent);
    },
  },
  decide: {
    ours: (scale) => async () =>
      cli("decide", copyOf(await evidence(scale)), "reject", "--reason", "No."),
  },
  "decide, onto a branch": {
    ours: (scale) => async () => {
      const repo = copyOf(proposals(scale).repo);
      const flags = ["--reason", "Yes.", "--unverified", "--branch", "new", "--repo", repo];
      git(repo, "config", "user.name", "Bench");
      git(repo, "config", "user.email", "bench@example.invalid");
      return cli("decide", copyOf(await evidence(scale)), "accept", ...flags);
    },
  },
  demo: { ours: unscaled(() => cli("demo", "--out", fresh())) },
  "demo --team": { ours: unscaled(() => cli("demo", "--team", "--out", fresh())) },
  init: { ours: unscaled(() => ({ ...cli("init"), cwd: copyOf(teamRepos(1)) })) },
  doctor: { ours: unscaled(() => cli("doctor", "--agent", "simulator")) },
  "hooks install": {
    ours: unscaled(() => ({ ...cli("hooks", "install"), env: { HOME: fresh() } })),
  },
  "hook before a prompt": { ours: (scale) => hook("beforeSubmitPrompt", scale), rounds: 41 },
  "hook at the start of a conversation": {
    ours: (scale) => hook("sessionStart", scale),
    rounds: 41,
  },
  "tasks list, 1,000 files": {
    ours: (scale) => () => cli("tasks", "list", "--json", "--dir", teams(scale)),
  },
  "tasks new, among 1,000 files": {
    ours: (scale) => () => cli("tasks", "new", "More.", "--dir", teams(scale)),
  },
  "tasks archive, 1,000 files": {
    ours: (scale) => () => cli("tasks", "archive", "--dir", copyOf(teams(scale))),
  },
  "patrol, 3 tasks": {
    ours: (scale) => () => ({
      ...cli("patrol", "--out", fresh(), "--", "cat", instant),
      cwd: copyOf(teamRepos(scale)),
    }),
  },
  "Action run with upload, less the agent's 0.5 s": {
    ours: (scale) => actionRun(scale, "auto"),
    rounds: 15,
  },
  "the same, unconfined": { ours: (scale) => actionRun(scale, "off"), rounds: 15 },
  "Action run with tests, 20 files": {
    async ours(scale) {
      const [service, { repo, output }] = [await artifactService(), proposals(scale)];
      return () => step(service, repo, { command: `cat ${output}`, test: "true" });
    },
  },
  "Action verify": {
    async ours(scale) {
      const { service, repo } = await uploadedRun(scale);
      return () => step(service, repo, { mode: "verify", "artifact-name": "run", test: "true" });
    },
  },
  "Action publish": {
    async ours(scale) {
      const { service, repo } = await uploadedRun(scale);
      const env = await github(git(repo, "rev-parse", "HEAD").trim());
      return () =>
        step(
          service,
          repo,
          { mode: "publish", "artifact-name": "run", pr: "1", "github-token": "token" },
          env,
        );
    },
  },
  "Action plan, 1,000 files": {
    ours: (scale) => () => step({}, empty, { mode: "plan", dir: teams(scale) }),
  },
  "Action patrol, 3 tasks": {
    async ours(scale) {
      const service = await artifactService();
      return () =>
        step(service, copyOf(teamRepos(scale)), { mode: "patrol", command: `cat ${instant}` });
    },
  },
  "Action gather, 3 tasks": {
    async ours(scale) {
      const service = await artifactService();
      await time(
        step(service, copyOf(teamRepos(scale)), {
          mode: "patrol",
          sandbox: "enabled",
          command: `cat ${instant}`,
        }),
      );
      return () =>
        step(service, copyOf(teamRepos(scale)), { mode: "gather", "artifact-name": "team" });
    },
  },
  "Action post step": {
    ours: unscaled(() => ({ argv: [process.execPath, join(DIST, "post.js")] })),
    rounds: 21,
  },
};

export function hugeStream() {
  return cli("collect", "--max-output", "1GiB", ...collectArgs("stream-json", eventStream(640)));
}
