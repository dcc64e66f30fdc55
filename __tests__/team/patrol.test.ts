import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  read,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import {
  answering,
  CAN_CONFINE,
  cli,
  ndjson,
  processesMatching,
  result,
  standIn,
  uniqueSleep,
  until,
} from "../support/programs.ts";
import { startServer } from "../support/servers.ts";
import { asks, deployingTeam, diff, FIX, team } from "../support/teams.ts";

test.concurrent("demo --team goes from a request to the archive", async () => {
  const out = join(newFolder(), "demo");
  const { code, stdout } = await cli(["demo", "--team", "--out", out]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /waiting +TASK-\S+-to-OPS01.*Passed: deploy, health.*Passed: tests.*Sum up.*5 archived/s,
    ),
  ]);
  expect(Object.values(snapshot(join(out, "repo/docs/agents/log"))).join()).toContain(
    "ok 3 - merges tags that differ only in letter case",
  );
});

test.concurrent(
  "OPS runs only after a person's accept, once, in a clone with the patch, and nothing is committed",
  async () => {
    const target = join(newFolder(), "deployed");
    const planned = asks({ tasks: [{ to: "dev", title: "Mend it", body: "Please." }] });
    const { repo, agent, launch, ask, patrol, list, calls } = await team(
      { PM: planned },
      { "docs/agents/OPS-01.md": `---\ndeploy: cat value >> ${target}\n---\n` },
    );
    const head = git(repo, "rev-parse", "HEAD");
    await ask("PM");
    expect(await patrol()).toEqual(["PM01 reported", "DEV01 reported", "OPS01 waiting"]);
    expect([
      has(target),
      JSON.parse((await cli(["tasks", "archive", "--json"], launch)).stdout).moved,
    ]).toEqual([false, []]);

    writeFiles(agent, { PM: ndjson(result("All done.")) });
    await cli(["decide", (await list())[1].evidence, "accept", "--reason", "Good."]);
    expect((await list())[2].state).toBe("pending");
    await patrol();
    await patrol();
    expect([calls(), read(target)]).toEqual([["PM", "DEV", "QA", "PM"], "right\n"]);
    expect(
      git(repo, "status", "--porcelain")
        .split("\n")
        .filter((line) => !line.startsWith("?? docs/agents/")),
    ).toEqual([]);
    expect(git(repo, "rev-parse", "HEAD")).toBe(head);
  },
);

test.concurrent.each([
  [
    "fails its tests",
    `Done! All tests pass.\n${diff("wrong", "still wrong")}`,
    "does not pass the tests",
  ],
  ["is only a claim", "status: passed\nDone.", "no usable patch"],
  ["touches the team's files", diff("---", "x", "docs/agents/DEV-01.md"), "`paths` does not allow"],
  [
    "comes with a task for OPS",
    `${FIX}\n${asks({ tasks: [{ to: "OPS", title: "Ship", body: "Now." }] })}`,
    "only to PM",
  ],
  [
    "comes with a request for a path",
    `${FIX}\n${asks({ files: { "../x": "" } })}`,
    "cannot be used",
  ],
])("a DEV patch that %s goes back to PM", async (_, DEV, why) => {
  const { agent, ask, patrol, list } = await team({ DEV });
  await ask("DEV");
  expect(await patrol()).toEqual(["DEV01 failed", "PM01 reported"]);
  expect((await list())[0].why).toContain(why);
  expect(read(agent, "PM.brief")).toContain(why);
});

test.concurrent.each([
  ["accept", [], "right\nnew\n"],
  ["reject", [1], "wrong\nnew\n"],
])(
  "the patches of one request are deployed together, as far as they are accepted (%s)",
  async (decision, after, expected) => {
    const tasks = [
      { to: "DEV", title: "One", body: "." },
      { to: "DOCS", title: "Two", body: ".", after },
    ];
    const { agent, ask, patrol, decide, deployed } = await deployingTeam({
      PM: asks({ tasks }),
      DOCS: diff("old", "new", "other"),
    });
    await ask("PM");
    expect((await patrol()).slice(3)).toEqual(["OPS01 waiting"]);
    writeFiles(agent, { PM: ndjson(result("Noted.")) });
    await decide(1, decision);
    await decide(2, "accept");
    await patrol();
    expect(deployed()).toBe(expected);
  },
);

