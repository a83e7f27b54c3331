import type { V5Stored } from './import-v5';
import type { V5Database } from './open-v5';
import type { V5Plan } from './plan-v5';

export interface V5Report {
  projects: number;
  articles: number;
  translations: number;
  providers: number;
  archivedRows: number;
  pausesQueue: boolean;
  leftOut: string[];
  thresholds: { name: string; percent: number; required: number }[];
  /** What only the running installation can show, each with the way to see it. */
  toCheck: { name: string; how: string }[];
}

const TO_CHECK: V5Report['toCheck'] = [
  { name: 'A job runs from end to end, with no critical error', how: 'start Forge; Jobs shows the QA jobs done' },
  { name: 'Heartbeats keep running jobs alive', how: 'Jobs shows no failed attempt for a lost worker' },
  { name: 'Each text has a QA result of its own', how: 'forge export csv --table articles has a score in each row' },
  { name: 'The local site has its hreflang and links', how: 'approve an article, and open it from Publishing' },
  { name: 'A restore takes under 10 minutes', how: 'time forge restore of a forge backup into an empty FORGE_HOME' },
];

function percentOf(part: number, whole: number): number {
  return whole === 0 ? 100 : Math.floor((1000 * part) / whole) / 10;
}

/** `stored` is what the database holds after the import; a dry run goes by the plan. */
export function reportV5({ rows, archived }: V5Database, { projects, leftOut }: V5Plan, stored?: V5Stored): V5Report {
  const articles = projects.flatMap((project) => project.articles);
  const texts = articles.flatMap(({ source, translations }) => [source, ...translations]);
  const mapped = articles.reduce((sum, { jobIds }) => sum + jobIds.length, 0);
  const prompted = projects.filter(({ prompts }) => prompts.length > 0).length;
  const urgentJobs = rows.jobs.filter((job) => job.is_urgent);
  const ofUrgentArticles = new Set(articles.flatMap(({ isUrgent, jobIds }) => (isUrgent ? jobIds : [])));
  const urgent = urgentJobs.filter(({ id }) => ofUrgentArticles.has(id)).length;
  const providers = rows.providers.length;
  return {
    projects: projects.length,
    articles: articles.length,
    translations: texts.length - articles.length,
    providers,
    archivedRows: archived.reduce((sum, { count }) => sum + count, 0),
    pausesQueue: rows.queue.some(({ paused }) => paused !== 0),
    leftOut,
    thresholds: [
      { name: 'Jobs mapped to a page', percent: percentOf(mapped, rows.jobs.length), required: 95 },
      {
        name: 'Texts hashed from their files',
        percent: percentOf(texts.length, texts.length + leftOut.length),
        required: 100,
      },
      { name: 'Projects with their prompts', percent: percentOf(prompted, projects.length), required: 100 },
      {
        name: 'Providers with a closed circuit',
        percent: percentOf(stored?.healthyProviders ?? providers, providers),
        required: 100,
      },
      { name: 'Urgent jobs whose article has priority', percent: percentOf(urgent, urgentJobs.length), required: 100 },
    ],
    toCheck: TO_CHECK,
  };
}
