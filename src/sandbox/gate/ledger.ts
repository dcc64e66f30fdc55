// What went through the gate in all tries of a run, and whether its budget allows more.
import type { Status } from "../../evidence/status-schema.ts";

const MAX_KINDS_OF_REFUSAL = 50;

interface RequestInFlight {
  estimate: number;
  settled: Promise<void>;
}

export class Ledger {
  private tokens = 0;
  private requests = 0;
  private readonly inFlight = new Set<RequestInFlight>();
  private readonly refusals = new Map<string, number>();

  constructor(readonly budget = Infinity) {}

  /**
   * Admits a request unless the budget is spent. Returns the function that books what it really
   * cost. Where requests in flight may spend the rest, this one waits for their counts.
   */
  async admit(estimate: number): Promise<((tokens: number) => void) | undefined> {
    while (this.tokens < this.budget && this.tokens + this.reserved >= this.budget) {
      await Promise.race([...this.inFlight].map(({ settled }) => settled));
    }
    if (this.tokens >= this.budget) {
      return undefined;
    }

    let settle!: () => void;
    const request = {
      estimate,
      settled: new Promise<void>((resolve) => {
        settle = resolve;
      }),
    };
    this.inFlight.add(request);
    this.requests++;
    return (tokens) => {
      this.inFlight.delete(request);
      this.tokens += tokens;
      settle();
    };
  }

  get isSpent(): boolean {
    return this.tokens >= this.budget;
  }

  noteRefusal(what: string): void {
    const isListed = this.refusals.has(what) || this.refusals.size < MAX_KINDS_OF_REFUSAL;
    const kind = isListed ? what : "other requests";
    this.refusals.set(kind, (this.refusals.get(kind) ?? 0) + 1);
  }

  /** A request that is still in flight counts by its estimate. */
  get totals(): Omit<NonNullable<Status["gate"]>, "corrected"> {
    return {
      requests: this.requests,
      tokens: this.tokens + this.reserved,
      refused: [...this.refusals].map(([what, count]) => ({ what, count })),
    };
  }

  private get reserved(): number {
    return [...this.inFlight].reduce((sum, { estimate }) => sum + estimate, 0);
  }
}
