// A stand-in for sudo plays a hosted runner's package manager and kernel setting.
import { execFileSync } from "node:child_process";
import { constants, copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { has, newFolder, newRepo, read, writeFiles } from "../support/files.ts";
import { answering, CAN_CONFINE } from "../support/programs.ts";
import { change } from "../support/proposals.ts";

const which = (name: string) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

const SUDO = `#!/bin/sh
here="\${0%/*}"
echo "$*" >> "$here/calls"
[ -e "$here/no-sudo" ] && { echo "sudo: a password is required" >&2; exit 1; }
case "$*" in
  *update*) rm -f "$here/stale-lists" ;;
  *install*) [ -e "$here/stale-lists" ] && exit 100; cp "$here/package" "$here/bwrap" ;;
  *sysctl*) rm "$here/restricted" ;;
esac
`;

/** A PATH that holds all that a run needs, and bubblewrap only if `installed`. */
function newRunner(...states: string[]) {
  const bubblewrap = `#!/bin/sh
    [ -e "\${0%/*}/restricted" ] && { echo "bwrap: loopback: Failed RTM_NEWADDR" >&2; exit 1; }
    exec ${which("bwrap")} "$@"`;
  const files = Object.fromEntries(
    states.map((state) => (state === "installed" ? ["bwrap", bubblewrap] : [state, ""])),
  );
  const folder = writeFiles(newFolder(), { ...files, sudo: SUDO, package: bubblewrap });
  for (const name of ["git", "cat", "cp", "rm", "bash", "grep"]) {
    symlinkSync(which(name), join(folder, name));
  }
  // Node's own folder is always searched, and may hold bubblewrap too.
  const node = join(folder, "node");
  copyFileSync(process.execPath, node, constants.COPYFILE_FICLONE);
  const calls = () => (has(folder, "calls") ? read(folder, "calls").trim().split("\n") : []);
  return { node, calls, env: { PATH: folder, RUNNER_ENVIRONMENT: "github-hosted" } };
}

const command = JSON.stringify(answering(`\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``));

(CAN_CONFINE ? describe : describe.skip)("the Action", () => {
  test.each([
    [["installed"], [], ""],
    [[], ["install"], ""],
    [["stale-lists"], ["install", "update", "install"], ""],
    [["restricted"], ["install", "sysctl"], ""],
    [["installed", "restricted"], ["sysctl"], ""],
    [["no-sudo"], ["install"], "confinement_unavailable"],
  ])("on a hosted runner that is %j runs %j", async (states, expected, reason) => {
    const { node, env, calls } = newRunner(...states);
    const { outputs, stdout } = await action(
      { command },
      { service: await artifactService(), cwd: newRepo(), env, node },
    );
    expect(
      calls().map((call) => /^-n timeout .*?\b(install|update|sysctl)\b/.exec(call)?.[1]),
    ).toEqual(expected);
    expect(outputs.reason).toBe(reason);
    expect([/Installing bubblewrap/.test(stdout), /Setting kernel\./.test(stdout)]).toEqual([
      expected.includes("install"),
      expected.includes("sysctl"),
    ]);
  });

  test.each([
    ["on a self-hosted runner", { command }, { RUNNER_ENVIRONMENT: "self-hosted" }, 24],
    ["on an unknown runner", { command }, { RUNNER_ENVIRONMENT: undefined }, 24],
    ["with confine off", { command, confine: "off" }, {}, 0],
    ["for the simulator", { agent: "simulator" }, {}, 0],
  ])("changes nothing %s", async (_, inputs, more, expected) => {
    const { node, env, calls } = newRunner();
    const { code } = await action(inputs, {
      service: await artifactService(),
      cwd: newRepo(),
      env: { ...env, ...more },
      node,
    });
    expect([code, calls()]).toEqual([expected, []]);
  });

  test.each([
    [
      "a model's patch after the install",
      { command, confine: "off" },
      [],
      { test: "grep -q right value" },
      "fixed",
      1,
    ],
    [
      "no patch of a model's where that fails",
      { command, confine: "off" },
      ["no-sudo"],
      { test: "true" },
      "",
      1,
    ],
    ["the demo's patch with no install", { agent: "simulator" }, [], {}, "fixed", 0],
  ])("verifies %s", async (_, inputs, states, checks, expected, callCount) => {
    const { node, env, calls } = newRunner(...states);
    const launch = {
      service: await artifactService(),
      cwd: newRepo({ value: "wrong\n" }),
      env,
      node,
    };
    await action({ ...inputs, "artifact-name": "run" }, launch);
    const { outputs } = await action({ mode: "verify", "artifact-name": "run", ...checks }, launch);
    expect([outputs["test-result"], calls().length]).toEqual([expected, callCount]);
  });
});
