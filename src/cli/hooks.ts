import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";
import { diagnoseHooks } from "../hooks/diagnose.ts";
import { installHooks, Scope, uninstallHooks, writeRuleFile } from "../hooks/install.ts";
import { HookState } from "../hooks/state.ts";
import { DEFAULT_LEVEL, LEVELS } from "../policy/guidance.ts";
import { chosen, isOn, type Verb } from "./arguments.ts";
import { print, printChecks } from "./output.ts";

export const command: Verb = {
  usage: "hooks install|uninstall|status [--project] | hooks rule [--level LEVEL]",
  about:
    "Manages the Cursor editor hooks that deliver a guidance level. `rule` writes the file that fixes one level for a project instead.",
  takes: 1,
  flags: {
    project: { about: "Use this project's .cursor/hooks.json, not your own." },
    level: {
      value: "LEVEL",
      about: `For rule, its level; for install, your starting level. Default: ${DEFAULT_LEVEL}.`,
    },
    json: { about: "For status: print the checks as JSON." },
  },
  async run({ flags, words }) {
    const action = chosen(words[0], "action", ["install", "uninstall", "status", "rule"]);
    const level = parseChoice(flags.level ?? DEFAULT_LEVEL, LEVELS);
    if (!level)
      throw new UserError(`There is no level ${JSON.stringify(flags.level)}.`, `Use one of ${LEVELS.join(", ")}.`);
    const scope = new Scope(isOn(flags.project));
    if (action === "status") {
      const onlyInProject = !existsSync(scope.programFolder) && existsSync(new Scope(true).programFolder);
      return printChecks(await diagnoseHooks(onlyInProject ? new Scope(true) : scope), isOn(flags.json), 1);
    }
    if (action === "uninstall")
      print(
        uninstallHooks(scope)
          ? `Removed Proffer's hooks from ${scope.hooksPath}\n`
          : `${scope.hooksPath} has no hooks of Proffer's.\n`,
      );
    else if (action === "rule")
      print(
        `Wrote ${writeRuleFile(level)}\nCommit it. While it exists, it is the guidance in the editor and in runs.\n`,
      );
    else {
      installHooks(scope);
      if (flags.level) new HookState(homedir()).saveDefault(level);
      print(
        `Registered the hooks in ${scope.hooksPath}\nStart a new conversation. /proffer shows the level, and /proffer ${LEVELS.join("|")} switches it.\n`,
      );
    }
    return 0;
  },
};
