import type { Db } from '@/server/database/client';

/** Spaces the requests to each host. */
export interface Pacer {
  /** Seconds until the host's next free turn. The turn is taken only if that is within `patience`. */
  takeTurn(host: string, gapSeconds: number, patience: number): Promise<number>;
  holdOff(host: string, seconds: number): Promise<void>;
}

/** Shared by every worker, on the database's clock. */
export function sharedPacer(db: Db): Pacer {
  return {
    async takeTurn(host, gapSeconds, patience) {
      const [taken] = await db.$queryRaw<{ wait: number }[]>`
        INSERT INTO crawl_hosts AS known VALUES (${host}, now() + make_interval(secs => ${gapSeconds}))
        ON CONFLICT (host) DO UPDATE
        SET next_request_at = greatest(known.next_request_at, now()) + make_interval(secs => ${gapSeconds})
        WHERE known.next_request_at <= now() + make_interval(secs => ${patience})
        RETURNING extract(epoch FROM next_request_at - now())::float8 - ${gapSeconds} AS wait`;
      if (taken) return Math.min(taken.wait, patience);
      const [busy] = await db.$queryRaw<{ wait: number }[]>`
        SELECT extract(epoch FROM next_request_at - now())::float8 AS wait FROM crawl_hosts WHERE host = ${host}`;
      return Math.max(busy!.wait, patience + 0.1);
    },
    async holdOff(host, seconds) {
      await db.$executeRaw`
        UPDATE crawl_hosts SET next_request_at = greatest(next_request_at, now() + make_interval(secs => ${seconds}))
        WHERE host = ${host}`;
    },
  };
}

/** For a process that has no database. */
export function localPacer(): Pacer {
  const freeAt = new Map<string, number>();
  const waitFor = (host: string): number => Math.max(0, ((freeAt.get(host) ?? 0) - Date.now()) / 1000);
  return {
    async takeTurn(host, gapSeconds, patience) {
      const wait = waitFor(host);
      if (wait <= patience) freeAt.set(host, Date.now() + 1000 * (wait + gapSeconds));
      return wait;
    },
    async holdOff(host, seconds) {
      freeAt.set(host, Date.now() + 1000 * Math.max(seconds, waitFor(host)));
    },
  };
}
