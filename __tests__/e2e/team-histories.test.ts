// Seeded histories of a team and its person. PROFFER_TEST_HISTORIES sets how many.
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { git } from "../support/files.ts";
import { pause } from "../support/programs.ts";
import { editingTeam, patchesIn, tokenOf } from "../support/teams.ts";

const order = fc
  .tuple(
    fc.constantFrom("a", "b"),
    fc.constantFrom(2, 3, 10),
    fc.constantFrom("", "", "", "", "fault"),
  )
  .map((parts) => `ADD ${parts.join(" ")}`);
const step = fc.record({
  requests: fc.array(fc.array(order, { minLength: 1, maxLength: 2 }), {
    minLength: 1,
    maxLength: 2,
  }),
  killAfter: fc.option(fc.integer({ min: 100, max: 2500 }), { freq: 2 }),
  afterwards: fc.constantFrom("nothing", "nothing", "commit", "take back"),
});
const history = fc.record({
  steps: fc.array(step, { minLength: 1, maxLength: 2 }),
  /** Taken in turn, for each patch that comes up. */
  accepts: fc.array(fc.constantFrom(true, true, true, false), { minLength: 7, maxLength: 7 }),
});
const HISTORIES = fc.sample(history, {
  seed: 17,
  numRuns: Number(process.env.PROFFER_TEST_HISTORIES ?? 6),
});

test.concurrent.each(HISTORIES)(
  "history %# ends with exactly the accepted patches deployed",
  async ({ steps, accepts }) => {
    const { repo, ask, begin, patrol, decide, deploys, proffer } = await editingTeam();
    const decided = new Map<string, boolean>();
    const everAccepted = new Set<string>();
    const isAccepted = ({ id }: any) => decided.get(id);
    let needsDeploy = false;

    async function decideOnAll(tasks: any[]) {
      const open = patchesIn(tasks).filter(({ id }) => !decided.has(id));
      for (const patch of open.toReversed()) {
        const accept = accepts[decided.size % accepts.length];
        await decide(patch.id, accept ? "accept" : "reject");
        decided.set(patch.id, accept);
        if (accept) {
          everAccepted.add(tokenOf(patch));
        }
      }
      return open.length;
    }

    for (const [at, { requests, killAfter, afterwards }] of steps.entries()) {
      for (const orders of requests) {
        await ask(...orders);
      }
      await decideOnAll(await patrol());
      if (killAfter) {
        const { child, done } = begin();
        await Promise.race([pause(killAfter), done]);
        child.kill("SIGKILL");
        await done;
        // A deploy that was interrupted is reported with exit code 1, and left to the person.
        const { code, stderr } = await begin().done;
        expect(code === 0 || code === 1 || stderr).toBe(true);
        needsDeploy ||= code === 1;
      }
      const [latest] = patchesIn(await patrol())
        .filter(isAccepted)
        .toReversed();
      if (afterwards === "commit") {
        await proffer("tasks", "branch", `line-${at}`);
        git(repo, "merge", "--ff-only", `line-${at}`);
      } else if (
        afterwards === "take back" &&
        latest &&
        !git(repo, "show", "HEAD:a", "HEAD:b").includes(tokenOf(latest))
      ) {
        await decide(latest.id, "reject");
        decided.set(latest.id, false);
        needsDeploy = true;
      }
    }
    if (needsDeploy) {
      await decide(JSON.parse(await proffer("tasks", "new", "Deploy", "--to", "OPS", "--json")).id);
    }
    let tasks = await patrol();
    while (await decideOnAll(tasks)) {
      tasks = await patrol();
    }

    expect(deploys().at(-1) ?? "").toBe(patchesIn(tasks).filter(isAccepted).map(tokenOf).join(" "));
    expect(
      deploys()
        .join(" ")
        .split(" ")
        .filter((token) => token && !everAccepted.has(token)),
    ).toEqual([]);
    expect(tasks.filter(({ state }) => ["pending", "running", "waiting"].includes(state))).toEqual(
      [],
    );
  },
  600_000,
);
