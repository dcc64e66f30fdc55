// What the first release wrote must open whole in this one.
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { newFolder, newRepo, read, readJson, writeFiles } from "../support/files.ts";
import { answering, cli, shell, start } from "../support/programs.ts";
import { change } from "../support/proposals.ts";
import { releasedCli } from "../support/release.ts";

test("its evidence, verification and decisions open, and take a further decision", async () => {
  const out = join(newFolder(), "out");
  await releasedCli(["demo", "--out", out, "--level", "lite", "--partial"]);
  await releasedCli(["decide", out, "reject", "--reason", "Not yet."]);
  await releasedCli(["decide", out, "accept", "--reason", "Good."]);
  const written = JSON.parse((await releasedCli(["inspect", out, "--json"])).stdout);
  expect(written.verification.result).toBe("fixed");
  expect(JSON.parse((await cli(["inspect", out, "--json"])).stdout)).toMatchObject(written);

  const { stdout } = await cli(["decide", out, "redo", "--reason", "Once more.", "--json"]);
  expect(readJson(out, "decision.json").earlier).toMatchObject([
    { decision: "reject" },
    { decision: "accept" },
  ]);
  expect(read(out, "report.html")).toContain("5 of 5 tests pass");
  expect((await start(["sh", "-c", JSON.parse(stdout).next[0]]).done).code).toBe(0);
  expect(readJson(`${out}-redo`, "status.json")).toMatchObject({
    agent: { name: "simulator" },
    partial: true,
    request: { level: "lite", previous_run: written.run_id },
  });
});

test.each([
  ["a failed run", ["run", "--agent", "simulator", "--case", "failure"], 21],
  [
    "a run with a retry",
    ["run", "--agent", "simulator", "--case", "rate-limit", "--retries", "1"],
    21,
  ],
  ["collect", ["collect", "--repo", "/usr", ...shell("ok")], 0],
])("the evidence of %s opens", async (_, [verb, ...args], code) => {
  const out = join(newFolder(), "out");
  await releasedCli([verb, "--out", out, ...args]);
  const inspected = await cli(["inspect", out, "--json"]);
  expect(inspected.code).toBe(code);
  expect(JSON.parse(inspected.stdout)).toMatchObject(readJson(out, "status.json"));
});

test("a team's folder keeps its states, and a patrol goes on from them", async () => {
  const repo = newRepo({ value: "wrong\n" });
  const launch = { cwd: repo, env: { HOME: newFolder() } };
  const fix = answering(`\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``);
  await releasedCli(["init", "--team", "--test", "grep -q right value"], launch);
  writeFiles(repo, { "docs/agents/OPS-01.md": "---\ndeploy: cat value\n---\n" });
  await releasedCli(["tasks", "new", "Mend the value", "--to", "DEV"], launch);
  await releasedCli(["patrol", "--", ...fix], launch);
  const board = JSON.parse((await releasedCli(["tasks", "list", "--json"], launch)).stdout);
  expect(board.tasks.map((task: any) => task.state)).toEqual(["reported", "waiting"]);
  expect(JSON.parse((await cli(["tasks", "list", "--json"], launch)).stdout)).toEqual(board);

  await cli(["decide", board.tasks[0].evidence, "accept", "--reason", "Good."], launch);
  const { stdout } = await cli(["patrol", "--json", "--", ...answering("Fine.")], launch);
  const states = JSON.parse(stdout).tasks.map((task: any) => `${task.to} ${task.state}`);
  expect(states).toEqual(["DEV01 reported", "OPS01 reported", "QA01 reported", "PM01 reported"]);
});

test("its hook state is still obeyed", async () => {
  const launch = { env: { HOME: newFolder() } };
  await releasedCli(["hooks", "install", "--level", "ultra"], launch);
  await cli(["hooks", "install"], launch);
  expect((await cli(["hooks", "status"], launch)).stdout).toContain(
    "new conversations start at ultra",
  );
});
