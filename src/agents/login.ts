import { constants, lstatSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { isFolder, mayAccess, realPath, writeAtomically } from "../base/files.ts";
import type { Vendor } from "./adapter.ts";

export interface Login {
  /** The user's real files, which a confinement has to show. */
  files: string[];
  /** Without one there is at most a keychain, and nobody can tell whether that holds a login. */
  hasFile: boolean;
  secrets: string[];
  /**
   * Links the files into a private HOME. The returned function keeps a token that the agent
   * renewed.
   */
  linkInto(home: string): () => void;
}

function tokensIn(file: string): string[] {
  const matches = readFileSync(file, "utf8").matchAll(
    /(?:token|key|secret)"\s*:\s*"([^"]{16,})"/gi,
  );
  return [...matches].map((match) => match[1]!);
}

/**
 * Only the login itself is lent. The user's settings, hooks and MCP servers stay out of the run.
 */
export function findLogin(loginFiles: readonly string[]): Login {
  const found = loginFiles
    .filter((path) => mayAccess(join(homedir(), path), constants.R_OK))
    .map((path) => ({ path, real: realPath(join(homedir(), path)) }));
  const plainFiles = found.filter(({ real }) => !isFolder(real));
  return {
    files: found.map(({ real }) => real),
    hasFile: plainFiles.length > 0,
    secrets: plainFiles.flatMap(({ real }) => tokensIn(real)),
    linkInto(home) {
      for (const { path, real } of found) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        symlinkSync(real, join(home, path));
      }
      return () => {
        // An agent that saves by renaming replaces the link, and the old token may no longer be
        // valid.
        for (const { path, real } of plainFiles) {
          const lent = join(home, path);
          if (realPath(lent) === lent && lstatSync(lent, { throwIfNoEntry: false })?.isFile()) {
            writeAtomically(real, readFileSync(lent), 0o600);
          }
        }
      };
    },
  };
}

export function loginAdvice({ howToLogIn }: Vendor): string {
  return howToLogIn ?? "Log in with the agent's own command";
}
