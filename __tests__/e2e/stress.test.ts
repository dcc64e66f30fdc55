import { spawn } from "node:child_process";
import { chmodSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { has, newFolder, newRepo, numbered, PROJECT, read, readJson } from "../support/files.ts";
import {
  answering,
  CLI,
  cli,
  eachAtOnce,
  expectEmptied,
  expectEvidence,
  pause,
  processesMatching,
  run,
  shell,
  start,
  SYSTEM_PATH,
  uniqueSleep,
  until,
} from "../support/programs.ts";
import fc from "fast-check";

const PATCH = "```diff\n--- a/README.md\n+++ b/README.md\n@@ -1 +1 @@\n-# Test\n+# Done\n```";

function phaseOf(status: any, out: string) {
  if (status.verdict === "review_ready") {
    return "done";
  }
  if (status.command.length === 0) {
    return "checkout";
  }
  return read(out, "stdout.raw") ? "patch" : "agent";
}

test("200 signals at seeded moments of every phase leave valid evidence, no process and no temporary folder", async () => {
  const repo = newRepo({
    "README.md": "# Test\n",
    ...Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`src/${at}`, numbered(at)])),
  });
  const sleep = uniqueSleep();
  const command = shell(`setsid ${sleep} & sleep 0.05; cat "$1"`, answering(PATCH)[1]);
  async function begin(confine: string) {
    const [out, TMPDIR] = [join(newFolder(), "out"), newFolder()];
    const started = start(
      [
        process.execPath,
        CLI,
        "run",
        "--repo",
        repo,
        "--out",
        out,
        "--confine",
        confine,
        "--",
        ...command,
      ],
      { env: { TMPDIR } },
    );
    while (!has(out, "status.json")) {
      await pause(1);
    }
    return { ...started, out, TMPDIR };
  }
  async function lengthOfCalmRun() {
    const [calm, from] = [await begin("required"), Date.now()];
    await calm.done;
    return Date.now() - from;
  }

  const plan = fc.record({
    at: fc.noBias(fc.integer({ min: 0, max: 120 })),
    signal: fc.constantFrom("SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"),
    confine: fc.constantFrom("off", "required"),
  });
  const phases = new Set<string>();
  let length = 0;
  for (const [count, { at, signal, confine }] of fc
    .sample(plan, { seed: 8, numRuns: 200 })
    .entries()) {
    // The moments are spread over an undisturbed run, whose length changes with the machine's load.
    if (count % 20 === 0) {
      length = await lengthOfCalmRun();
    }
    const { child, done, out, TMPDIR } = await begin(confine);
    await pause((length * at) / 100);
    child.kill(signal);
    const { code } = await done;
    await until(
      () => processesMatching(sleep).length === 0 && readdirSync(TMPDIR).length === 0,
      10,
    );
    const status = expectEvidence(out);
    expect(["cancelled", "review_ready"]).toContain(status.verdict);
    if (code !== null) {
      expect([code, status.finished]).toEqual([status.wrapper_exit, true]);
    }
    expect((await cli(["inspect", out, "--json"])).code).toBe(status.wrapper_exit);
    phases.add(phaseOf(status, out));
  }
  expect([...phases]).toEqual(expect.arrayContaining(["checkout", "agent", "done"]));
}, 900_000);

test("20 runs at once in one temporary folder keep apart", async () => {
  const [repo, TMPDIR] = [newRepo(), newFolder()];
  await eachAtOnce(Array.from({ length: 20 }), 20, async (_, at) => {
    const { out, code } = await run(
      { repo, prompt: `Task ${at}.` },
      shell('sleep 0.3; grep "^Task" "$1" >&2; ls -A ~ >&2; ok', "{prompt-file}"),
      { env: { TMPDIR } },
    );
    expect([code, read(out, "stderr.raw")]).toEqual([0, `Task ${at}.\nprompt.txt\n`]);
  });
  await expectEmptied(TMPDIR);
});

