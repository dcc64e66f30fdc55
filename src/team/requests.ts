import { en } from "zod/locales";
import * as z from "zod/mini";
import { lastTaggedBlock } from "../brief/tagged-blocks.ts";

const REQUESTS_TAG = "proffer-requests";
const MAX_REQUESTS = 20;
const MAX_BLOCK = 1024 * 1024;

const described = {
  title: z.string().check(z.trim(), z.minLength(1), z.maxLength(200)),
  body: z.string().check(z.trim(), z.minLength(1), z.maxLength(20_000)),
  priority: z.optional(z.pipe(z.string().check(z.toUpperCase()), z.enum(["P0", "P1", "P2"]))),
};

/** What an agent may ask Proffer to write. It chooses no name and no path. */
const requestsSchema = z.strictObject({
  tasks: z.prefault(
    z
      .array(
        z.strictObject({
          to: z.string().check(z.maxLength(40)),
          ...described,
          after: z.prefault(z.array(z.int().check(z.positive())), []),
        }),
      )
      .check(
        z.maxLength(MAX_REQUESTS),
        z.refine(
          (tasks) => tasks.every((task, at) => task.after.every((number) => number <= at)),
          "`after` may name only earlier tasks",
        ),
      ),
    [],
  ),
  question: z.optional(z.string().check(z.trim(), z.maxLength(2000))),
  issues: z.prefault(z.array(z.strictObject(described)).check(z.maxLength(MAX_REQUESTS)), []),
});

export type Requests = z.infer<typeof requestsSchema>;

export function requestsFormat(recipients: readonly string[], mayAsk: boolean): string {
  const asking = mayAsk
    ? ' To ask the person something before you plan, give only {"question": "…"}.'
    : "";
  return `You cannot write the team's files. To ask for new tasks or issues, add one block of this form; leave out what you do not need. \`to\` is one of ${recipients.join(", ")}. \`after\` lists the numbers, from 1, of earlier tasks in the block that must succeed first.${asking}

\`\`\`${REQUESTS_TAG}
{"tasks": [{"to": "${recipients[0]}", "title": "…", "body": "What to do, and the acceptance criteria.", "priority": "P1", "after": []}], "issues": [{"title": "…", "body": "…", "priority": "P1"}]}
\`\`\``;
}

/** Undefined if the answer has no block of requests. */
export function readRequests(
  answer: string,
): { value: Requests } | { problem: string } | undefined {
  const block = lastTaggedBlock(answer, REQUESTS_TAG);
  if (!block) {
    return undefined;
  }
  if (!block.isClosed) {
    return { problem: "it is never closed" };
  }
  if (block.content.length > MAX_BLOCK) {
    return { problem: "it is larger than 1 MiB" };
  }
  let json: unknown;
  try {
    json = JSON.parse(block.content);
  } catch {
    return { problem: "it is not valid JSON" };
  }
  const parsed = requestsSchema.safeParse(json, { error: en().localeError });
  const issue = parsed.error?.issues[0];
  return parsed.success
    ? { value: parsed.data }
    : { problem: `${issue?.path.join(".") || "its top"}: ${issue?.message}` };
}
