import { join } from "node:path";
import { expect } from "@jest/globals";
import { commit, newFolder, newRepo, read, writeFiles } from "./files.ts";
import { CLI, cli, ndjson, result, start } from "./programs.ts";

export const diff = (from: string, to: string, path = "value") =>
  `\`\`\`diff\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${from}\n+${to}\n\`\`\``;
export const asks = (requests: object) =>
  `\`\`\`proffer-requests\n${JSON.stringify(requests)}\n\`\`\``;
export const FIX = diff("wrong", "right");

/**
 * A repository with a team, and an agent that gives each role its scripted answer and logs who was
 * called.
 */
export async function team(answers: Record<string, string>, files = {}) {
  const repo = newRepo({ value: "wrong\n", other: "old\n" });
  await cli(["init", "--team", "--test", "grep -q right value"], { cwd: repo });
  commit(repo, files);
  const script = Object.entries({
    PM: "Noted.",
    DEV: FIX,
    OPS: "Fine.",
    QA: "Fine.",
    ...answers,
  }).map(([role, answer]) => [role, ndjson(result(answer))]);
  const agent = writeFiles(newFolder(), {
    ...Object.fromEntries(script),
    calls: "",
    run: `#!/bin/sh\ncd "\${0%/*}"; role=$(sed -n 's/^Your role: //p' "$1"); echo $role >> calls; cp "$1" $role.brief; [ -e before ] && . ./before; cat $role\n`,
  });
  const launch = { cwd: repo, env: { HOME: newFolder() } };
  const command = [join(agent, "run"), "{prompt-file}"];
  const begin = (...flags: string[]) =>
    start(
      [process.execPath, CLI, "patrol", "--confine", "off", "--json", ...flags, "--", ...command],
      launch,
    );
  const list = async () =>
    JSON.parse((await cli(["tasks", "list", "--json"], launch)).stdout).tasks;
  return {
    repo,
    agent,
    launch,
    command,
    begin,
    list,
    dir: join(repo, "docs/agents"),
    ask: async (to: string, ...flags: string[]) =>
      JSON.parse(
        (await cli(["tasks", "new", "Mend the value", "--to", to, "--json", ...flags], launch))
          .stdout,
      ),
    calls: () => read(agent, "calls").split("\n").filter(Boolean),
    patrol: async (...flags: string[]) => {
      const { code, stdout, stderr } = await begin(...flags).done;
      expect({ code, stderr }).toMatchObject({ code: 0 });
      return JSON.parse(stdout).tasks.map((task: any) => `${task.to} ${task.state}`);
    },
  };
}

export async function deployingTeam(answers: Record<string, string>) {
  const target = join(writeFiles(newFolder(), { deployed: "" }), "deployed");
  const members = await team(answers, {
    "docs/agents/OPS-01.md": `---\ndeploy: cat value other >> ${target}\nhealth: # none yet\n---\n`,
    "docs/agents/DOCS-01.md": "---\nkind: code\ncheck: true\nnext: OPS\n---\n",
  });
  const decide = async (at: number, decision: string) =>
    cli(["decide", (await members.list())[at].evidence, decision, "--reason", "So."]);
  return { ...members, decide, deployed: () => read(target) };
}

/**
 * An agent that works on its checkout. Told `ADD file line`, DEV adds its task's id to that line.
 * PM makes one task of each such order, and asks for a fix when QA finds the file `fault`.
 */
const EDITOR = String.raw`brief=$1
own=$(sed -n '/^## TASK/,/^This task follows\|^You cannot write/p' "$brief" | sed '/^This task follows/q')
say() { printf '{"type":"result","subtype":"success","is_error":false,"result":"%s"}\n' "$1"; exit; }
case $(sed -n 's/^Your role: //p' "$brief" | head -n 1) in
DEV)
  id=$(echo "$own" | sed -n '1s/^## TASK-[0-9]*-\([0-9]*\).*/\1/p')
  set -- $(echo "$own" | grep '^ADD' | head -n 1)
  sed -i "$3s/\$/ t$id/" "$2"
  case $4 in fault) touch fault ;; fix) rm -f fault ;; undo) sed -i "$3s/ t.*//" "$2" ;; esac ;;
PM)
  orders=$(echo "$own" | grep '^ADD')
  echo "$own" | grep -q '^Issues filed' && orders='ADD a 2 fix'
  tasks=$(echo "$orders" | sed -n 's/^ADD.*/{\\"to\\":\\"DEV\\",\\"title\\":\\"Add\\",\\"body\\":\\"&\\"}/p' | paste -sd,)
  [ -n "$tasks" ] && say "~~~proffer-requests\\n{\\\"tasks\\\":[$tasks]}\\n~~~" ;;
esac
say Done.`;

const LINES = Array.from({ length: 12 }, (_, at) => `line ${at + 1}\n`).join("");

/** A team that deploys the files `a` and `b`. Each deploy adds the ids in them to a log. */
export async function editingTeam() {
  const tools = writeFiles(newFolder(), { agent: EDITOR, deploys: "" });
  const repo = newRepo({
    a: LINES,
    b: LINES,
    "docs/agents/tasks/.gitkeep": "",
    "docs/agents/OPS-01.md": `---\ndeploy: echo $(grep -oh 't[0-9]\\+' a b | sort) >> ${tools}/deploys\n---\n`,
    "docs/agents/test-cases/TC-001.md": "---\nrun: test ! -e fault\n---\n",
  });
  const HOME = writeFiles(newFolder(), {
    ".gitconfig": "[user]\nname = Kim\nemail = kim@example.test\n",
  });
  const launch = { cwd: repo, env: { HOME } };
  const proffer = async (...args: string[]) => {
    const { code, stdout, stderr } = await cli(args, launch);
    expect(code === 0 || stderr).toBe(true);
    return stdout;
  };
  const flags = ["patrol", "--confine", "off", "--access", "edit", "--test", "true"];
  const command = ["--", "sh", join(tools, "agent"), "{prompt-file}"];
  return {
    repo,
    launch,
    proffer,
    begin: (...more: string[]) =>
      start([process.execPath, CLI, ...flags, ...more, ...command], launch),
    patrol: async (): Promise<any[]> =>
      JSON.parse(await proffer(...flags, "--json", ...command)).tasks,
    ask: (...orders: string[]) => proffer("tasks", "new", "Request", "--body", orders.join("\n")),
    decide: (id: string, decision = "accept") => proffer("decide", id, decision, "--reason", "So."),
    deploys: () => read(tools, "deploys").split("\n").slice(0, -1),
  };
}

export const tokenOf = ({ id }: { id: string }) => `t${id.slice(-3)}`;
export const patchesIn = (tasks: any[]) =>
  tasks.filter(({ to, state }) => to === "DEV01" && state === "reported");
