export interface Shutdown {
  /** Fires at the first Ctrl-C or SIGTERM. */
  signal: AbortSignal;
  requested: Promise<void>;
  /** Fires at a second one, or when running jobs have had long enough. */
  deadline: AbortSignal;
}

const GRACE_MS = 20_000;
/** npm passes on the Ctrl-C that the terminal has already sent. */
const ECHO_MS = 500;

export function watchForShutdown(): Shutdown {
  const first = new AbortController();
  const second = new AbortController();
  let firstAt = 0;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (first.signal.aborted) {
        if (Date.now() - firstAt > ECHO_MS) second.abort();
        return;
      }
      firstAt = Date.now();
      if (process.stderr.isTTY) console.error('Stopping; press Ctrl-C again not to wait for running jobs.');
      setTimeout(() => second.abort(), GRACE_MS).unref();
      first.abort();
    });
  }
  return {
    signal: first.signal,
    requested: new Promise((resolve) => first.signal.addEventListener('abort', () => resolve())),
    deadline: second.signal,
  };
}
