import { existsSync, renameSync } from 'node:fs';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { saveTheme, saveWords } from '@/server/publishing/settings/save-theme';
import { siteFolder } from '@/server/publishing/site-folder';
import { addArticles } from '@tests/site/seed';
import type { Benchmark } from './main';
import { prepareHugo } from './peers/hugo';
import { approveArticles, forgetReleases, seedSite } from './site/seed-site';
import { textOf } from './site/texts';
import { settle, withWorker } from './site/timed-worker';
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
        const theme = { accent: `#00336${round % 10}` };
        note('siteColourChangeSeconds', await untilLive((unit) => saveTheme(unit, { projectId, theme })));
      });
      peaks.push(building);
      // Each changes every page. The name is in the frame, and the label's wording is in the articles themselves.
      const changes: Record<string, (unit: Unit) => Promise<void>> = {
        siteThemeChangeSeconds: (unit) => saveTheme(unit, { projectId, theme: { name: `Name ${round}` } }),
        async siteWordingChangeSeconds(unit) {
          const words = { machineText: `By AI, ${round}.`, skip: `Skip ${round}` };
          for (const language of DEFAULT_LANGUAGE_CODES) await saveWords(unit, { projectId, language, words });
        },
      };
      for (const [name, change] of Object.entries(changes)) {
        // A new worker, because a theme is seldom changed while the threads of a large release are still there.
        peaks.push(await withWorker(runtime, projectId, async (untilLive) => note(name, await untilLive(change))));
      }
      await settle();
      if (hugo) note('hugoSeconds', await hugo());
    }

    const figures = Object.fromEntries(Object.entries(times).map(([name, all]) => [name, percentile(all, 0.5)]));
    const { hugoSeconds } = figures;
    if (hugoSeconds) {
      figures.coldBuildVsHugo = hugoSeconds / figures.siteColdBuildSeconds!;
      figures.rebuildVsHugo = hugoSeconds / figures.siteThemeChangeSeconds!;
      figures.rewordingVsHugo = hugoSeconds / figures.siteWordingChangeSeconds!;
      figures.oneArticleVsHugo = hugoSeconds / figures.siteOneArticleSeconds!;
    }
    if (peaks[0]) figures.siteWorkerPeakMegabytes = Math.max(...peaks);
    return figures;
  });

export default benchmark;
