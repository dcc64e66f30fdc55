import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { namesIn } from "../base/files.ts";
import { FOLDERS } from "./folder.ts";
import { flawsIn, readDocument } from "./front-matter.ts";

/**
 * A standing test case. One with `run:` in its front matter is run; the rest are for the agent to
 * judge.
 */
export interface StandingTestCase {
  name: string;
  command: string | undefined;
  text: string;
}

export function readTestCases(dir: string): StandingTestCase[] {
  const folder = join(dir, FOLDERS.testCases);
  return namesIn(folder)
    .filter((file) => /\.md$/i.test(file) && !/^readme\.md$/i.test(file))
    .sort()
    .map((file, at) => {
      const document = readDocument(join(folder, file));
      const { fields, body } = document;
      const [flaw] = flawsIn(document, ["run"], { command: "run" });
      if (flaw) {
        throw new UserError(`The test case ${file} would not be run: ${flaw}.`, "Correct it.");
      }
      return {
        name: `case-${at + 1}-${file.slice(0, -".md".length).replace(/[^\w-]+/g, "_")}`,
        command: fields.get("run") || undefined,
        text: body,
      };
    });
}