test.concurrent(
  "a deploy runs once, with no model, although tasks are edited and their status is kept by hand",
  async () => {
    const { repo, dir, launch, ask, patrol, list, decide, deployed } = await deployingTeam({});
    const { path } = await ask("DEV");
    await patrol();
    appendFileSync(join(repo, path), "And more.\n");
    expect(await patrol()).toEqual(["DEV01 reported", "OPS01 waiting"]);
    await decide(0, "accept");
    await cli(["patrol", "--confine", "off", "--out", newFolder(), "--", "/no/such/agent"], launch);
    const ops = (await list())[1];
    expect(ops).toMatchObject({
      state: "reported",
      why: expect.stringMatching(/^Passed: deploy\.$/),
    });
    writeFiles(dir, { [ops.path]: read(dir, ops.path).replace("---\n", "---\nstatus: done\n") });
    await patrol();
    expect(deployed()).toBe("right\nold\n");
  },
);

test.concurrent("a QA answer that tries to change code fails, and changes nothing", async () => {
  const { repo, ask, patrol, list } = await team({ QA: diff("old", "new", "other") });
  await ask("DEV");
  expect(await patrol()).toEqual(["DEV01 reported", "QA01 failed", "PM01 reported"]);
  expect([(await list())[1].why, read(repo, "other")]).toEqual([
    expect.stringContaining("may not change code"),
    "old\n",
  ]);
});

test.concurrent(
  "a standing test case that fails on the patched commit is filed, whatever QA says, and the next patch builds on the first",
  async () => {
    const { dir, agent, ask, patrol, list } = await team(
      { QA: "All good!" },
      { "docs/agents/test-cases/TC-001.md": "---\nrun: cat value; grep new other\n---\n" },
    );
    await ask("DEV");
    writeFiles(agent, {
      before: `[ $role = PM ] && [ ! -e again ] && { touch again; cp DEV2 DEV; exec cat PM2; }`,
      DEV2: ndjson(result(diff("old", "new", "other"))),
      PM2: ndjson(result(asks({ tasks: [{ to: "DEV", title: "More", body: "." }] }))),
    });
    expect(await patrol()).toEqual([
      "DEV01 reported",
      "QA01 failed",
      "PM01 reported",
      "DEV01 reported",
      "QA01 reported",
      "PM01 reported",
    ]);
    const issues = Object.entries(snapshot(join(dir, "issues"))).filter(([name]) =>
      name.startsWith("ISSUE-"),
    );
    expect(issues).toEqual([[expect.stringContaining("tc-001"), expect.stringContaining("right")]]);
    expect(read((await list())[3].evidence, "proposed.patch")).toMatch(/\+new.*\+right/s);
  },
);

test.concurrent(
  "a rejected patch goes back to PM, and a user's own role keeps to its paths",
  async () => {
    const { ask, patrol, list } = await team(
      { DOCS: FIX },
      { "docs/agents/docs-01.md": "---\nKind: Code\npaths: other\n---\nYou write docs.\n" },
    );
    await ask("DOCS");
    await ask("DEV");
    expect((await patrol()).slice(0, 2)).toEqual(["DOCS01 failed", "DEV01 reported"]);
    await cli(["decide", (await list())[1].evidence, "reject", "--reason", "Not so."]);
    expect((await patrol()).at(-1)).toBe("PM01 reported");
    expect((await list())[1]).toMatchObject({
      state: "failed",
      why: expect.stringContaining("Not so."),
    });
  },
);

test.concurrent(
  "a patrol that is killed mid-task loses nothing and leaves no process",
  async () => {
    const [{ agent, ask, begin, patrol, list, calls }, sleep] = [await team({}), uniqueSleep()];
    await ask("PM");
    writeFiles(agent, { before: sleep });
    const { child, done } = begin();
    await until(() => processesMatching(sleep).length > 0);
    expect((await list())[0].state).toBe("running");
    child.kill("SIGKILL");
    await done;
    await until(() => processesMatching(sleep).length === 0);
    writeFiles(agent, { before: null });
    expect([(await list())[0].state, await patrol(), calls()]).toEqual([
      "pending",
      ["PM01 reported"],
      ["PM", "PM"],
    ]);
  },
);

