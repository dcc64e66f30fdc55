// Accepted work forms one line, over many requests.
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { commit, git, read, snapshot, writeFiles } from "../support/files.ts";
import { cli, ndjson, result, until } from "../support/programs.ts";
import { asks, deployingTeam, editingTeam, patchesIn, team, tokenOf } from "../support/teams.ts";

test.concurrent.each(["nothing", "apply", "commit"])(
  "a second deploy keeps the first, after the person did %s",
  async (done) => {
    const { repo, ask, patrol, decide, deploys } = await editingTeam();
    await ask("ADD a 5");
    const [first] = patchesIn(await patrol());
    await decide(first.id);
    await patrol();
    if (done !== "nothing") {
      git(repo, "apply", join(first.evidence, "proposed.patch"));
    }
    if (done === "commit") {
      commit(repo);
    }
    await ask("ADD a 5");
    const second = patchesIn(await patrol())[1];
    await decide(second.id);
    await patrol();
    expect(deploys()).toEqual([tokenOf(first), `${tokenOf(first)} ${tokenOf(second)}`]);
  },
);

test.concurrent("a fix that is rejected is not tested, nor asked for again", async () => {
  const { ask, patrol, decide } = await editingTeam();
  await ask("ADD a 2 fault");
  await decide(patchesIn(await patrol())[0].id);
  await decide(patchesIn(await patrol())[1].id, "reject");
  const recipients = (await patrol()).map(({ to }) => to);
  const countOf = (role: string) => recipients.filter((to) => to === role).length;
  expect([countOf("DEV01"), countOf("QA01")]).toEqual([2, 1]);
});

test.concurrent("QA finds a fault, DEV mends the same file, and the issue is closed", async () => {
  const { repo, ask, patrol, decide, deploys, proffer } = await editingTeam();
  await ask("ADD a 2 fault");
  await decide(patchesIn(await patrol())[0].id);
  const [, fix] = patchesIn(await patrol());
  expect(await proffer("tasks", "list")).toMatch(/failed .*QA01[^]*issue P1 .*TC-001/);
  await decide(fix.id);
  const last = (await patrol()).at(-1);
  expect([deploys().length, last.why, last.report]).toEqual([
    2,
    "Done.",
    expect.stringMatching(/PM01-to-ADMIN01/),
  ]);
  expect(await proffer("tasks", "list")).not.toMatch(/failed +TASK|issue P/);
  expect(Object.values(snapshot(join(repo, "docs/agents/reports"))).join()).not.toMatch(
    /<(?:p|ul|li)>/,
  );
});

test.concurrent("two tasks on one line are settled before a person is asked", async () => {
  const { repo, ask, patrol, decide, deploys, proffer } = await editingTeam();
  await ask("ADD a 5", "ADD a 5");
  const patches = patchesIn(await patrol());
  for (const { id } of patches.toReversed()) {
    await decide(id);
  }
  await patrol();
  expect([patches.length, deploys()]).toEqual([2, [patches.map(tokenOf).join(" ")]]);
  await proffer("tasks", "archive");
  await proffer("tasks", "branch", "accepted");
  expect([
    git(repo, "rev-list", "--count", "HEAD..accepted"),
    git(repo, "show", "accepted:a"),
  ]).toEqual(["2", expect.stringMatching(/line 5 t\d+ t\d+\n/)]);
});

test.concurrent(
  "an accept that is taken back leaves with the next deploy, which a person allows",
  async () => {
    const { ask, patrol, decide, deploys, proffer } = await editingTeam();
    const patches = [];
    for (const order of ["ADD a 1", "ADD b 1"]) {
      await ask(order);
      patches.push(patchesIn(await patrol()).at(-1));
      await decide(patches.at(-1).id);
      await patrol();
    }
    await decide(patches[0].id, "reject");
    const { id } = JSON.parse(
      await proffer("tasks", "new", "Deploy the current state", "--to", "OPS", "--json"),
    );
    expect([(await patrol()).find((task) => task.id === id).why, deploys().length]).toEqual([
      expect.stringContaining(`proffer decide ${id} accept`),
      2,
    ]);
    await decide(id);
    await patrol();
    await patrol();
    expect(deploys().slice(2)).toEqual([tokenOf(patches[1])]);
  },
);

test.concurrent("a finished task runs again only when a person reopens it", async () => {
  const { repo, ask, patrol, decide, deploys } = await editingTeam();
  await ask("ADD a 1");
  const [patch] = patchesIn(await patrol());
  await decide(patch.id);
  const tasks = await patrol();
  const pathOf = ({ path }: any) => join(repo, "docs/agents", path);
  for (const task of tasks) {
    appendFileSync(pathOf(task), "- [x] A remark.\n");
  }
  expect([await patrol(), deploys().length]).toEqual([tasks, 1]);
  writeFiles("/", {
    [pathOf(patch)]: read(pathOf(patch)).replace("---\n", "---\nstatus: reopened\n"),
  });
  await patrol();
  expect(patchesIn(await patrol())).toHaveLength(2);
});

