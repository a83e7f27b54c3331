import { counted } from '@/domain/format';
import type { News } from '@/domain/notifications/message';
import type { Topic } from '@/domain/notifications/topics';
import type { Tx } from '@/server/database/client';
import { listNotices } from '@/server/models/list-notices';
import { waitingItems } from '@/server/review/queue-filter';
import type { Runtime } from '@/server/runtime';

/** What a webhook has been told. News is whatever differs from it, so a message that failed is simply made again. */
export interface Told {
  /** The newest review item that was counted. Times are milliseconds. */
  reviews: { id: number; at: number };
  releases: { number: number; at: number };
  /** By cause. */
  troubles: Record<string, { at: number; seenAt: number }>;
}

interface Listener {
  projectId: number;
  projectPath: string;
  topics: readonly string[];
  told: Told;
  now: number;
}

type Finder = (runtime: Runtime, listener: Listener) => Promise<{ news: News[]; told?: Partial<Told> }>;

const MINUTE = 60_000;
const NOTHING = { news: [] };

/** A new webhook hears of what waits or is wrong now, but not of past releases. */
export async function toldAtFirst(tx: Tx, projectId: number): Promise<Told> {
  const { _max } = await tx.publicationRun.aggregate({
    where: { projectId, status: 'published' },
    _max: { number: true },
  });
  return { reviews: { id: 0, at: 0 }, releases: { number: _max.number ?? 0, at: 0 }, troubles: {} };
}

/** Waits until pages have stopped arriving for a minute, or have been arriving for ten. */
const findReviews: Finder = async ({ db, settings }, { projectId, projectPath, topics, told, now }) => {
  if (!topics.includes('reviews') || now - told.reviews.at < 30 * MINUTE) return NOTHING;
  const [{ all, fresh, id, isArriving }] = await db.$queryRaw<
    [{ all: number; fresh: number; id: number; isArriving: boolean }]
  >`
    SELECT count(*)::int AS "all", count(*) FILTER (WHERE is_new)::int AS fresh, max(id) AS id,
      max(created_at) FILTER (WHERE is_new) > ${new Date(now - MINUTE)}
        AND min(created_at) FILTER (WHERE is_new) > ${new Date(now - 10 * MINUTE)} AS "isArriving"
    FROM (SELECT item.id, item.created_at, item.id > ${told.reviews.id} AS is_new ${waitingItems(projectId)}) waiting`;
  if (fresh === 0 || isArriving) return NOTHING;
  const ofThem = fresh < all ? `, ${fresh.toLocaleString('en')} of them new` : '';
  const text = `${counted(all, 'page waits', 'pages wait')} for review${ofThem}.`;
  return {
    news: [{ topic: 'reviews', text, url: `${settings.consoleUrl}${projectPath}/review` }],
    told: { reviews: { id, at: now } },
  };
};

const findReleases: Finder = async ({ db, settings }, { projectId, projectPath, topics, told, now }) => {
  if (now - told.releases.at < 5 * MINUTE) return NOTHING;
  const { _count, _max, _sum } = await db.publicationRun.aggregate({
    where: { projectId, status: 'published', number: { gt: told.releases.number } },
    _count: true,
    _max: { number: true },
    _sum: { newAddresses: true, changedFiles: true },
  });
  if (!_max.number) return NOTHING;
  const which = _count === 1 ? `Release ${_max.number} is` : `${_count} releases, up to number ${_max.number}, are`;
  const pages = _sum.newAddresses ? `${counted(_sum.newAddresses, 'new page')} and ` : '';
  const text = `${which} live, with ${pages}${counted(_sum.changedFiles!, 'changed file')}.`;
  const url = `${settings.consoleUrl}${projectPath}/publishing`;
  return {
    news: topics.includes('releases') ? [{ topic: 'releases', text, url }] : [],
    told: { releases: { number: _max.number, at: now } },
  };
};

/** A trouble that flickers, as when its waiting jobs try again, is one trouble until it has been gone for ten minutes. */
const findTroubles: Finder = async (runtime, { projectId, projectPath, topics, told, now }) => {
  if (!topics.includes('providers') && !topics.includes('budget')) return NOTHING;
  const troubles = Object.fromEntries(
    Object.entries(told.troubles).filter(
      ([, { at, seenAt }]) => now - seenAt < 10 * MINUTE && now - at < 1440 * MINUTE,
    ),
  );
  const news: News[] = [];
  for (const { message, screen } of await listNotices(runtime, projectId)) {
    const topic: Topic = screen === 'spending' ? 'budget' : 'providers';
    if (!topics.includes(topic)) continue;
    // The provider's own words, in brackets, differ from call to call.
    const cause = message.split(/[(;]/, 1)[0]!;
    const path = topic === 'budget' ? `${projectPath}/spending` : '/providers';
    if (!troubles[cause]) news.push({ topic, text: message, url: runtime.settings.consoleUrl + path });
    troubles[cause] = { at: troubles[cause]?.at ?? now, seenAt: now };
  }
  return { news, told: { troubles } };
};

/** What a webhook should hear now, and what it will have been told once it has. */
export async function findNews(runtime: Runtime, listener: Listener): Promise<{ news: News[]; told: Told }> {
  const found = await Promise.all([findTroubles, findReviews, findReleases].map((find) => find(runtime, listener)));
  return {
    news: found.flatMap(({ news }) => news),
    told: found.reduce((all, { told }) => ({ ...all, ...told }), listener.told),
  };
}