test.concurrent(
  "two patrols pay for each task once, and an edit of a finished one runs nothing",
  async () => {
    const { repo, agent, ask, patrol, calls } = await team({});
    writeFiles(agent, { before: "sleep 0.2" });
    const paths = [];
    for (let count = 0; count < 8; count++) {
      paths.push(join(repo, (await ask("PM")).path));
    }
    await Promise.all([patrol(), patrol("--out", newFolder()), patrol()]);
    expect(calls()).toHaveLength(8);
    writeFiles("/", { [paths[0]]: `\ufeff${read(paths[0]).replaceAll("\n", "\r\n")}` });
    appendFileSync(paths[1], "And one more thing.\n");
    expect([new Set(await patrol()), calls().length]).toEqual([new Set(["PM01 reported"]), 8]);
  },
);

test.concurrent(
  "a run that was paid for is reported after a crash without running again",
  async () => {
    const { dir, ask, patrol, list, calls } = await team({
      PM: asks({ tasks: [{ to: "DEV", title: "Mend", body: "." }] }),
    });
    await ask("PM");
    await patrol("--max-runs", "1");
    const [{ evidence, report }] = await list();
    for (const path of [join(dir, report), join(evidence, "../reported")]) {
      rmSync(path);
    }
    expect([await patrol("--max-runs", "1"), calls()]).toEqual([
      ["PM01 reported", "DEV01 pending"],
      ["PM"],
    ]);
  },
);

test.concurrent("order follows priority and dependency, and caps end a loop", async () => {
  const { ask, patrol, list, calls } = await team({
    DEV: "No.",
    PM: asks({ tasks: [{ to: "DEV", title: "Again", body: "." }] }),
  });
  const first = await ask("DEV");
  await ask("QA", "--priority", "P0", "--depends-on", first.id);
  await ask("PM", "--priority", "p1");
  await patrol("--jobs", "1", "--max-runs", "2");
  expect(calls()).toEqual(["PM", "DEV"]);
  await patrol("--max-depth", "3");
  expect(calls()).not.toContain("QA");
  expect((await list()).filter((task: any) => task.why.includes("limit of 3"))).toHaveLength(2);
});

test.concurrent(
  "only a transient failure is tried three times, and a wrong set-up leaves the task pending",
  async () => {
    const { agent, launch, ask, patrol, list, calls } = await team({});
    await ask("PM");
    expect(await cli(["patrol", "--model", "auto"], launch)).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("no key"),
    });
    expect((await list())[0].state).toBe("pending");
    writeFiles(agent, { before: "echo 'HTTP 503' >&2; exit 1" });
    expect([await patrol(), calls().length]).toEqual([["PM01 failed"], 3]);
  },
);

test.concurrent(
  "--watch starts on a new file, and ends with 0 on a signal while idle",
  async () => {
    const { dir, ask, begin, list } = await team({});
    const { child, done } = begin("--watch");
    for (const count of [1, 2]) {
      await ask("PM");
      await until(
        () =>
          readdirSync(join(dir, "reports")).filter((name) => name.endsWith(".md")).length === count,
      );
    }
    await until(() => !readdirSync(join(dir, "tasks")).some((name) => name.startsWith(".lock")));
    child.kill("SIGINT");
    expect([(await done).code, (await list()).map((task: any) => task.state)]).toEqual([
      0,
      ["reported", "reported"],
    ]);
  },
);

