import { execFileSync } from "node:child_process";
import { expect, test } from "@jest/globals";
import { judge } from "../support/judging.ts";
import { agentOutput } from "../support/outputs.ts";
import fc from "fast-check";

const peer = process.env.PROFFER_PEER_COLLECTOR;

// Its `read_result` judges the bytes, and the answer is then written as UTF-8, which can still
// fail.
const DRIVER = `
import json, runpy, sys
read_result = runpy.run_path(sys.argv[1])["read_result"]
def verdict(case):
    try:
        return read_result(bytes.fromhex(case["hex"]), case["format"]).encode().hex()
    except (ValueError, RecursionError):
        return None
json.dump([verdict(case) for case in json.load(sys.stdin)], sys.stdout)`;

(peer ? test : test.skip)(
  "on 10,000 generated outputs, every difference from collect.py is one that the docs name",
  () => {
    const cases = fc.sample(agentOutput, { seed: 10, numRuns: 10_000 });
    const input = JSON.stringify(
      cases.map(({ format, bytes }) => ({ format, hex: bytes.toString("hex") })),
    );
    const theirs: (string | null)[] = JSON.parse(
      execFileSync("python3", ["-B", "-c", DRIVER, peer!], { input, encoding: "utf8" }),
    );

    const tally: Record<string, number> = {};
    for (const [at, { format, bytes }] of cases.entries()) {
      const { answer, problem = "" } = judge(bytes, { format });
      const ours = answer === undefined ? null : Buffer.from(answer).toString("hex");
      let kind = `unexplained: ${bytes.toString()}`;
      if (ours === theirs[at]) {
        kind = ours === null ? "both reject" : "both accept, with the same answer";
      } else if (problem.includes("overflows to Infinity")) {
        kind = "only we reject a number that overflows";
      } else if (problem.includes("blank") && theirs[at]?.includes("efbbbf")) {
        kind = "only we call an answer of byte order marks blank";
      }
      tally[kind] = (tally[kind] ?? 0) + 1;
    }
    process.stderr.write(`${JSON.stringify(tally)}\n`);
    expect(Object.keys(tally).filter((kind) => kind.startsWith("unexplained"))).toEqual([]);
    expect(
      Math.min(tally["both reject"], tally["both accept, with the same answer"]),
    ).toBeGreaterThan(1000);
  },
);
