import { UserError } from "../base/errors.ts";
import { decodeUserText, sha256 } from "../base/files.ts";
import { withLineFeeds } from "../base/text.ts";
import type { Status } from "../evidence/status-schema.ts";
import { guidanceText, RULE_FILE, type Level } from "../policy/guidance.ts";

const MAX_RULE_BYTES = 32_000;

/**
 * The guidance for a run. The repository's rule file, from the trusted commit, takes the place of
 * the level's text.
 */
export function chooseGuidance(
  level: Level,
  ruleFile: Buffer | undefined,
): { text: string | undefined; record: Status["guidance"] } {
  if (ruleFile && ruleFile.length > MAX_RULE_BYTES) {
    throw new UserError(
      `${RULE_FILE} is over the limit of ${MAX_RULE_BYTES} bytes.`,
      "Shorten it.",
    );
  }
  const text = ruleFile
    ? withLineFeeds(decodeUserText(ruleFile, `rule file ${RULE_FILE}`))
        .replace(/^\s*---[ \t]*\n(?:.*\n)*?---[ \t]*(?:\n|$)/, "")
        .trim()
    : guidanceText(level);
  return {
    text,
    record: { level, rule_file: ruleFile ? RULE_FILE : null, sha256: text ? sha256(text) : null },
  };
}
