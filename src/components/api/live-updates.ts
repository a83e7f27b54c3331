'use client';

import { type Query, type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { useTRPCClient } from './trpc';

const CHANNEL = 'forge-live';
const PAUSE_MS = 400;
const RECONNECT_MS = 3000;
const LIVE = { predicate: (query: Query) => query.meta?.live !== false };

/** Refreshes the queries on screen, one round at a time. A signal during a round brings one more. */
function createRefresher(client: QueryClient): () => Promise<void> {
  let isWanted = false;
  let isRunning = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      // A request that is already out may have been answered before the change.
      isWanted = client.isFetching(LIVE) > 0;
      const startedAt = performance.now();
      await client.invalidateQueries(LIVE, { cancelRefetch: false });
      // Slow screens rest longer, so that watching never starves the worker.
      await new Promise((resolve) => setTimeout(resolve, Math.max(PAUSE_MS, 2 * (performance.now() - startedAt))));
    }
    isRunning = false;
  };
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/** A browser opens six connections to a host at most, so one visible tab holds the stream and tells the others. */
export function LiveUpdates(): null {
  const queryClient = useQueryClient();
  const trpc = useTRPCClient();
  const isVisible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );

  useEffect(() => {
    if (!isVisible) return;
    const refresh = createRefresher(queryClient);
    const channel = new BroadcastChannel(CHANNEL);
    const left = new AbortController();
    const { signal } = left;

    // The stream mends a dropped connection itself, but ends at an error reply, such as a proxy's during a restart.
    async function listen(): Promise<void> {
      while (!signal.aborted) {
        let stream: { unsubscribe(): void } | undefined;
        await new Promise((end) => {
          signal.addEventListener('abort', end);
          stream = trpc.live.changes.subscribe(undefined, {
            onData() {
              channel.postMessage(null);
              void refresh();
            },
            onError: () => setTimeout(end, RECONNECT_MS),
            onComplete: () => setTimeout(end, RECONNECT_MS),
          });
        });
        stream?.unsubscribe();
      }
    }

    channel.addEventListener('message', () => void refresh());
    void refresh();
    // Locks exist only on loopback and over HTTPS; elsewhere each visible tab listens for itself.
    if (isSecureContext) navigator.locks.request(CHANNEL, { signal }, listen).catch(() => {});
    else void listen();
    return () => {
      left.abort();
      channel.close();
    };
  }, [isVisible, queryClient, trpc]);

  return null;
}
