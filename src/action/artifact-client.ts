import type { ArtifactClient } from "@actions/artifact";

/** The client is most of the bundle, so it is loaded only when needed, or while the agent works. */
export async function artifactClient(): Promise<ArtifactClient> {
  return (await import("@actions/artifact")).default;
}
