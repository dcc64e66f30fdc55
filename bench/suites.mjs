// Projects for the rows that grow with the number of tests, or of rounds.
import { kept, repositoryOf, resultLine, write } from "./inputs.mjs";

const settingValue = (value) =>
  resultLine(`\`\`\`diff\n--- a/value\n+++ b/value\n@@ -1 +1 @@\n-wrong\n+${value}\n\`\`\``);

/** The suite only prints TAP, so the time is Proffer's. A tenth of it fails at first. */
export function largeSuite(tests) {
  const suite = (isMended) =>
    Array.from({ length: tests }, (_, at) => {
      const passes = isMended || at % 10 !== 0;
      return `${passes ? "ok" : "not ok"} ${at + 1} - part ${at % 50} handles case ${at}\n`;
    });
  const report = (isMended) => `TAP version 13\n${suite(isMended).join("")}1..${tests}\n`;
  const repo = repositoryOf({
    value: "wrong\n",
    "wrong.tap": report(false),
    "right.tap": report(true),
  });
  const test = 'cat "$(cat value).tap"; grep -q right value';
  return { repo, test, output: write(kept(), settingValue("right")) };
}

/** An agent whose every patch is new and mends nothing, so that all rounds are played. */
export function endlessRounds() {
  const repo = repositoryOf({ value: "wrong\n" });
  const template = write(kept(), settingValue("NUMBER"));
  const agent = ["sh", "-c", 'sed "s/NUMBER/$(date +%N)/" "$0"', template, "{prompt-file}"];
  return { repo, test: "grep -q right value", agent };
}
