import type { Socket } from "node:net";
import type { Duplex } from "node:stream";

/** Something in Proffer's own process that a sandboxed process can connect to. */
export interface Service {
  accept(socket: Socket): void;
  close(): void;
}

/** Joins two connections. Each direction can end by itself, and an error ends both. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.allowHalfOpen = true;
    from.pipe(to);
    from.on("error", () => {});
    from.on("close", () => {
      if (!from.readableEnded) {
        to.destroy();
      }
    });
  }
}
