import { doctor } from "../commands/doctor.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { parseOptions } from "../options/inputs.ts";
import { isOn, type Verb } from "./arguments.ts";
import { flagsFor, inputsFrom, JSON_FLAG } from "./option-flags.ts";
import { printChecks } from "./output.ts";

export const command: Verb = {
  usage: "doctor [--agent AGENT] [flags]",
  about:
    "Checks git, the agent, its key, its sandbox and confinement, without calling a model. Exits with 24 if a run could not start.",
  flags: { ...flagsFor(["agent", "repo", "ref", "sandbox", "confine", "login"]), ...JSON_FLAG },
  run: async (args) =>
    printChecks(await doctor(parseOptions(inputsFrom(args))), isOn(args.flags.json), EXIT_CODES.launch_error),
};
