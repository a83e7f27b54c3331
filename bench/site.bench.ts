import { existsSync, renameSync } from 'node:fs';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { saveTheme } from '@/server/publishing/settings/save-theme';
import { siteFolder } from '@/server/publishing/site-folder';
import { addArticles } from '@tests/site/seed';
import type { Benchmark } from './main';
import { prepareHugo } from './peers/hugo';
import { approveArticles, forgetReleases, seedSite } from './site/seed-site';
import { textOf } from './site/texts';
import { withWorker } from './site/timed-worker';
import { percentile, withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 500);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** Each round builds the site from nothing, changes it in every way, and then lets Hugo build it. Gives medians. */
const benchmark: Benchmark = () =>
  withBenchRuntime({}, async (runtime) => {
    const { db, settings } = runtime;
    const site = await seedSite(db, ARTICLES);
    const { projectId, ids } = site;
    const folder = siteFolder(settings, projectId);
    const hugo =
      process.env.BENCH_HUGO === 'no'
        ? undefined
        : prepareHugo(settings.home, ids, (id, code) => textOf(id, code, ids));
    const times: Record<string, number[]> = {};
    const note = (name: string, time: number): number => (times[name] ??= []).push(time);
    const peaks: number[] = [];

    for (let round = 1; round <= ROUNDS; round++) {
      await forgetReleases(db);
      // Moved aside, since the file system would still be busy with deleting it.
      if (existsSync(folder)) renameSync(folder, `${folder}-${round}`);
      const building = await withWorker(runtime, projectId, async (untilLive) => {
        note('siteColdBuildSeconds', await untilLive((unit) => queueRelease(unit, projectId)));
        for (let at = 1; at <= 5; at++) {
          const id = ids[((round * 5 + at) * 53) % ids.length]!;
          note('siteOneArticleSeconds', await untilLive((unit) => approveArticles(unit, site, [id], round)));
        }
        const { categoryId } = await db.article.findUniqueOrThrow({ where: { id: ids[0] } });
        const added = await addArticles(db, projectId, [categoryId]);
        note('siteNewArticleSeconds', await untilLive((unit) => approveArticles(unit, site, added)));
      });
      // A new worker, because a theme is seldom changed while the threads of a large release are still there.
      const restyling = await withWorker(runtime, projectId, async (untilLive) => {
        const changes = {
          siteThemeChangeSeconds: { name: `Name ${round}` },
          siteSecondThemeChangeSeconds: { name: `Other name ${round}` },
          siteColourChangeSeconds: { accent: `#00336${round % 10}` },
        };
        for (const [name, theme] of Object.entries(changes)) {
          note(name, await untilLive((unit) => saveTheme(unit, { projectId, theme })));
        }
      });
      peaks.push(building, restyling);
      if (hugo) note('hugoSeconds', await hugo());
    }

    const figures = Object.fromEntries(Object.entries(times).map(([name, all]) => [name, percentile(all, 0.5)]));
    const { hugoSeconds } = figures;
    if (hugoSeconds) {
      figures.coldBuildVsHugo = hugoSeconds / figures.siteColdBuildSeconds!;
      figures.rebuildVsHugo = hugoSeconds / figures.siteThemeChangeSeconds!;
      figures.oneArticleVsHugo = hugoSeconds / figures.siteOneArticleSeconds!;
    }
    if (peaks[0]) figures.siteWorkerPeakMegabytes = Math.max(...peaks);
    return figures;
  });

export default benchmark;
