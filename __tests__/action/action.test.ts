import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { action, artifactService, commandsIn, startAction } from "../support/action.ts";
import { atEnd, has, newFolder, newRepo, PROJECT, read, writeFiles } from "../support/files.ts";
import {
  answering,
  CAN_CONFINE,
  expectEmptied,
  processesMatching,
  result,
  shell,
  standIn,
  uniqueSleep,
  until,
} from "../support/programs.ts";

const THREE = ["status.json", "stderr.raw", "stdout.raw"];
const statusIn = (service: any, name: string) => JSON.parse(service.files(name).get("status.json"));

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

describe("the upload", () => {
  const simulated = { agent: "simulator", "artifact-name": "run" };

  test.concurrent.each([
    ["a name that is taken", { existing: ["run"] }],
    ["a reset", { failFirst: 1, failWith: "reset" }],
    ["a reset at the very end", { failFirst: 1, failOn: "FinalizeArtifact", failWith: "reset" }],
    ["a hang", { failFirst: 1, failWith: "hang" }],
  ])("goes on under a new name after %s", async (_, faults) => {
    const service = await artifactService(faults);
    const { code, outputs } = await action({ ...simulated, "upload-seconds": 9 }, { service });
    expect([code, statusIn(service, outputs["artifact-name"]).verdict]).toEqual([
      0,
      "review_ready",
    ]);
    expect(outputs["artifact-name"]).toMatch(/^run-\w{8}$/);
  });

  test.concurrent("counts a slow try that finishes after the next has begun", async () => {
    const service = await artifactService({ delayMs: 1200 });
    expect(
      (await action({ ...simulated, "upload-seconds": 12 }, { service })).outputs,
    ).toMatchObject({
      "exit-code": "0",
      "artifact-name": "run",
    });
  });

  test.concurrent.each([
    [{}, 1],
    [{ "on-upload-failure": "warn" }, 0],
    [{ case: "failure" }, 21],
  ])("with full storage, %j gives %i", async (inputs, code) => {
    const service = await artifactService({ failFirst: Infinity, failWith: "quota" });
    const step = await action({ ...simulated, ...inputs }, { service });
    expect([
      step.code,
      step.outputs["exit-code"],
      step.outputs["artifact-id"],
      service.requests.length,
    ]).toEqual([code, String(code), "", 1]);
    expect(step.summary).toContain(step.outputs["evidence-dir"]);
  });

  test.concurrent("ends at its deadline, and the post step makes up for it", async () => {
    const service = await artifactService({ failFirst: 3, failWith: "hang" });
    const step = await action({ ...simulated, "upload-seconds": 6 }, { service });
    expect([step.code, step.outputs.verdict]).toEqual([1, "review_ready"]);
    await step.post();
    expect(statusIn(service, "run").verdict).toBe("review_ready");
  });

  test("has a name of its own for each use, and a short retention", async () => {
    const service = await artifactService();
    await Promise.all([1, 2].map(() => action({ agent: "simulator" }, { service })));
    const created = service.requests.filter((request) => request.operation === "CreateArtifact");
    expect([created.length, service.artifacts.size]).toEqual([2, 2]);
    expect(Math.round((Date.parse(created[0].body.expires_at) - Date.now()) / 86_400_000)).toBe(7);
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
  expect(bad.summary).toContain("findings block was not used");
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

describe("mode: verify", () => {
  test.each([
    ["github-hosted", { "exit-code": "0", "test-result": "fixed" }],
    ["self-hosted", { "exit-code": "24", reason: "confinement_unavailable" }],
  ])("without confinement on a %s runner gives %j", async (RUNNER_ENVIRONMENT, outputs) => {
    const service = await artifactService();
    await action({ agent: "simulator", "artifact-name": "run" }, { service });
    const env = { PATH: standIn("bwrap", "exit 1").env.PATH, RUNNER_ENVIRONMENT };
    const step = await action({ mode: "verify", "artifact-name": "run" }, { service, env });
    expect(step.outputs).toMatchObject(outputs);
  });

  test.each([
    ["success", 0, "fixed"],
    ["wrong-fix", 1, "still_failing"],
    ["no-patch", 0, "no_patch"],
  ])("of the case %s", async (name, code, testResult) => {
    const service = await artifactService();
    await action({ agent: "simulator", case: name, "artifact-name": "run" }, { service });
    const step = await action({ mode: "verify", "artifact-name": "run" }, { service });
    expect([step.code, step.outputs["test-result"], step.outputs["artifact-name"]]).toEqual([
      code,
      testResult,
      "run-verified",
    ]);
    expect(
      JSON.parse(service.files("run-verified").get("verification.json")!.toString()),
    ).toMatchObject({
      result: testResult,
      confined: CAN_CONFINE && name !== "no-patch",
    });
  });
});

describe("installing Cursor", () => {
  const packed = writeFiles(newFolder(), {
    "dist-package/cursor-agent": `#!/bin/sh\necho '${JSON.stringify(result())}'\n`,
  });
  const archive = execFileSync("tar", ["-cz", "-C", packed, "dist-package"]);
  const digest = createHash("sha256").update(archive).digest("hex");

  async function install(
    inputs: object,
    published: string | undefined,
    RUNNER_TOOL_CACHE = newFolder(),
  ) {
    const asked: string[] = [];
    const mirror = createServer(({ url = "" }, response) => {
      asked.push(url);
      response
        .writeHead(published ? 200 : 404)
        .end(url.endsWith(".sha256") ? `${published}  archive\n` : archive);
    }).listen(0, "127.0.0.1");
    atEnd(() => mirror.close());
    await until(() => mirror.address());
    const service = await artifactService();
    const env = {
      RUNNER_TOOL_CACHE,
      PROFFER_DOWNLOAD_MIRROR: `http://127.0.0.1:${(mirror.address() as any).port}`,
    };
    const { outputs } = await action(
      { model: "auto", prompt: "Look.", "api-key": "dummy-key", ...inputs },
      { service, cwd: newRepo(), env },
    );
    return { status: statusIn(service, outputs["artifact-name"]), asked, cache: RUNNER_TOOL_CACHE };
  }

  test("puts a checked archive into the tool cache, once", async () => {
    const inputs = { "agent-version": "2026.09.01-abc1234" };
    const first = await install(inputs, digest);
    expect(first.status).toMatchObject({
      wrapper_exit: 0,
      agent: { version: "2026.09.01-abc1234" },
    });
    expect(first.asked.at(-1)).toBe(
      `/lab/2026.09.01-abc1234/${process.platform}/${process.arch}/agent-cli-package.tar.gz`,
    );
    expect(await install(inputs, digest, first.cache)).toMatchObject({
      status: { wrapper_exit: 0 },
      asked: [],
    });
  });

  test.each([
    ["an archive that is not the pinned one, whatever is published beside it", digest, "corrupt"],
    ["a failed download", undefined, "failed"],
  ])("is 24 for %s", async (_, published, word) => {
    const { status, cache } = await install({}, published);
    expect(status).toMatchObject({
      wrapper_exit: 24,
      reason: "install_failed",
      detail: expect.stringContaining(word),
    });
    expect(
      readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      ),
    ).toEqual([]);
  });
});
