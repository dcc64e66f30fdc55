// Who may start a run by an issue or a comment. Anyone can write one, and a run spends the key.
import { UserError } from "../base/errors.ts";
import { GitHub, httpStatusOf } from "./client.ts";
import { COMMENT_EVENTS, type WorkflowEvent } from "./event.ts";
import { MARKER_START } from "./markers.ts";

const OPEN_EVENTS = ["issues", ...COMMENT_EVENTS, "discussion", "discussion_comment"];

async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const level = await github.read("contents: read", () =>
    github.octokit.rest.repos
      .getCollaboratorPermissionLevel({ ...github.repo, username })
      // An app is not a user.
      .catch((error: unknown) => (httpStatusOf(error) === 404 ? undefined : Promise.reject(error))),
  );
  // The role `maintain` is given as `write`, and `triage` as `read`.
  return ["admin", "write"].includes(level?.data.permission ?? "");
}

/** Why this event gets neither a run nor a reply, if it does not. */
export async function refusalOfSender(
  { name, sender, comment }: WorkflowEvent,
  allowed: readonly string[],
  connect: () => Promise<GitHub>,
): Promise<UserError | undefined> {
  if (!OPEN_EVENTS.includes(name)) {
    return undefined;
  }
  if (comment?.body.startsWith(MARKER_START)) {
    return new UserError(
      "That comment is Proffer's own.",
      "Skip such events with `if:`.",
      "untrusted_source",
    );
  }
  const isAllowed = allowed.some((login) => login.toLowerCase() === sender.toLowerCase());
  if (isAllowed || (sender !== "" && (await canWrite(await connect(), sender)))) {
    return undefined;
  }
  return new UserError(
    `${sender || "The sender"} has no write access to this repository, and so may not start a run.`,
    "Someone who has can ask again, or add that login to `allow-users`.",
    "untrusted_source",
  );
}
