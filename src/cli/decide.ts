import { decide } from "../commands/decide.ts";
import { locateRun } from "../evidence/locate.ts";
import { nextStep } from "../report/next-step.ts";
import { chosen, isOn, required } from "./arguments.ts";
import { hintForTerminal } from "./command-hint.ts";
import { JSON_FLAG } from "./flags.ts";
import { printJson } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "decide RUN accept|reject|redo --reason TEXT",
  about:
    "Records your decision in the evidence, and prints the command for the next step. It applies nothing.",
  takes: 2,
  flags: {
    reason: { value: "TEXT", about: "Why. For redo, the new run is told." },
    unverified: { about: "Accept although no verification has passed. This is recorded." },
    by: { value: "NAME", about: "Who decides. Default: git's user.name." },
    ...JSON_FLAG,
  },
  async run({ flags, words }) {
    const run = required(words[0], "RUN");
    const decision = chosen(words[1], "decision", ["accept", "reject", "redo"]);
    const request = {
      decision,
      reason: required(flags.reason, "--reason"),
      by: flags.by,
      unverified: isOn(flags.unverified),
    };
    const evidence = await decide({ ...request, folder: await locateRun(run) });
    if (isOn(flags.json)) {
      printJson({
        ...evidence.decision,
        next: nextStep(evidence, hintForTerminal(evidence.folder)).commands,
      });
    } else {
      showRun(evidence, ["next"]);
    }
    return 0;
  },
};
