import picomatch from "picomatch";
import { unsafePath } from "../git/paths.ts";
import type { AgentFiles } from "./agent-files.ts";

export interface PathPolicy {
  /** Globs from the repository's root. One that starts with `!` forbids. None allows everything. */
  globs: readonly string[];
  subfolder: string;
  agentFiles: AgentFiles;
}

function globMatcher(globs: readonly string[]): (path: string) => boolean {
  // People write a folder as `src` or `src/`.
  const patterns = globs
    .map((glob) => glob.replace(/^\.?\//, "").replace(/\/$/, "") || "**")
    .flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, flags: "s", windows: false });
  return (path) => matches(path);
}

export function splitGlobs(globs: readonly string[]): { allowed: string[]; forbidden: string[] } {
  return {
    allowed: globs.filter((glob) => !glob.startsWith("!")),
    forbidden: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
  };
}

/** Returns a check that says why a patch may not touch a path, or nothing if it may. */
export function pathCheck({
  globs,
  subfolder,
  agentFiles,
}: PathPolicy): (path: string) => string | undefined {
  const { allowed: allowing, forbidden: forbidding } = splitGlobs(globs);
  const allowed = globMatcher(allowing);
  const namedOutright = globMatcher(
    allowing.filter((glob) => agentFiles.isProtected(glob.replace(/^\.?\//, ""))),
  );
  const forbidden = globMatcher(forbidding);
  return (path) => {
    const unsafe = unsafePath(path);
    if (unsafe) {
      return unsafe;
    }
    if (forbidden(path) || (allowing.length > 0 && !allowed(path))) {
      return "`paths` does not allow it";
    }
    if (agentFiles.isProtected(path) && !namedOutright(path)) {
      return "it is a workflow or agent configuration, which `paths` must name outright";
    }
    const outside = allowing.length === 0 && subfolder !== "" && !path.startsWith(`${subfolder}/`);
    return outside ? `it lies outside ${subfolder}/, which the run was narrowed to` : undefined;
  };
}
