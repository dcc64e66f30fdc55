import { basename } from "node:path";
import { isFolder } from "../base/files.ts";
import { decide } from "../commands/decide.ts";
import { findGitLayout } from "../git/layout.ts";
import { Source } from "../git/source.ts";
import { findRun } from "../github/find-run.ts";
import { accessFor } from "../github/run-address.ts";
import { INPUTS } from "../options/inputs.ts";
import { hintForFolder } from "../report/command-hint.ts";
import { nextStep } from "../report/next-step.ts";
import { chosen, isOn, required } from "./arguments.ts";
import { JSON_FLAG } from "./flags.ts";
import { printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

const TASK_NAME = /^(?:TASK-)?\d{8}-[\w-]+$|^TASK-.*\.md$/;

export const verb: Verb = {
  usage: "decide RUN accept|reject|redo --reason TEXT [--branch NAME]",
  about:
    "Records your decision in the evidence, and prints the command for the next step. It changes no working file.",
  takes: 2,
  flags: {
    reason: { value: "TEXT", about: "Why. For redo, the new run is told." },
    unverified: { about: "Accept although no verification has passed. This is recorded." },
    branch: { value: "NAME", about: "With accept, make the patch one commit on this new branch." },
    repo: { value: "DIR", about: "The clone that gets the branch. Default: this one." },
    dir: { value: "DIR", about: "The team's folder, where RUN is a task's id." },
    by: { value: "NAME", about: "Who decides. Default: git's user.name." },
    ...JSON_FLAG,
  },
  async run({ flags, words }, signal) {
    const run = required(words[0], "RUN");
    const decision = chosen(words[1], "decision", ["accept", "reject", "redo"]);
    const request = {
      decision,
      reason: required(flags.reason, "--reason"),
      by: flags.by,
      unverified: isOn(flags.unverified),
    };
    const { repo = ".", branch: name } = flags;
    const isTask = TASK_NAME.test(basename(run)) && !isFolder(run);
    const { dir = INPUTS.team.dir.preset } = flags;
    const tasks = isTask ? await import("../commands/tasks.ts") : undefined;
    const folder = tasks ? tasks.evidenceOfTask(dir, run) : await findRun(run, signal);
    if (folder === undefined) {
      chosen(decision, "decision on a deploy", ["accept"]);
      await tasks!.allowDeploy(dir, run, request.reason);
      tell("Allowed. The next patrol deploys the current state, once.");
      return 0;
    }
    const branch =
      name === undefined ? undefined : { name, repo, signal, access: await accessFor(run, signal) };
    const evidence = await decide({ ...request, folder, branch });
    const head =
      decision === "accept" && findGitLayout(repo)
        ? await new Source(repo, signal).find("HEAD")
        : undefined;
    const hint = {
      ...hintForFolder(evidence.folder),
      isAtCommit: head === evidence.status.source.commit,
    };
    if (isOn(flags.json)) {
      printJson({
        ...evidence.decision,
        next: [nextStep(evidence, hint)?.command ?? []].flat(),
      });
    } else {
      showRun(evidence, [], hint);
    }
    return 0;
  },
};
