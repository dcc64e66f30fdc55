import { initWorkflow, PLACEHOLDER_ACTION } from "../commands/init.ts";
import { scaffoldTeam } from "../team/scaffold.ts";
import { describeCommands } from "../verify/project/index.ts";
import { isOn } from "./arguments.ts";
import { flagsFor, requestFrom } from "./flags.ts";
import { print } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "init [--agent AGENT] [--test COMMAND] [--uses OWNER/REPO@REF] | init --team",
  about:
    "Writes .github/workflows/proffer.yml, with jobs that verify and publish if a test command is given or follows from the project's manifest. It never overwrites.",
  flags: {
    ...flagsFor(["agent", "model", "test", "setup"]),
    uses: { value: "ACTION", about: "Where this Action is hosted, as owner/repo@ref." },
    team: { about: "Create the team's folders and role files instead." },
    ...flagsFor(["dir"]),
  },
  run(args) {
    const request = requestFrom(args);
    if (isOn(args.flags.team)) {
      const created = scaffoldTeam(request.team.dir, {
        agent: args.flags.agent,
        model: request.agent.model,
        check: request.checks.test,
        setup: request.checks.setup,
      });
      print(
        created.length > 0
          ? created.map((path) => `Wrote ${path}\n`).join("")
          : `${request.team.dir} is complete already.\n`,
      );
      print(
        "Next: proffer tasks new 'what you want', then proffer patrol with the agent's flags, such as --agent claude\n",
      );
      return 0;
    }
    const { path, secret, project } = initWorkflow(request, args.flags.uses ?? PLACEHOLDER_ACTION);
    print(`Wrote ${path}\n`);
    if (project) {
      print(`${describeCommands(project)}\n`);
    }
    if (secret) {
      print(`Add your key as the repository secret ${secret}:\n  gh secret set ${secret}\n`);
    }
    if (!args.flags.uses) {
      print(
        `In that file, replace ${PLACEHOLDER_ACTION} with the repository and commit where you host Proffer.\n`,
      );
    }
    return 0;
  },
};
