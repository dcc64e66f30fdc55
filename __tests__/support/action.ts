import { join } from "node:path";
import { startArtifactService } from "./artifact-service.mjs";
import { atEnd, newFolder, PROJECT, read, writeFiles } from "./files.ts";
import { start, type Launch } from "./programs.ts";

export async function artifactService(options = {}) {
  const service = await startArtifactService(options);
  atEnd(service.close);
  return service;
}

/** Reads one of the runner's command files as the runner does: the last value of a name counts. */
function readCommandFile(path: string): Record<string, string> {
  return Object.fromEntries(
    [...read(path).matchAll(/^(.+)<<(ghadelimiter_.+)\n([\s\S]*?)\n\2\n/gm)].map(
      ([, name, , value]) => [name, value],
    ),
  );
}

export interface StepLaunch extends Launch {
  service: { env: Record<string, string> };
  event?: { name: string; payload: object };
  /** Another Node to start the Action with. */
  node?: string;
}

/** Starts the built Action with the variables and files that a runner gives a step. */
export function startAction(
  inputs: Record<string, string | number | boolean>,
  { service, event, cwd = newFolder(), env, node = process.execPath }: StepLaunch,
) {
  const temp = newFolder();
  const files = writeFiles(join(temp, "_runner_file_commands"), {
    output: "",
    state: "",
    summary: "",
    env: "",
    event: JSON.stringify(event?.payload ?? {}),
  });
  const runner = {
    GITHUB_ACTIONS: "true",
    GITHUB_OUTPUT: join(files, "output"),
    GITHUB_STATE: join(files, "state"),
    GITHUB_STEP_SUMMARY: join(files, "summary"),
    GITHUB_ENV: join(files, "env"),
    GITHUB_EVENT_NAME: event?.name ?? "workflow_dispatch",
    GITHUB_EVENT_PATH: join(files, "event"),
    GITHUB_WORKSPACE: cwd,
    GITHUB_REPOSITORY: "acme/widgets",
    GITHUB_WORKFLOW: "Review",
    GITHUB_JOB: "review",
    GITHUB_RUN_ID: "100",
    GITHUB_RUN_ATTEMPT: "1",
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: newFolder(),
    ...service.env,
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    ...env,
  };
  const { child, done } = start([node, join(PROJECT, "dist/action.js")], {
    cwd,
    env: runner,
  });
  const outputs = () => readCommandFile(runner.GITHUB_OUTPUT);
  const post = () => {
    const state = Object.entries(readCommandFile(runner.GITHUB_STATE)).map(([name, value]) => [
      `STATE_${name}`,
      value,
    ]);
    return start([process.execPath, join(PROJECT, "dist/post.js")], {
      cwd,
      env: { ...runner, ...Object.fromEntries(state) },
    }).done;
  };
  const finished = done.then((result) => ({
    ...result,
    outputs: outputs(),
    summary: read(runner.GITHUB_STEP_SUMMARY),
    temp,
    post,
  }));
  return { child, outputs, finished };
}

export function action(inputs: Record<string, string | number | boolean>, launch: StepLaunch) {
  return startAction(inputs, launch).finished;
}

/** The workflow commands that a runner would obey in a log, by its own rules. */
export function commandsIn(log: string) {
  const obeyed: string[] = [];
  let resume: string | undefined;
  for (const line of log.split(/\r\n?|\n/)) {
    if (resume) {
      resume = line.trim() === resume ? undefined : resume;
    } else if (line.startsWith("::stop-commands::")) {
      resume = `::${line.slice("::stop-commands::".length)}::`;
    } else if (/^\s*::|##\[/.test(line)) {
      obeyed.push(line);
    }
  }
  return obeyed.filter((line) => !/^::(?:debug|add-mask)::/.test(line));
}
