/**
 * Replaces the key in bytes that arrive in pieces, since a service may quote it. It holds back only
 * what may be the key's start.
 */
export class KeyFilter {
  private held = "";

  constructor(
    private readonly key: string,
    private readonly placeholder: string,
  ) {}

  push(chunk: Buffer): Buffer {
    const parts = (this.held + chunk.toString("latin1")).split(this.key);
    const rest = parts.pop()!;
    let cut = Math.max(0, rest.length - this.key.length + 1);
    while (!this.key.startsWith(rest.slice(cut))) {
      cut++;
    }
    this.held = rest.slice(cut);
    return Buffer.from([...parts, rest.slice(0, cut)].join(this.placeholder), "latin1");
  }

  end(): Buffer {
    return Buffer.from(this.held, "latin1");
  }
}
