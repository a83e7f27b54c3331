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
}

function percentOf(part: number, whole: number): number {
  return whole === 0 ? 100 : Math.floor((1000 * part) / whole) / 10;
}

export function reportV5({ rows, archived }: V5Database, { projects, leftOut }: V5Plan): V5Report {
  const articles = projects.flatMap((project) => project.articles);
  const texts = articles.flatMap(({ source, translations }) => [source, ...translations]);
  const mapped = articles.reduce((sum, { jobIds }) => sum + jobIds.length, 0);
  const prompted = projects.filter(({ prompts }) => prompts.length > 0).length;
  return {
    projects: projects.length,
    articles: articles.length,
    translations: texts.length - articles.length,
    providers: rows.providers.length,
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
    ],
  };
}
