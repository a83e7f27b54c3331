import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '@cli/package-root';
import { POLICY } from '@/domain/actor';
import { chunks } from '@/domain/collections';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { saveTheme } from '@/server/publishing/settings/save-theme';
import { liveFolder } from '@/server/publishing/site-folder';
import { setQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { addArticles, addCategory, approveTexts, type SeededPage } from '@tests/site/seed';
import type { Benchmark } from './main';
import { timeHugo } from './peers/hugo';
import { percentile, seconds, withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 500);
const ALPHABETS: Record<string, string> = {
  en: 'etaoinshrdlu',
  el: 'αοιετσνηυρπκ',
  bg: 'аеоитнрсвлкд',
  pl: 'aieoznsrwcłę',
};

/** About 1,200 words in six sections, with lists, a table and four links to other articles. */
function textOf(masterId: number, language: string, ids: readonly number[], version: number): SeededPage {
  let state = masterId * 7919 + DEFAULT_LANGUAGE_CODES.indexOf(language) * 104_729 + version;
  const random = (below: number): number =>
    Math.floor(((state = (state * 48_271 + 1) % 2_147_483_647) / 2_147_483_647) * below);
  const letters = ALPHABETS[language] ?? 'etaoinsrléäu';
  const word = (): string => Array.from({ length: 2 + random(7) }, () => letters[random(12)]).join('');
  const words = (count: number): string => Array.from({ length: count }, word).join(' ');
  const sections = Array.from({ length: 6 }, (_, at) => [
    `## ${words(4)}`,
    `${words(30)} **${words(3)}** ${words(25)}.`,
    `${words(30)} ${at < 4 ? `[${words(3)}](ID_${ids[random(ids.length)]})` : words(3)} ${words(25)}.`,
    at === 2
      ? `| a | b |\n| - | - |${`\n| ${words(3)} | ${words(3)} |`.repeat(4)}`
      : `- ${words(8)}\n- ${words(8)}\n- ${words(8)}`,
    `${words(56)}.`,
  ]);
  return { masterId, language, title: words(7), description: words(22), body: sections.flat().join('\n\n') };
}

async function seed({ db }: Runtime): Promise<{ projectId: number; ids: number[] }> {
  const { id: projectId } = await createProject(db, POLICY, { topic: 'Bench', usesDemoModel: false, unattended: true });
  await db.projectSettings.update({ where: { projectId }, data: { baseUrl: 'https://example.org/' } });
  // The search index is left out: its jobs wait behind this one.
  const availableAt = new Date('2100-01-01');
  await transact(db, POLICY, async (unit) =>
    unit.enqueue({ stage: 'search_index', payload: {}, projectId, availableAt, orderKey: `search:${projectId}` }),
  );
  const add = (name: string, parent?: { id: number; level: number }): ReturnType<typeof addCategory> =>
    addCategory(db, projectId, Object.fromEntries(DEFAULT_LANGUAGE_CODES.map((code) => [code, name])), parent);
  const ids: number[] = [];
  while (ids.length < ARTICLES) {
    const middle = await add(`Middle ${ids.length}`, await add(`Top ${ids.length}`));
    for (let leaf = 0; leaf < 5 && ids.length < ARTICLES; leaf++) {
      const { id } = await add(`Leaf ${ids.length}`, middle);
      ids.push(...(await addArticles(db, projectId, Array<number>(Math.min(40, ARTICLES - ids.length)).fill(id))));
    }
  }
  for (const batch of chunks(ids, 20)) {
    const texts = batch.flatMap((id) => DEFAULT_LANGUAGE_CODES.map((language) => textOf(id, language, ids, 0)));
    await transact(db, POLICY, (unit) => approveTexts(unit, projectId, texts));
  }
  await db.$executeRaw`VACUUM ANALYZE pages, generated_contents, article_masters`;
  return { projectId, ids };
}

/** Times releases by the built `forge worker`, from the commit of a change until the symlink has moved. */
const benchmark: Benchmark = () =>
  withBenchRuntime({}, async (runtime) => {
    const { db, settings } = runtime;
    await setQueuePaused(db, POLICY, true);
    const { projectId, ids } = await seed(runtime);
    const worker = spawn(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/main.js'), 'worker'], {
      env: { ...process.env, DATABASE_URL: runtime.databaseUrl, FORGE_HOME: settings.home },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const target = (): string | undefined => {
      try {
        return readlinkSync(liveFolder(settings, projectId));
      } catch {
        return undefined;
      }
    };
    async function untilLive(change: () => Promise<unknown>): Promise<number> {
      const before = target();
      await change();
      const deadline = AbortSignal.timeout(ARTICLES * 1000);
      const time = await seconds(async () => {
        while (target() === before) await sleep(3, undefined, { signal: deadline });
      });
      while (await db.job.count({ where: { stage: 'publication', status: 'running' } })) await sleep(50);
      return time;
    }
    async function median(times: number, change: (unit: Unit, round: number) => Promise<unknown>): Promise<number> {
      const results: number[] = [];
      for (let round = 1; round <= times; round++)
        results.push(await untilLive(() => transact(db, POLICY, (unit) => change(unit, round))));
      return percentile(results, 0.5);
    }
    const approve = (unit: Unit, id: number, version: number): Promise<unknown> =>
      approveTexts(
        unit,
        projectId,
        DEFAULT_LANGUAGE_CODES.map((language) => textOf(id, language, ids, version)),
      );

    try {
      while ((await db.worker.count()) === 0) await sleep(50);
      const figures = {
        siteColdBuildSeconds: await untilLive(() => setQueuePaused(db, POLICY, false)),
        siteThemeChangeSeconds: await median(3, (unit, round) =>
          saveTheme(unit, { projectId, theme: { name: `Name ${round}` } }),
        ),
        siteColourChangeSeconds: await median(3, (unit, round) =>
          saveTheme(unit, { projectId, theme: { accent: `#00336${round}` } }),
        ),
        siteOneArticleSeconds: await median(9, (unit, round) => approve(unit, ids[(round * 53) % ids.length]!, round)),
        siteNewArticleSeconds: await median(5, async (unit) => {
          const { categoryId } = await db.article.findUniqueOrThrow({ where: { id: ids[0] } });
          await approve(unit, (await addArticles(db, projectId, [categoryId]))[0]!, 0);
        }),
      };
      const hugo = await timeHugo(settings.home, ids, (id, language) => textOf(id, language, ids, 0));
      if (hugo) {
        Object.assign(figures, {
          hugoSeconds: hugo,
          coldBuildVsHugo: hugo / figures.siteColdBuildSeconds,
          rebuildVsHugo: hugo / figures.siteThemeChangeSeconds,
          oneArticleVsHugo: hugo / figures.siteOneArticleSeconds,
        });
      }
      if (process.platform !== 'linux') return figures;
      const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${worker.pid}/status`, 'utf8'))![1];
      return { ...figures, siteWorkerPeakMegabytes: Number(peak) / 1024 };
    } finally {
      worker.kill();
      await once(worker, 'exit');
    }
  });

export default benchmark;
