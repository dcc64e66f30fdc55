/** Turns the signals that end a program into an abort, so that the work can stop in order and leave evidence. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => controller.abort(name));
  // A throw outside any promise of ours stops the work the same way, so the exit code still matches the status.
  process.on("uncaughtException", (error) => controller.abort(`an internal error (${error.stack ?? error.message})`));
  return controller.signal;
}

/** Stops waiting for work that cannot be aborted itself. */
export function untilCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Error("cancelled"));
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
