import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";
import { hooksStatus, installHooksAt } from "../commands/hooks.ts";
import { Scope, uninstallHooks, writeRuleFile } from "../hooks/install.ts";
import { DEFAULT_LEVEL, LEVELS } from "../policy/guidance.ts";
import { chosen, isOn } from "./arguments.ts";
import { print, printChecks } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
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
    if (!level) {
      throw new UserError(
        `There is no level ${JSON.stringify(flags.level)}.`,
        `Use one of ${LEVELS.join(", ")}.`,
      );
    }
    const scope = new Scope(isOn(flags.project));
    if (action === "status") {
      return printChecks(await hooksStatus(scope), isOn(flags.json), 1);
    }

    if (action === "install") {
      installHooksAt(scope, flags.level ? level : undefined);
      print(`Registered the hooks in ${scope.hooksPath}\n`);
      print(
        `Start a new conversation. /proffer shows the level, and /proffer ${LEVELS.join("|")} switches it.\n`,
      );
    } else if (action === "rule") {
      print(`Wrote ${writeRuleFile(level)}\n`);
      print("Commit it. While it exists, it is the guidance in the editor and in runs.\n");
    } else if (uninstallHooks(scope)) {
      print(`Removed Proffer's hooks from ${scope.hooksPath}\n`);
    } else {
      print(`${scope.hooksPath} has no hooks of Proffer's.\n`);
    }
    return 0;
  },
};
