import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";

export const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;

/** Runs one whole process in an empty environment, and returns its wall time in milliseconds. */
export function time({ argv, cwd, env, input, code = 0, onSpawn }) {
  return new Promise((resolve, reject) => {
    const from = performance.now();
    const child = spawn(argv[0], argv.slice(1), {
      cwd,
      env: { PATH, ...env },
      stdio: [input ? "pipe" : "ignore", "pipe", "pipe"],
    });
    let tail = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => (tail = chunk));
    }
    child.stdin?.end(input);
    onSpawn?.(child);
    child.on("error", reject).on("close", (got) => {
      if (got === code) {
        resolve(performance.now() - from);
      } else {
        reject(new Error(`${argv.join(" ")} ended with ${got}: ${tail.toString().slice(-2000)}`));
      }
    });
  });
}

/** The peak resident memory of the process itself, in MiB, as Linux counts it. */
export async function peakMemory(command) {
  let peak = 0;
  let timer;
  const look = (pid) => {
    try {
      peak = Math.max(
        peak,
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0),
      );
    } catch {
      // It has just ended.
    }
  };
  await time({ ...command, onSpawn: ({ pid }) => (timer = setInterval(look, 5, pid)) }).finally(
    () => clearInterval(timer),
  );
  return peak / 1024;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Takes turns between the commands, so that a machine that drifts slows all of them alike. One
 * round warms up.
 */
export async function interleave(makers, rounds, afterRound) {
  const times = makers.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, make] of makers.entries()) {
      const command = await make();
      const taken = (await time(command)) - (command.less ?? 0);
      if (round > 0) {
        times[at].push(taken);
      }
    }
    afterRound();
  }
  return times;
}

export function medianRatio(ours, theirs) {
  return median(ours.map((taken, round) => taken / theirs[round]));
}