/** Runs Proffer with a small file system at `disk`, and copies what it left there. */
async function onSmallDisk(
  size: string,
  args: (disk: string) => string[],
  env: (disk: string) => object = () => ({}),
) {
  const [disk, copy] = [newFolder(), newFolder()];
  const script = `mount -t tmpfs -o size=${size} tmpfs ${disk}; "$@"; code=$?; cp -R ${disk}/. ${copy}; exit $code`;
  const ran = await start(
    ["unshare", "--mount", "sh", "-c", script, "sh", process.execPath, CLI, ...args(disk)],
    {
      env: { ...env(disk) },
    },
  ).done;
  return { ...ran, copy };
}

test.each([
  [
    "while the agent writes",
    "64k",
    shell("while printf '%08192d' 0; do sleep 0.02; done; sleep 5"),
  ],
  ["when the agent has already ended", "256k", answering("x".repeat(150_000))],
])("a disk that fills %s gives 23 and says so", async (_, size, command) => {
  const { code, stdout, copy } = await onSmallDisk(size, (disk) => [
    "collect",
    "--repo",
    newFolder(),
    "--out",
    `${disk}/out`,
    "--",
    ...command,
  ]);
  expect([code, JSON.parse(stdout).reason, expectEvidence(join(copy, "out")).wrapper_exit]).toEqual(
    [23, "disk_full", 23],
  );
});

test("a temporary folder too small for the checkout gives 24 and says so", async () => {
  const [repo, out] = [newRepo({ big: numbered(200_000) }), join(newFolder(), "out")];
  const { code, copy } = await onSmallDisk(
    "256k",
    () => ["run", "--repo", repo, "--out", out, "--", "true"],
    (TMPDIR) => ({ TMPDIR }),
  );
  expect([code, expectEvidence(out).reason, readdirSync(copy)]).toEqual([24, "disk_full", []]);
});

test("a folder that cannot be written gives 24 with the cause", async () => {
  const readOnly = (args: (disk: string) => string[], env?: (disk: string) => object) =>
    onSmallDisk("1m,ro", args, env);
  expect(await readOnly((disk) => ["demo", "--out", `${disk}/out`])).toMatchObject({
    code: 24,
    stderr: expect.stringContaining("cannot be created"),
  });
  const out = join(newFolder(), "out");
  await readOnly(
    () => ["run", "--agent", "simulator", "--out", out],
    (TMPDIR) => ({ TMPDIR }),
  );
  expect(expectEvidence(out)).toMatchObject({ wrapper_exit: 24, reason: "file_access" });
});

test("a closed stdout and stderr cost neither the evidence nor the code", async () => {
  const out = join(newFolder(), "out");
  const child = spawn(
    process.execPath,
    [CLI, "run", "--agent", "simulator", "--case", "failure", "--out", out],
    {
      env: { PATH: SYSTEM_PATH },
    },
  );
  for (const stream of [child.stdout, child.stderr]) {
    stream.destroy();
  }
  expect([
    await new Promise((resolve) => child.on("exit", resolve)),
    expectEvidence(out).finished,
  ]).toEqual([21, true]);
});

// Inside a user namespace there is no other user to become.
(read("/proc/self/uid_map").includes("4294967295") && process.getuid?.() === 0 ? test : test.skip)(
  "the demo works, confined, for a user who is not root",
  async () => {
    const home = newFolder();
    chmodSync(home, 0o777);
    cpSync(join(PROJECT, "dist"), join(home, "dist"), { recursive: true });
    const asNobody = [
      "setpriv",
      "--reuid=65534",
      "--regid=65534",
      "--clear-groups",
      process.execPath,
      join(home, "dist/cli.js"),
    ];
    expect(
      (await start([...asNobody, "demo", "--out", "out"], { cwd: home, env: { HOME: home } }).done)
        .code,
    ).toBe(0);
    expect(readJson(home, "out/verification.json")).toMatchObject({
      result: "fixed",
      confined: true,
    });
  },
);