test.concurrent("a task that cannot start waits, and says why", async () => {
  const { repo, launch, ask, patrol, decide, begin } = await editingTeam();
  await ask("ADD a 1");
  const [patch] = patchesIn(await patrol());
  await decide(patch.id);
  await cli(["tasks", "archive"], launch);
  rmSync(join(repo, "docs/agents", patch.report.replace(/md$/, "patch")));
  const { code, stdout } = await begin().done;
  expect([code, stdout]).toEqual([
    24,
    expect.stringMatching(/waiting .*OPS01.*\n.*is missing.*Restore it/),
  ]);
});

test.concurrent("--watch says when it waits, and a patrol prints only what changed", async () => {
  const { ask, begin } = await editingTeam();
  await ask("ADD a 1");
  const { child, done } = begin("--watch");
  let said = "";
  child.stderr.on("data", (chunk) => (said += chunk));
  await until(() => /Waiting for you:[^]*proffer decide \d+-002 accept/.test(said));
  child.kill("SIGINT");
  await done;
  expect((await begin().done).stdout).not.toContain("ADMIN01-to-PM01");
});

test.concurrent.each([asks({ question: "Which value?" }), "I read it.\n\nWhich value?"])(
  "PM's question waits for the answer in the task (%#)",
  async (PM) => {
    const { repo, agent, ask, patrol, list } = await team(
      { PM },
      { "docs/agents/PM-01-工作规范.md": "House rule.\n" },
    );
    const { path } = await ask("PM");
    expect([await patrol(), (await list())[0].why]).toEqual([
      ["PM01 waiting"],
      expect.stringContaining("Which value?"),
    ]);
    writeFiles(agent, { PM: ndjson(result("Thanks.")) });
    appendFileSync(join(repo, path), "The second one.\n");
    expect(await patrol()).toEqual(["PM01 reported"]);
    expect(read(agent, "PM.brief")).toMatch(/House rule[^]*The second one[^]*Which value\?/);
  },
);

test.concurrent(
  "a failed health check asks a model, hides the password, and is not exit code 0",
  async () => {
    const { dir, agent, launch, command, ask, patrol, decide, calls } = await deployingTeam({});
    writeFiles(dir, { "OPS-01.md": '---\ndeploy: echo "$SSHPASS"\nhealth: "false"\n---\n' });
    await ask("DEV");
    await patrol();
    await decide(0, "accept");
    const env = { ...launch.env, SSHPASS: "tr0ub4dor-3" };
    const { code } = await cli(["patrol", "--confine", "off", "--", ...command], {
      ...launch,
      env,
    });
    expect([code, calls()]).toEqual([1, ["DEV", "OPS", "PM"]]);
    expect(JSON.stringify([snapshot(dir), snapshot(agent)])).not.toContain("tr0ub4dor");
  },
);

test.concurrent(
  "a patch that undoes the only other one stays in, and a repeated accept deploys nothing",
  async () => {
    const { repo, ask, patrol, decide, deploys } = await editingTeam();
    const patches = [];
    for (const order of ["ADD a 5", "ADD a 5 undo", "ADD b 1"]) {
      await ask(order);
      patches.push(patchesIn(await patrol()).at(-1));
      await decide(patches.at(-1).id);
      await patrol();
      if (patches.length === 2) {
        commit(repo, { a: read(repo, "a").replace("line 12", "twelve") });
        await decide(patches[1].id);
      }
    }
    expect(deploys()).toEqual([tokenOf(patches[0]), "", tokenOf(patches[2])]);
  },
);

test.concurrent(
  "no deploy removes an archived patch that the person's commit clashes with",
  async () => {
    const { repo, ask, patrol, decide, deploys, proffer } = await editingTeam();
    await ask("ADD a 5");
    await decide(patchesIn(await patrol())[0].id);
    await patrol();
    await proffer("tasks", "archive");
    commit(repo, { a: read(repo, "a").replace("line 5", "five") });
    await ask("ADD b 1");
    const patches = patchesIn(await patrol());
    await decide(patches[0].id);
    expect([(await patrol()).map(({ why }) => why).join(), deploys().length]).toEqual([
      expect.stringContaining("would remove deployed work"),
      1,
    ]);
    await decide(patches[1].id);
    await patrol();
    expect(deploys().at(-1)).toBe(patches.map(tokenOf).join(" "));
  },
);
