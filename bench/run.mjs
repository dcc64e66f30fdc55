// npm run bench -- [--peer path/to/collect.py] [--python /usr/bin/python3] [--only PATTERN]
// [--no-large]
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { CASES, closers, hugeStream, NODE } from "./cases.mjs";
import { endRound, ROOT, SEED } from "./inputs.mjs";
import { interleave, median, medianRatio, peakMemory } from "./measure.mjs";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    python: { type: "string", default: "/usr/bin/python3" },
    only: { type: "string", default: "" },
    "no-large": { type: "boolean" },
  },
});
const wanted = (name) => new RegExp(values.only).test(name);
const times = (ratio) => `${ratio.toFixed(2)}x`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, seed ${SEED}\n`);
  row("Work", "ms", "Of `node -e 0`", "Of the peer", "Ten times the input");
  row("---", "---:", "---:", "---:", "---:");
  for (const [name, work] of Object.entries(CASES).filter(([title]) => wanted(title))) {
    const theirs = work.peer && values.peer ? [() => work.peer(values.python, values.peer)] : [];
    const usual = await work.ours(1);
    const [node, own, other] = await interleave(
      [NODE, usual, ...theirs],
      work.rounds ?? 7,
      endRound,
    );
    const larger = values["no-large"] ? undefined : await work.ours(10);
    const [small, large] = larger ? await interleave([usual, larger], 3, endRound) : [];
    row(
      name,
      median(own).toFixed(0),
      times(medianRatio(own, node)),
      other ? times(medianRatio(own, other)) : "",
      large ? times(medianRatio(large, small)) : "",
    );
  }
  if (wanted("memory")) {
    console.log(
      `\nPeak memory of collect on a stream of 640 MiB: ${(await peakMemory(hugeStream())).toFixed(0)} MiB`,
    );
  }
} finally {
  for (const close of closers) {
    await close();
  }
  rmSync(ROOT, { recursive: true, force: true });
}
