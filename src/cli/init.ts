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
    "Writes .github/workflows/proffer.yml, which reviews pull requests, answers /proffer comments and runs a prompt by hand. It finds the project's toolchain, setup and tests. It never overwrites.",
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
    const { path, secret, project, hasTests } = initWorkflow(
      request,
      args.flags.uses ?? PLACEHOLDER_ACTION,
    );
    print(`Wrote ${path}\n`);
    if (project) {
      print(`${describeCommands(project)}\n`);
    }
    const left = [
      !args.flags.uses &&
        `In that file, replace ${PLACEHOLDER_ACTION} with the repository and commit where you host Proffer.`,
      !hasTests &&
        "No test command was found. Add `test` to the agent's step, or its patches stay untested.",
      secret && `Add your key as a repository secret: gh secret set ${secret}`,
      "Commit the file to your default branch. Then open a pull request, or comment /proffer on an issue.",
    ].filter(Boolean);
    print(`\nWhat is left to do:\n${left.map((step, at) => `  ${at + 1}. ${step}\n`).join("")}`);
    return 0;
  },
};
