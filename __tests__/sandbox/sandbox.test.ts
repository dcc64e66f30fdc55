import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { newFolder, newRepo, read, writeFiles } from "../support/files.ts";
import { CAN_CONFINE, reporting, result, run, SYSTEM_PATH } from "../support/programs.ts";

(CAN_CONFINE ? describe : describe.skip)("confinement", () => {
  test("a program has its installation around it, but not the folders beside any bin on PATH", async () => {
    const home = writeFiles(newFolder(), {
      "venv/bin/agent":
        '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/out"; ls "$1" >&2; true\n',
      "venv/lib/out": JSON.stringify(result()),
      "work/bin/.keep": "",
      "work/conf/prod.env": "",
    });
    symlinkSync(join(home, "venv/bin/agent"), join(home, "work/bin/agent"));
    const { code, out } = await run(
      { repo: newRepo() },
      ["sh", "-c", `agent ${home}/work`, join(home, "work/bin/agent")],
      { env: { PATH: `${home}/work/bin:${SYSTEM_PATH}` } },
    );
    // The agent lists work/. It sees bin/, which is on PATH, and not conf/ beside it.
    expect([code, read(out, "stderr.raw")]).toEqual([0, "bin\n"]);
  });

  test("a command sees its arguments and the workspace, but no git configuration, home, runner file, evidence or parent", async () => {
    const repo = newRepo({ "README.md": "", "helper.txt": "helper" });
    const HOME = writeFiles(newFolder(), { ".ssh/id": "x" });
    const RUNNER_TEMP = writeFiles(newFolder(), { "_runner_file_commands/env": "" });
    const named = writeFiles(newFolder(), { named: "", sibling: "" });
    const paths = [
      `${repo}/helper.txt`,
      `${named}/named`,
      `${named}/sibling`,
      `${repo}/.git/config`,
      `${HOME}/.ssh/id`,
      `${RUNNER_TEMP}/_runner_file_commands/env`,
    ];
    const script = `for p in ${paths.join(" ")}; do [ -e $p ] && echo $p; done; ls -d /tmp/test-*/out 2>/dev/null; cat /proc/*/environ 2>/dev/null | grep -ac PARENT_ONLY
      for p in README.md ${repo}/helper.txt ${repo}/new; do (echo x >> $p) 2>/dev/null && echo wrote $p; done; touch ~/mine`;
    const { out, status } = await run({ repo }, [...reporting(script), `${named}/named`], {
      env: { HOME, RUNNER_TEMP, PARENT_ONLY: "1" },
    });
    expect(read(out, "answer.txt")).toBe(`${paths[0]}\n${paths[1]}\n0\n`);
    expect(status.confinement.active).toBe(true);
  });
});
