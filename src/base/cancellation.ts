const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/**
 * Turns the signals that end a program into an abort, so that the work can stop in order and leave
 * evidence.
 */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => controller.abort(name));
  }
  // An uncaught exception cancels the work too, so that the exit code still matches the status.
  process.on("uncaughtException", (error) =>
    controller.abort(`an internal error (${error.stack ?? error.message})`),
  );
  return controller.signal;
}

/** Waits for work that cannot be aborted itself, and stops waiting at a deadline or a cancel. */
export async function waitFor<T>(
  work: Promise<T>,
  limits: { seconds?: number; signal?: AbortSignal },
): Promise<T> {
  const { seconds = Infinity, signal } = limits;
  const finished = new AbortController();
  const gaveUp = new Promise<never>((_, reject) => {
    const cancel = (): void => reject(new Error("cancelled"));
    const timeOut = (): void => reject(new Error(`no answer in ${seconds.toFixed(0)} s`));
    const timer = setTimeout(timeOut, Math.min(seconds * 1000, LONGEST_TIMER_MILLISECONDS));
    finished.signal.addEventListener("abort", () => clearTimeout(timer));
    if (signal?.aborted) {
      cancel();
    }
    signal?.addEventListener("abort", cancel, { signal: finished.signal });
  });
  try {
    return await Promise.race([gaveUp, work]);
  } finally {
    finished.abort();
  }
}
