import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { verify, verifyExitCode } from "../commands/verify.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import { holdsRun, isVerification, verifiedName } from "../github/artifact-names.ts";
import { describeRun, testResultsOf } from "../report/test-results.ts";
import { confinementSetUp } from "./confinement.ts";
import { download, listArtifacts } from "./download.ts";
import { annotate, log, withCommandsStopped } from "./log.ts";
import { outputsOf, setOutputs } from "./outputs.ts";
import {
  comment,
  finishStep,
  newEvidenceFolder,
  summarise,
  type ActionStep,
  type Mode,
} from "./step.ts";
import { urlOf, type Uploaded } from "./upload.ts";

/**
 * Fetches the artifact that `artifact-name` names, or with `preferVerified` the newest verification
 * of it.
 */
async function fetchRun(
  { request, signal }: ActionStep,
  preferVerified: boolean,
): Promise<{ folder: string; artifact: Uploaded }> {
  const wanted = request.artifact.name;
  if (!wanted) {
    throw new UserError(
      `\`mode: ${request.action.mode}\` needs \`artifact-name\`.`,
      "Pass the output of that name from the job that ran the agent.",
    );
  }
  const artifacts = await listArtifacts(signal);
  const found =
    (preferVerified
      ? artifacts.find(({ name }) => isVerification(name) && holdsRun(name, wanted))
      : undefined) ?? artifacts.find(({ name }) => name === wanted);
  if (!found) {
    throw new UserError(
      `This workflow run has no artifact ${wanted}.`,
      "Check `artifact-name`, and that this job `needs` the one that ran the agent.",
      "download_failed",
    );
  }
  const folder = newEvidenceFolder();
  await download(found, folder, signal);
  return { folder, artifact: { name: found.name, id: found.id, url: urlOf(found.id) } };
}

export const verifyMode: Mode = async (step) => {
  const { request, signal } = step;
  const { folder, artifact } = await fetchRun(step, false);
  const evidence = await withCommandsStopped(() =>
    verify({
      folder,
      request,
      fetch: { token: request.github.token, server: host.workflow.server },
      signal,
      showPatch: (patch) => log.line(patch),
      showCommands: (sentence) => log.line(sentence),
      setUpConfinement: confinementSetUp(step),
      onRun: (run) => log.line(describeRun(run)),
    }),
  );
  const code = verifyExitCode(evidence.verification);
  const result = testResultsOf(evidence.verification).sentence;
  if (code === 0) {
    log.line(result);
  } else {
    annotate("error", `${code} ${evidence.verification.result}: ${result}`, {
      title: `Proffer exit ${code}`,
    });
  }
  return finishStep(evidence, verifiedName(artifact.name), code, step);
};

/** The run's own job has shown its verdict already, so this step is green whatever that was. */
export const publishMode: Mode = async (step) => {
  const { folder, artifact } = await fetchRun(step, true);
  const evidence = readIntactEvidence(folder);
  setOutputs({
    ...outputsOf(evidence),
    "artifact-name": artifact.name,
    "artifact-id": artifact.id,
    "artifact-url": artifact.url,
  });
  await summarise(evidence, artifact, await comment(evidence, artifact, step));
  return 0;
};
