import { doctor } from "../commands/doctor.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { isOn } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { printChecks } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "doctor [--agent AGENT] [flags]",
  about:
    "Checks git, the agent, its key, its sandbox and confinement, without calling a model. Exits with 24 if a run could not start.",
  flags: {
    ...flagsFor(["agent", "repo", "ref", "env", "network", "sandbox", "confine", "login"]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const checks = await doctor(requestFrom(args), signal);
    return printChecks(checks, isOn(args.flags.json), EXIT_CODES.launch_error);
  },
};
