import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Check } from "../base/diagnosis.ts";
import { messageOf } from "../base/errors.ts";
import { textOrEmpty, writeWithFolders } from "../base/files.ts";
import { host } from "../base/host.ts";
import { causeLine } from "../base/error-lines.ts";
import { RULE_FILE } from "../policy/guidance.ts";
import { findProgram } from "../process/programs.ts";
import { withScratch } from "../process/scratch.ts";
import { HooksFile } from "./hooks-file.ts";
import { programFiles, projectRoot, type Scope } from "./install.ts";
import { HOOK_EVENTS, type HookEvent } from "./respond.ts";
import { HookState } from "./state.ts";

const TRIAL_MILLISECONDS = 10_000;

function ruleCheck(): Check {
  const path = join(projectRoot(), RULE_FILE);
  if (!existsSync(path)) {
    return {
      name: "rule file",
      state: "ok",
      found: `no ${RULE_FILE}, so the hooks decide the level`,
    };
  }
  return {
    name: "rule file",
    state: "warn",
    found: `${path} sets the guidance, and the hooks stand back`,
    fix: "Delete it to switch levels with /proffer.",
  };
}

function notedNode(state: HookState): string | undefined {
  const noted = textOrEmpty(join(state.folder, "node")).trim();
  return existsSync(noted) ? noted : undefined;
}

function nodeCheck(state: HookState, reinstall: string): Check {
  const noted = notedNode(state);
  if (noted) {
    return { name: "node", state: "ok", found: noted };
  }
  return {
    name: "node",
    state: "warn",
    found: `only through PATH (${findProgram("node")}), which the editor may lack`,
    fix: reinstall,
  };
}

function entriesCheck(scope: Scope, reinstall: string): Check {
  const failed = (found: string, fix?: string): Check => ({
    name: "entries",
    state: "fail",
    found,
    fix,
  });
  try {
    const file = new HooksFile(scope.hooksPath);
    const wrong = HOOK_EVENTS.filter(
      (event) => file.commandsFor(event).join("\n") !== scope.commandFor(event),
    );
    if (wrong.length > 0) {
      return failed(`${file.path} has no current entry for ${wrong.join(" or ")}`, reinstall);
    }
    if (!file.hasVersion) {
      return failed(`${file.path} has no "version", so Cursor ignores it`, reinstall);
    }
    const stale = Object.entries(programFiles()).find(([name, content]) => {
      const path = join(scope.programFolder, name);
      return !existsSync(path) || !readFileSync(path).equals(Buffer.from(content));
    });
    // A hook file that differs from ours could be anyone's code, so it gets no trial call.
    if (stale) {
      return failed(
        `${join(scope.programFolder, stale[0])} is missing, changed or from another version`,
        reinstall,
      );
    }
    const others = file.events.filter((event) => !HOOK_EVENTS.some((ours) => ours === event));
    const caution =
      others.length > 0
        ? `; if Cursor does not know one of ${others.join(", ")}, it ignores the whole file`
        : "";
    return { name: "entries", state: "ok", found: `${file.path}${caution}` };
  } catch (error) {
    return failed(messageOf(error));
  }
}

/** Calls a hook as the editor would, but with a throwaway home so that no real state changes. */
function trialCall(scope: Scope, event: HookEvent, home: string, reinstall: string): Check {
  const input = JSON.stringify({
    conversation_id: "trial",
    hook_event_name: event,
    prompt: "/proffer",
    workspace_roots: [projectRoot()],
  });
  const env = {
    PATH: host.path,
    SystemRoot: host.variables.SystemRoot,
    HOME: home,
    USERPROFILE: home,
  };
  const shell = process.platform === "win32" ? "powershell.exe" : true;
  const { status, stdout, stderr } = spawnSync(scope.commandFor(event), {
    shell,
    cwd: scope.cwd,
    env,
    input,
    encoding: "utf8",
    timeout: TRIAL_MILLISECONDS,
  });
  if (status === 0 && stdout.includes('"additional_context":')) {
    return { name: event, state: "ok", found: "answers a trial call" };
  }
  return {
    name: event,
    state: "fail",
    found: `a trial call ended with ${status} and no answer. ${causeLine(stderr ?? "")}`,
    fix: reinstall,
  };
}

/** The causes of missing guidance, in the order in which they are worth ruling out. */
export async function diagnoseHooks(scope: Scope): Promise<Check[]> {
  const state = new HookState(homedir());
  const reinstall = `Run \`proffer hooks install${scope.isProject ? " --project" : ""}\`, then start a new conversation.`;
  const rule = ruleCheck();
  const entries = entriesCheck(scope, reinstall);
  const trials = await withScratch(async (home) => {
    writeWithFolders(join(new HookState(home).folder, "node"), `${notedNode(state) ?? ""}\n`);
    return entries.state === "ok"
      ? HOOK_EVENTS.map((event) => trialCall(scope, event, home, reinstall))
      : [];
  });
  const level =
    rule.state === "ok"
      ? `new conversations start at ${state.defaultLevel()}`
      : "fixed by the rule file";
  const question =
    'only the model can prove it. In a new conversation ask: "Quote the line that starts with Proffer guidance level."';
  return [
    rule,
    nodeCheck(state, reinstall),
    entries,
    ...trials,
    { name: "level", state: "ok", found: level },
    { name: "delivery", state: "ok", found: question },
  ];
}