test.concurrent(
  "a matrix: plan, one leg for each task, gather, and a decision on the downloaded zip",
  async () => {
    const [{ repo, command, ask }, service] = [await team({}), await artifactService()];
    await ask("DEV");
    await ask("DEV");
    commit(repo);
    const tasks: string[] = JSON.parse(
      (await action({ mode: "plan" }, { service, cwd: cloneOf(repo) })).outputs.tasks,
    );
    const legs = await Promise.all(
      tasks.map((task) =>
        action(
          { mode: "patrol", task, command: JSON.stringify(command), confine: "off" },
          { service, cwd: cloneOf(repo) },
        ),
      ),
    );
    const cwd = cloneOf(repo);
    const gathered = await action({ mode: "gather", "artifact-name": "team" }, { service, cwd });
    expect([...legs, gathered].map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(gathered.summary).toContain("2 pending, 2 reported");
    expect(
      [...service.files("team").keys()].filter((path) => /-00[34]-DEV01-to-QA01/.test(path)),
    ).toHaveLength(2);

    const zip = join(
      writeFiles(newFolder(), {
        "leg.zip": service.artifacts.get(legs[0].outputs["artifact-name"])!,
      }),
      "leg.zip",
    );
    await cli(["decide", zip, "accept", "--reason", "Good."]);
    expect((await cli(["tasks", "import", zip], { cwd })).stdout).toBe(`passed  ${tasks[0]}\n`);
    expect(
      Object.values(snapshot(join(cwd, "docs/agents/reports"))).filter((text) =>
        text.includes("decision: accept"),
      ),
    ).toHaveLength(1);
  },
);

test.concurrent("plan stays within the size of a matrix", async () => {
  const files = Array.from({ length: 300 }, (_, at) => [
    `docs/agents/tasks/TASK-20260501-${at + 100}-PM01-to-DEV01.md`,
    "x",
  ]);
  const { outputs } = await action(
    { mode: "plan" },
    { service: await artifactService(), cwd: writeFiles(newFolder(), Object.fromEntries(files)) },
  );
  expect(JSON.parse(outputs.tasks)).toHaveLength(256);
});

test.concurrent(
  "a role with another agent gets that agent's key, and not the patrol's key, model or gateway",
  async () => {
    const { repo, ask } = await team(
      {},
      { "docs/agents/PM-01.md": "---\nagent: cursor\nmodel: auto\n---\n" },
    );
    await ask("PM");
    const { folder, env } = standIn(
      "cursor-agent",
      `{ env; echo "$@"; } > "$here/seen"; echo '${JSON.stringify(result())}'`,
    );
    const claude = {
      agent: "claude",
      "api-key": "key-for-claude",
      model: "opus",
      "base-url": "http://gateway.invalid",
    };
    const step = await action(
      { mode: "patrol", confine: "off", ...claude },
      { service: await artifactService(), cwd: repo, env },
    );
    expect(step.code).toBe(0);
    expect(read(folder, "seen")).toContain(`CURSOR_API_KEY=${env.CURSOR_API_KEY}\n`);
    expect(read(folder, "seen")).not.toMatch(/key-for-claude|opus|gateway/);
  },
);

test.concurrent("a role that names the patrol's own agent gets the patrol's command", async () => {
  const { ask, patrol } = await team({}, { "docs/agents/PM-01.md": "---\nagent: Command\n---\n" });
  await ask("PM");
  expect(await patrol()).toEqual(["PM01 reported"]);
});

(CAN_CONFINE ? test.concurrent : test.skip).each([
  ["curl -sSf URL", "waiting"],
  ["curl -sf URL", "waiting"],
  ["grep -q wrong value", "failed"],
])("confined, a QA whose check is %j is %s", async (check, state) => {
  const { url, port } = await startServer();
  const role = `---\nkind: test\ncheck: ${check.replace("URL", url)}\n---\nTest.\n`;
  const { ask, launch, dir, list } = await team({}, { "docs/agents/QA-01.md": role });
  const script = `grep -q '^Your role: DEV' "$0" && cat "$1" || cat "$2"`;
  const command = ["sh", "-c", script, "{prompt-file}", answering(FIX)[1], answering("Fine.")[1]];
  const patrol = async (...flags: string[]) => {
    await cli(["patrol", ...flags, "--", ...command], launch);
    return (await list()).find(({ file }: any) => file.includes("-to-QA"));
  };
  await ask("DEV");
  expect(await patrol()).toMatchObject({ state });
  expect(Object.keys(snapshot(dir)).some((path) => path.includes("ISSUE-"))).toBe(
    state === "failed",
  );

  rmSync(
    join(
      dir,
      Object.keys(snapshot(dir)).find((path) => /^reports.*QA01-to/.test(path))!,
    ),
  );
  expect((await patrol("--test-network", `localhost:${port}`)).state).toBe(
    state === "failed" ? "failed" : "reported",
  );
});
