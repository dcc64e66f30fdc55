import type { ArtifactClient } from "@actions/artifact";

/** The client is most of the bundle, so only a step that needs it loads it. */
export async function artifactClient(): Promise<ArtifactClient> {
  return (await import("@actions/artifact")).default;
}
