// A verification's artifact is named after its run's. A repeated upload adds a suffix to either.

const VERIFIED = /-verified(?:-[0-9a-f]{8})?$/;
const REPEATED = /-[0-9a-f]{8}$/;

export function verifiedName(run: string): string {
  return `${run}-verified`;
}

export function isVerification(name: string): boolean {
  return VERIFIED.test(name);
}

/** The name of the run's own artifact. */
export function runNameOf(name: string): string {
  return name.replace(VERIFIED, "");
}

/** Whether an artifact holds the run that asked for the name `wanted`, or its verification. */
export function holdsRun(name: string, wanted: string): boolean {
  const run = runNameOf(name);
  return run === wanted || run.replace(REPEATED, "") === wanted;
}
