import { messageLines } from "../base/error-lines.ts";

/**
 * The classes of failure that Proffer recognises in an agent's error channel, each with its next
 * step.
 */
export const NEXT_STEPS = {
  auth: "Check that the API key is current and belongs to this agent's vendor.",
  login_not_offered:
    "The vendor no longer serves this kind of account through a login: use an API key, and leave out `--login`.",
  quota:
    "The account's quota is spent: raise it or wait for it to renew, since a retry will not help.",
  rate_limit: "Wait a little and run again, or set `retries`.",
  model_unavailable: "Set `model` to one that this account can use.",
  server_error: "The model's service is failing or overloaded: run again later, or set `retries`.",
  network: "Check the connection, the proxy variables and `base-url`, or set `retries`.",
  workspace_trust:
    "Set `trust: true` (`--trust`) to trust the cleaned checkout; it approves no command.",
  sandbox_unavailable:
    "Let the agent's sandbox start (docs/agents.md has the steps), or set `sandbox: disabled` together with `confine: required`.",
  unsupported_version:
    "This version of the agent rejects Proffer's flags: install the version that docs/agents.md names.",
  token_limit: "The model ran into its limit on tokens or turns: ask for less in one run.",
  refused: "The model declined the task: reword the prompt.",
} as const;

export type FailureClass = keyof typeof NEXT_STEPS;
export type FailureRule = readonly [FailureClass, RegExp];

export function isTransient(reason: string | null): boolean {
  return reason === "rate_limit" || reason === "network" || reason === "server_error";
}

export const START_UP_REFUSALS: readonly FailureRule[] = [
  [
    "workspace_trust",
    /Workspace Trust Required|Pass --trust\b|not (?:running in|inside) a trusted directory/i,
  ],
  ["sandbox_unavailable", /Sandbox mode is enabled but not available|^bwrap: /im],
];

// The first match counts. A spent quota also comes as a 429, so it stands before the rate limit.
const COMMON_RULES: readonly FailureRule[] = [
  ...START_UP_REFUSALS,
  [
    "unsupported_version",
    /^(?:error: (?:unknown option|unexpected argument)|Unknown arguments?:)|unknown feature flag/im,
  ],
  [
    "model_unavailable",
    /Cannot use this model|Named models unavailable|is not included in your|issue with the selected model|model.{0,80}(?:not found|does not exist)/i,
  ],
  [
    "quota",
    /usage limit|out of usage|insufficient.quota|quota exceeded|exceeded your current quota|daily quota|credit balance is too low/i,
  ],
  [
    "auth",
    /authenticat(?:e|ion)\b.{0,3}(?:required|fail|error)|Failed to authenticate|API key.{0,12}(?:invalid|not valid)|(?:invalid|incorrect).{0,3}API.key|not logged in|keychain is locked|(?:status|HTTP|Error):? 40[13]\b/i,
  ],
  [
    "rate_limit",
    /rate.?limit|too many requests|resource.exhausted|(?:status|HTTP|Error|code)"?:? 429\b/i,
  ],
  [
    "server_error",
    /overloaded|high demand|internal server error|service unavailable|(?:status|HTTP|Error):? 5\d\d\b/i,
  ],
  [
    "network",
    /(?<!Non)RetriableError|ECONN(?:RESET|REFUSED)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|fetch failed|connection (?:refused|failed|lost)|stream disconnected|error sending request|request timed out/i,
  ],
  [
    "token_limit",
    /max_output_tokens|output token maximum|maximum number of turns|error_max_turns|max session turns|prompt is too long|context window/i,
  ],
];

const CRASH = /^(?:Type|Reference|Range)Error\b/;
/** A quote is short, so a long line is quoted from near the words that matched. */
const MAX_BEFORE_THE_CAUSE = 150;

export interface Classified {
  reason: FailureClass;
  /** The line that showed it. */
  line: string;
}

export function matchRules(channel: string, rules: readonly FailureRule[]): Classified | undefined {
  const all = messageLines(channel);
  // What a program said before it crashed on a bug of its own is not why it ended.
  const lines = all.slice(
    Math.max(
      0,
      all.findLastIndex((line) => CRASH.test(line)),
    ),
  );
  for (const [reason, pattern] of rules) {
    // Earlier lines may be notices, or tries that the agent got past.
    const line = lines.findLast((one) => pattern.test(one));
    if (line) {
      const start = Math.max(0, line.search(pattern) - MAX_BEFORE_THE_CAUSE);
      return { reason, line: start > 0 ? `…${line.slice(start)}` : line };
    }
  }
  return undefined;
}

/**
 * The first channel, such as stderr, that matches a rule decides. Never pass text that a model
 * wrote.
 */
export function classify(
  channels: readonly string[],
  ownRules: readonly FailureRule[] = [],
): Classified | undefined {
  for (const channel of channels) {
    const found = channel ? matchRules(channel, [...ownRules, ...COMMON_RULES]) : undefined;
    if (found) {
      return found;
    }
  }
  return undefined;
}
