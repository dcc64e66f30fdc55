import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { newFolder, read, readJson, snapshot, writeFiles } from "../support/files.ts";
import { CAN_CONFINE, cli, CLI, run, start } from "../support/programs.ts";
import { proposal, zipOf } from "../support/proposals.ts";

describe("decide", () => {
  test("accept needs a passing verification or the flag, keeps earlier decisions and applies nothing", async () => {
    const { repo, out, verify } = await proposal();
    const decide = (...args: string[]) =>
      cli(["decide", out, ...args, "--reason", "Because."], {
        cwd: repo,
        env: { HOME: writeFiles(newFolder(), { ".gitconfig": "[user]\nname = Kim\n" }) },
      });
    expect(await decide("accept")).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("--unverified"),
    });
    await decide("accept", "--unverified");
    await Promise.all([decide("REJECT"), decide("reject")]);
    await verify("grep -q right value");
    const { stdout } = await decide("accept");
    const status = readJson(out, "status.json");
    expect(readJson(out, "decision.json")).toMatchObject({
      decision: "accept",
      by: "Kim",
      run_id: status.run_id,
      commit: status.source.commit,
      patch_sha256: status.files["proposed.patch"].sha256,
      files: ["value"],
      test_result: "fixed",
      unverified: false,
      earlier: [
        { decision: "accept", unverified: true },
        { decision: "reject" },
        { decision: "reject" },
      ],
    });
    expect(read(repo, "value")).toBe("wrong\n");
    await start(["sh", "-c", stdout.trim().split("\n").at(-1)!], { cwd: repo }).done;
    expect(read(repo, "value")).toBe("right\n");
  });

  test("redo prints a command that starts a run with the reason and the old id", async () => {
    const { out, status } = await run({
      agent: "simulator",
      prompt: "- it's $(odd)\nvery",
      level: "lite",
    });
    const { stdout } = await cli(["decide", out, "redo", "--reason", "Don't `touch` x.", "--json"]);
    expect((await start(["sh", "-c", JSON.parse(stdout).next[0]]).done).code).toBe(0);
    expect(read(`${out}-redo`, "prompt.txt")).toMatch(
      /- it's \$\(odd\)\nvery.*Don't `touch` x\..*level: lite/s,
    );
    expect(readJson(`${out}-redo`, "status.json").request.previous_run).toBe(status.run_id);
  });

  test("redo repeats every option of the run", async () => {
    const inputs = {
      agent: "simulator",
      case: "no-patch",
      "max-output": "1MiB",
      retries: 2,
      "agent-version": "1.2.3",
      partial: true,
      access: "edit",
      paths: "a\n!b",
      env: "TZ",
      seconds: 33,
    };
    const { out, status } = await run(inputs);
    const { stdout } = await cli(["decide", out, "redo", "--reason", "Again.", "--json"]);
    await start(["sh", "-c", JSON.parse(stdout).next[0]]).done;
    expect(status.request).toMatchObject({ case: "no-patch", max_output: 2 ** 20, retries: 2 });
    expect(readJson(`${out}-redo`, "status.json").request).toEqual({
      ...status.request,
      ref: status.source.commit,
      previous_run: status.run_id,
      feedback: "Again.",
    });
  });

  test("redo works for a zip that was downloaded into the clone", async () => {
    const { repo, out } = await proposal();
    const name = `${basename(repo)}-run.zip`;
    renameSync(zipOf(snapshot(out, "latin1")), join(repo, name));
    const { stdout } = await cli(["decide", name, "redo", "--reason", "x", "--json"], {
      cwd: repo,
    });
    expect((await start(["sh", "-c", JSON.parse(stdout).next[0]], { cwd: repo }).done).code).toBe(
      0,
    );
  });

  test("a verification of another run does not count", async () => {
    const [first, second] = [await proposal(), await proposal()];
    await first.verify("true");
    writeFiles(second.out, { "verification.json": read(first.out, "verification.json") });
    expect((await cli(["decide", second.out, "accept", "--reason", "x"])).code).toBe(24);
  });
});

test("commands that start together on one zip all succeed, and every decision is kept", async () => {
  const zip = zipOf(snapshot((await proposal()).out, "latin1"));
  const ended = await Promise.all(
    Array.from({ length: 8 }, (_, at) => cli(["decide", zip, "reject", "--reason", `No ${at}.`])),
  );
  expect(ended.map(({ code }) => code)).toEqual(Array.from({ length: 8 }, () => 0));
  expect(readJson(zip.slice(0, -4), "decision.json").earlier).toHaveLength(7);
});

(CAN_CONFINE ? test : test.skip)("a user with no name and no home can decide", async () => {
  const { out } = await proposal();
  const nameless = ["unshare", "--user", "--map-user=424242"];
  await start([...nameless, process.execPath, CLI, "decide", out, "reject", "--reason", "No."], {
    env: { HOME: undefined },
  }).done;
  expect(readJson(out, "decision.json").by).toBe("uid 424242");
});
