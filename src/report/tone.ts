import type { Finding } from "../evidence/status-schema.ts";

/** How good a piece of news is. Each medium has a colour or a mark for it. */
export type Tone = "good" | "neutral" | "warning" | "bad";

export const SEVERITY_TONES: Record<Finding["severity"], Tone> = {
  error: "bad",
  warning: "warning",
  note: "neutral",
};
