export const LEVELS = ["off", "lite", "full", "ultra"] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = "full";
/** While this file exists it is the guidance, and the levels stand back. */
export const RULE_FILE = ".cursor/rules/proffer.mdc";

const SMALLEST_CHANGE = [
  "A person will read every line that you change, so change as few as solve the problem.",
  "Read the code involved before you write any, and fix a fault at its cause.",
  "Look for something that already does the job, in this repository, the standard library or a dependency in use, before you add code.",
  "Leave out options, abstractions, files and clean-ups that the task does not need.",
];

const RULES: Record<Exclude<Level, "off">, string[]> = {
  lite: [
    "Do the task as it was asked.",
    "If a clearly smaller change would reach the same end, say so in a sentence.",
  ],
  full: SMALLEST_CHANGE,
  ultra: [
    ...SMALLEST_CHANGE,
    "See first whether deleting code, or changing nothing, solves it.",
    "Name any requirement that costs more than it seems to be worth, and explain yourself in a few lines at most.",
  ],
};

const NEVER_TRIMMED =
  "Never save lines on validation, security, data safety, accessibility, readability or anything that the user asked for. " +
  "Where the project's own rules differ from these, the project's rules win.";

/** The text for a level, under a first line that names it. `off` has none. */
export function guidanceText(level: Level): string | undefined {
  if (level === "off") {
    return undefined;
  }
  return [
    `Proffer guidance level: ${level}`,
    ...RULES[level].map((rule) => `- ${rule}`),
    NEVER_TRIMMED,
  ].join("\n");
}
