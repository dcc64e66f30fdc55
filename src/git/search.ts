import { gitNow } from "./git.ts";

/** Returns a search for texts, each of one line, in the files of some commits. */
export function searchIn(
  gitFolder: string,
  commits: readonly string[],
): (texts: readonly string[]) => string[] {
  return (texts) => {
    const options = ["--text", "-h", "--only-matching", "--fixed-strings", "--no-color", "-f", "-"];
    const place = ["-c", "core.fsmonitor=false", `--git-dir=${gitFolder}`];
    const found = gitNow([...place, "grep", ...options, ...commits], `${texts.join("\n")}\n`);
    return texts.filter((text) => found.includes(text));
  };
}
