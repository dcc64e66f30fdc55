// npm run bench -- [--only PATTERN] [--no-large] [--against COMMIT] [--peer COMMAND]
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CASES, closers, DIST, hugeStream, NODE } from "./cases.mjs";
import { measureGate } from "./gate.mjs";
import { endRound, git, kept, ROOT, SEED } from "./inputs.mjs";
import { interleave, median, medianRatio, peakMemory } from "./measure.mjs";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    against: { type: "string" },
    only: { type: "string", default: "" },
    "no-large": { type: "boolean" },
  },
});
const wanted = (name) => new RegExp(values.only).test(name);
const times = (ratio) => `${ratio.toFixed(2)}x`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Unpacks the dist/ of another commit of this repository. */
function distOf(commit) {
  const folder = kept();
  mkdirSync(folder);
  git(join(DIST, ".."), "archive", "--output", join(folder, "dist.tar"), commit, "dist");
  execFileSync("tar", ["-xf", "dist.tar"], { cwd: folder });
  return join(folder, "dist");
}

/** The same work as `make`, done by another build. */
function withDist(dist, make) {
  return async () => {
    const command = await make();
    return { ...command, argv: command.argv.map((word) => word.replace(DIST, dist)) };
  };
}

async function compare(dist, cases) {
  row("Work", "ms", `ms at ${values.against}`, "Difference", "Ratio");
  row("---", "---:", "---:", "---:", "---:");
  for (const [name, work] of cases) {
    const usual = await work.ours(1);
    const [own, old] = await interleave([usual, withDist(dist, usual)], work.rounds ?? 7, endRound);
    const difference = median(own.map((taken, round) => taken - old[round]));
    const figures = [median(own), median(old), difference].map((figure) => figure.toFixed(0));
    row(name, ...figures, times(medianRatio(own, old)));
  }
}

function floorAgainst(floor, other) {
  return floor ? ` (the floor: ${times(medianRatio(floor, other))})` : "";
}

async function measure(cases) {
  row("Work", "ms", "Of `node -e 0`", "Of the floor", "Of the other way", "Ten times the input");
  row("---", "---:", "---:", "---:", "---:", "---:");
  for (const [name, work] of cases) {
    const withPeer = work.peer && values.peer && (() => work.peer(...values.peer.split(" ")));
    const usual = await work.ours(1);
    const makers = [NODE, usual, work.floor, work.byHand ?? withPeer];
    const present = makers.filter(Boolean);
    const taken = await interleave(present, work.rounds ?? 7, endRound);
    const [node, own, floor, other] = makers.map((make) => taken[present.indexOf(make)]);
    const larger = values["no-large"] ? undefined : await work.ours(10);
    const [small, large] = larger ? await interleave([usual, larger], 3, endRound) : [];
    row(
      name,
      median(own).toFixed(0),
      times(medianRatio(own, node)),
      floor ? times(medianRatio(own, floor)) : "",
      other ? times(medianRatio(own, other)) + floorAgainst(floor, other) : "",
      large ? times(medianRatio(large, small)) : "",
    );
  }
  if (wanted("gate")) {
    console.log();
    row("Work", "ms with the gate", "ms without", "Added");
    row("---", "---:", "---:", "---:");
    for (const [name, gated, direct] of await measureGate()) {
      row(name, ...[gated, direct, gated - direct].map((figure) => figure.toFixed(1)));
    }
  }
  if (wanted("memory")) {
    console.log(
      `\nPeak memory of collect on a stream of 640 MiB: ${(await peakMemory(hugeStream())).toFixed(0)} MiB`,
    );
  }
}

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, seed ${SEED}\n`);
  const cases = Object.entries(CASES).filter(([title]) => wanted(title));
  await (values.against ? compare(distOf(values.against), cases) : measure(cases));
} finally {
  for (const close of closers) {
    await close();
  }
  rmSync(ROOT, { recursive: true, force: true });
}
