// What has been deployed, and which accepts that used.
import {
  acceptOf,
  decisionOn,
  isHandOver,
  isOurs,
  latestOf,
  listIn,
  patchesBefore,
  type Entry,
} from "./entry.ts";
import type { TeamFile } from "./folder.ts";

export class Deploys {
  /** The report of the last deploy that ran. */
  readonly last: TeamFile | undefined;
  private readonly used: Set<string>;
  /** The first release did not list a deploy's accepts, so all of the patches before it count. */
  private readonly deployedUnlisted: Set<Entry>;

  constructor(private readonly entries: readonly Entry[]) {
    const deploys = entries.filter(
      ({ role, report }) => role?.kind === "deploy" && report && isOurs(report),
    );
    const listed = deploys
      .map(({ report }) => report!)
      .filter(({ fields }) => fields.has("deployed_at"));
    const timeOf = ({ fields }: TeamFile): string => fields.get("deployed_at")!;
    this.last = listed.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b))).at(-1);
    this.used = new Set(listed.flatMap((report) => listIn(report, "accepts")));
    const unlisted = deploys.filter(
      ({ report }) => !listed.includes(report!) && !report!.fields.has("covered_by"),
    );
    this.deployedUnlisted = new Set(unlisted.flatMap((entry) => patchesBefore(entry)));
  }

  /** Whether the last deploy held this patch. */
  isLive({ task }: Entry): boolean {
    return listIn(this.last, "accepts").some((accept) => accept.endsWith(` ${task.file}`));
  }

  /**
   * The task that makes a deployed patch again after a clash. Until it is decided, a deploy would
   * remove that work.
   */
  awaitedReplacement(): Entry | undefined {
    const replaced = this.entries.filter((entry) => entry.replacement && this.isLive(entry));
    return replaced
      .map((entry) => latestOf(entry))
      .find(({ report, task }) => !task.archived && !(report && decisionOn(report)));
  }

  hasUnusedAccept(patch: Entry): boolean {
    const accept = acceptOf(patch);
    return !!accept && !this.used.has(accept) && !this.deployedUnlisted.has(patch);
  }

  /** A person's leave to deploy the current state, unless a deploy has used it. */
  leaveFor({ task }: Entry): string | undefined {
    const leave = `${task.fields.get("allowed")} ${task.file}`;
    return task.fields.has("allowed") && !this.used.has(leave) ? leave : undefined;
  }

  mayRun(deploy: Entry): boolean {
    return (
      !!this.leaveFor(deploy) || patchesBefore(deploy).some((patch) => this.hasUnusedAccept(patch))
    );
  }

  /** Whether another request's deploy has already brought out all that this one is for. */
  isCovered(deploy: Entry): boolean {
    const live = this.last?.fields.get("status") === "passed" ? listIn(this.last, "accepts") : [];
    const accepts = patchesBefore(deploy).map((patch) => acceptOf(patch) ?? "");
    return (
      isHandOver(deploy) && accepts.length > 0 && accepts.every((accept) => live.includes(accept))
    );
  }
}
