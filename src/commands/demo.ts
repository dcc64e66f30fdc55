import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";
import { createSyntheticRepository, SYNTHETIC_TEST_COMMAND } from "../demo/synthetic.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { RawInputs } from "../options/request.ts";
import type { ProgressOutput } from "../report/progress.ts";
import type { RunStart } from "../run/context.ts";
import { run } from "../run/run.ts";
import { possibleIsolation } from "../sandbox/isolation.ts";
import { readBoard, type Board } from "../team/board.ts";
import { newTask } from "../team/new-task.ts";
import { scaffoldTeam } from "../team/scaffold.ts";
import { decide } from "./decide.ts";
import { patrol } from "./patrol.ts";
import { archiveTasks } from "./tasks.ts";

type DemoStart = Pick<RunStart, "request" | "problems" | "out" | "signal">;

const SILENT: ProgressOutput = { line: () => {} };

/**
 * Every patch here is Proffer's own text, so the demo may run it where confinement is not to be
 * had.
 */
export async function demoDefaults(simulatorCase: string | undefined): Promise<RawInputs> {
  const canConfine = (await possibleIsolation("auto")).kind === "confined";
  const runsUntilDeadline = parseChoice(simulatorCase ?? "", ["timeout"]);
  return {
    agent: "simulator",
    seconds: runsUntilDeadline ? "2" : "60",
    confine: canConfine ? "auto" : "off",
  };
}

/** A run of the simulator on the synthetic repository, and the verification of its patch. */
export function demo(start: DemoStart): Promise<Evidence> {
  const { request } = start;
  const checks = { ...request.checks, test: "auto" };
  const limits = {
    ...request.limits,
    rounds: request.agent.simulatorCase === "second-try" ? 2 : 1,
  };
  return run({ ...start, request: { ...request, checks, limits }, progress: SILENT });
}

/**
 * One request through PM, DEV, a person's accept, OPS, QA and the archive. `tell` narrates each
 * step.
 */
export async function teamDemo(
  { out, signal, request: given }: DemoStart,
  tell: (text: string, board: Board) => void,
): Promise<boolean> {
  if (existsSync(out)) {
    throw new UserError(`The output folder ${out} already exists.`, "Name a new one.");
  }
  const repo = join(out, "repo");
  const dir = join(repo, "docs/agents");
  mkdirSync(out, { recursive: true });
  await createSyntheticRepository(repo);
  scaffoldTeam(dir, {
    check: SYNTHETIC_TEST_COMMAND,
    deploy: "echo 'Simulated deploy of:' && git log -1 --format=%H",
    health: "grep -c key tags.js",
  });
  const request = { ...given, source: { ...given.source, repo }, team: { ...given.team, dir } };
  const start = { request, out: join(out, "evidence"), signal, progress: SILENT, watch: false };
  const work = async (): Promise<Board> => (await patrol(start)).board;

  const title = "Tags that differ only in letter case show up twice";
  await newTask(dir, {
    from: "ADMIN",
    to: "PM",
    title,
    body: "Please have the tag normaliser keep the contract in README.md.",
  });
  const planned = await work();
  tell(
    "A person asks PM. PM plans, DEV proposes a patch that passes the tests, and OPS waits for a decision:",
    planned,
  );
  const folder = planned.entries
    .find((entry) => entry.role?.kind === "code" && entry.succeeded)
    ?.report?.fields.get("evidence");
  if (!folder) {
    return false;
  }

  await decide({
    folder,
    decision: "accept",
    reason: "Simulated: the demo plays the person.",
    by: "demo (simulated)",
    unverified: false,
  });
  tell(
    "The demo plays the person and accepts. OPS deploys, QA tests the patched commit, and PM sums up:",
    await work(),
  );
  const { moved, kept } = await archiveTasks(request, []);
  tell(`${moved.length} files go to ${join(dir, "log")}:`, readBoard(dir));
  return kept.length === 0;
}
