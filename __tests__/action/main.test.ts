import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { action, artifactService, commandsIn, startAction } from "../support/action.ts";
import { statusIn } from "../support/artifacts.ts";
import { has, newRepo, PROJECT, read } from "../support/files.ts";
import {
  answering,
  expectEmptied,
  processesMatching,
  result,
  shell,
  standIn,
  uniqueSleep,
  until,
} from "../support/programs.ts";

const THREE = ["status.json", "stderr.raw", "stdout.raw"];

describe("every ending uploads, sets every output and exits with its code", () => {
  test.concurrent.each([
    [{ case: "success" }, 0, "review_ready"],
    [{ case: "failure" }, 21, "process_failed"],
    [{ case: "truncated" }, 22, "invalid_output"],
    [{ case: "timeout", seconds: 1 }, 23, "timeout"],
    [{ seconds: "soon", "artifact-name": "a/b" }, 24, "launch_error"],
    [{ mode: "verify" }, 24, "launch_error"],
    [{ mode: "publish", "artifact-name": "missing" }, 24, "launch_error"],
  ])("%j", async (inputs, code, verdict) => {
    const service = await artifactService();
    const step = await action({ agent: "simulator", ...inputs }, { service });
    const { outputs } = step;
    expect(step.code).toBe(code);
    expect(Object.keys(outputs).sort()).toEqual(
      Object.keys(parse(read(PROJECT, "action.yml")).outputs).sort(),
    );
    expect(outputs).toMatchObject({
      "exit-code": String(code),
      verdict,
      "artifact-url": `https://github.com/acme/widgets/actions/runs/100/artifacts/${outputs["artifact-id"]}`,
    });
    const files = service.files(outputs["artifact-name"]);
    expect([...files.keys()]).toEqual(expect.arrayContaining([...THREE, "report.html"]));
    expect([files.has("answer.txt"), outputs.answer !== ""]).toEqual([code === 0, code === 0]);
    expect(step.summary).toContain(`exit ${code}: ${verdict}`);
    if (code !== 0) {
      expect(commandsIn(step.stdout)[0]).toMatch(new RegExp(`^::error .*::${code} ${verdict}: `));
    }
    expect([(await step.post()).stdout, service.artifacts.size]).toEqual(["", 1]);
  });

  test("all bad inputs are named at once, and no secret among them", async () => {
    const service = await artifactService();
    const step = await action(
      { seconds: -1, level: "max", trust: "yes", env: "GITHUB_ENV\nA=hidden-value" },
      { service },
    );
    const { detail } = statusIn(service, step.outputs["artifact-name"]);
    expect(detail).toMatch(/`level`.*`env`.*`trust`.*`seconds`.*`model`.*no key/);
    expect(detail).not.toContain("hidden-value");
  });

  test.each(["SIGINT", "SIGKILL"] as const)("%s", async (signal) => {
    const [service, sleep] = [await artifactService(), uniqueSleep()];
    const command = JSON.stringify(shell(`trap '' TERM; echo so far; ${sleep}`));
    const { child, outputs, finished } = startAction(
      { command, "artifact-name": "run" },
      { service, cwd: newRepo() },
    );
    await until(
      () =>
        has(outputs()["evidence-dir"] ?? "/none", "stdout.raw") &&
        read(outputs()["evidence-dir"], "stdout.raw"),
    );
    child.kill(signal);
    const step = await finished;
    expect([step.code, service.artifacts.size]).toEqual(signal === "SIGINT" ? [23, 1] : [null, 0]);
    expect(step.outputs).toMatchObject({ "exit-code": "23", verdict: "cancelled" });
    expect((await step.post()).code).toBe(0);
    expect([
      statusIn(service, "run").verdict,
      service.files("run").get("stdout.raw")!.toString(),
    ]).toEqual(["cancelled", "so far\n"]);
    expect(processesMatching(sleep)).toEqual([]);
    await expectEmptied(step.temp, /^_runner|^proffer-evidence/);
  });
});

test("model text is no command in the log and no markup in the summary", async () => {
  const service = await artifactService();
  const { stdout, summary, outputs } = await action(
    { agent: "simulator", case: "hostile" },
    { service },
  );
  expect(stdout).toContain("forged");
  expect(commandsIn(stdout)).toEqual([]);
  expect(commandsIn(stdout.replace(/^::stop-commands.*|^::[\w-]{36}::$/gm, ""))).toEqual([]);
  expect(summary).not.toMatch(/<script|<img|<a |!\[|@someone|#1\b/);
  expect(summary).not.toContain("\u001b");
  expect(outputs.verdict).toBe("review_ready");
});

test("findings on real lines become annotations, and a bad block loses nothing", async () => {
  const [service, cwd] = [await artifactService(), newRepo()];
  const block = (json: string) =>
    JSON.stringify(answering(`Prose.\n\`\`\`proffer-findings\n${json}\n\`\`\``));
  const findings = [1, 2].map((line) => ({
    file: "README.md",
    line,
    severity: "Warning",
    message: `Look\n::error::${line}`,
  }));
  const good = await action({ command: block(JSON.stringify(findings)) }, { service, cwd });
  expect(commandsIn(good.stdout)).toEqual([
    expect.stringMatching(/^::warning .*file=README\.md,line=1::Look/),
  ]);
  expect(good.summary).toContain("README.md:2");
  const bad = await action({ command: block('[{"file": 1}]') }, { service, cwd });
  expect([bad.code, bad.outputs.answer]).toEqual([0, expect.stringContaining("Prose.")]);
  expect(bad.summary).toContain("1 finding could not be read");
});

test("no token of the runner's reaches the agent, the log, an output or the artifact", async () => {
  const service = await artifactService();
  const token = service.env.ACTIONS_RUNTIME_TOKEN;
  const { env } = standIn("cursor-agent", 'env >&2; cat "$here/stdout"', {
    stdout: JSON.stringify(result(`input-api-key input-github-token ${token}`)),
  });
  const inputs = {
    model: "auto",
    prompt: "Use input-api-key.",
    "api-key": "input-api-key",
    "github-token": "input-github-token",
  };
  const { stdout, summary, outputs } = await action(inputs, {
    service,
    cwd: newRepo(),
    env: { PATH: env.PATH },
  });
  const files = service.files(outputs["artifact-name"]);
  expect(files.get("stderr.raw")!.toString()).not.toMatch(
    /^(?:INPUT_|GITHUB_|ACTIONS_|RUNNER_TEMP)/m,
  );
  expect(outputs.answer).toBe("[REDACTED] [REDACTED] [REDACTED]");
  for (const secret of ["input-api-key", "input-github-token", token]) {
    expect([stdout, summary, ...files.values()].join()).not.toContain(secret);
  }
});

test("a huge answer is cut in the output and the summary, and whole in the artifact", async () => {
  const service = await artifactService();
  const answer = "<@&> 😀\n".repeat(300_000);
  const { outputs, summary } = await action(
    { command: JSON.stringify(answering(answer)) },
    { service, cwd: newRepo() },
  );
  expect(outputs.answer.length).toBeLessThanOrEqual(32_000);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect([
    summary.includes("Shortened"),
    service.files(outputs["artifact-name"]).get("answer.txt")!.toString() === answer,
  ]).toEqual([true, true]);
});
