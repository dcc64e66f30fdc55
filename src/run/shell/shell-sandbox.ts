// An agent with a shell sees what the tests see. Its own clone and HOME appear at the tests' paths,
// since caches and virtual environments record theirs.
import { isInside } from "../../base/files.ts";
import type { Request } from "../../options/request.ts";
import type { SandboxSpec } from "../../sandbox/sandbox.ts";
import { sandboxForCheck } from "../../verify/check-sandbox.ts";
import type { CheckSite, CheckStep } from "../../verify/checks.ts";

interface ShellPlace {
  request: Request;
  site: CheckSite;
  step: CheckStep;
  /** Holds the agent's clone and HOME. */
  folder: string;
}

/** `own` is the sandbox that the agent would have without a shell. */
export function withToolchain(
  own: SandboxSpec,
  { request, site, step, folder }: ShellPlace,
): SandboxSpec {
  const { network } = own;
  const tests = sandboxForCheck(site, step, network);
  const withoutProxy = !site.network.testsGetProxy && request.permissions.network.length === 0;
  return {
    ...own,
    network: network.access === "open" ? network : { ...network, withoutProxy },
    folder,
    shownAt: site.place.folder,
    cwd: site.place.cwd,
    tools: tests.tools,
    readable: [...own.readable.filter((path) => !isInside(path, folder)), ...tests.readable],
    // A command's own files lie in the working tree, where the tests have links to their clone.
    links: request.agent.command ? [] : tests.links,
  };
}
