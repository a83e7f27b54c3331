import pg from 'pg';
import { isPooled } from '@/server/database/session';
import { JOBS_CHANNEL } from '@/server/queue/insert-jobs';

const RECONNECT_MS = 2000;

/** Calls `wake` when jobs are queued. It only shortens waits: polling finds whatever it misses. */
export function listenForJobs(databaseUrl: string, wake: () => void): { close(): Promise<void> } {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  const open = (): void => {
    retry = undefined;
    const opened = (client = new pg.Client({ connectionString: databaseUrl }));
    const reopen = (): void => {
      if (closed || retry || client !== opened) return;
      opened.end().catch(() => {});
      retry = setTimeout(open, RECONNECT_MS);
    };
    opened.on('notification', wake).on('error', reopen);
    opened
      .connect()
      .then(async () => {
        // A pooler would leave LISTEN on a connection that it then lends to others.
        await ((await isPooled(opened)) ? opened.end() : opened.query(`LISTEN ${JOBS_CHANNEL}`));
      })
      .catch(reopen);
  };
  open();

  return {
    async close() {
      closed = true;
      clearTimeout(retry);
      await client.end().catch(() => {});
    },
  };
}
