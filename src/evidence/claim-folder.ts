import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, messageOf, UserError } from "../base/errors.ts";
import { isInside, realPath } from "../base/files.ts";

/** Creates the folder for a run's evidence. It has to be new, and outside the repository. */
export function claimFolder(folder: string, repository: string | undefined): void {
  if (repository && isInside(folder, realPath(repository))) {
    throw new UserError(
      `The output folder ${folder} lies inside the repository.`,
      "Name a new folder outside it.",
    );
  }
  try {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) === "EEXIST") {
      throw new UserError(
        `The output folder ${folder} already exists.`,
        "Name a new one: evidence is never overwritten.",
      );
    }
    throw new UserError(
      `The output folder cannot be created (${messageOf(error)}).`,
      "Name a place that you can write to.",
    );
  }
}
