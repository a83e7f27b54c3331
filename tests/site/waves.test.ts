import { expect, test } from 'vitest';
import { addDays, forecast } from '@/domain/waves/waves';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { saveSiteSettings } from '@/server/publishing/settings/save-site-settings';
import { siteStatus } from '@/server/publishing/site-status';
import { assignWave, saveWaveStarts, spreadWaves } from '@/server/publishing/waves/assign-waves';
import { listDue, loadCalendar } from '@/server/publishing/waves/calendar';
import { listArticlesToCome } from '@/server/publishing/waves/list-waves';
import { expectSound, startReleasing, type TestSite, testSite } from './support';

const inEveryLanguage = (ids: number[]) =>
  ids.flatMap((masterId) => ['fr', 'de', 'en'].map((language) => ({ masterId, language })));

async function livePages({ db }: TestSite) {
  const records = await db.publicationRecord.findMany({ where: { toRun: null } });
  return records.map(({ masterId, language }) => `${masterId} ${language}`).toSorted();
}

test('the cap holds across workers, spares corrections, and opens again at the project’s midnight', async () => {
  const site = await testSite();
  const { db, projectId } = site;
  await startReleasing(site.runtime);
  await site.act(saveSiteSettings, { dailyCap: 5, timeZone: 'asia/tokyo' });
  const [one, two, three] = (await site.articles(3)) as [number, number, number];
  await db.article.update({ where: { id: three }, data: { priority: 1 } });
  await site.approve(...inEveryLanguage([one, three]));
  await Promise.all(inEveryLanguage([two]).map((page) => site.approve(page)));
  expect(await livePages(site)).toEqual(['1 de', '1 en', '3 de', '3 en', '3 fr']);
  expect((await siteStatus(site.runtime, projectId)).scheduledPages).toBe(4);

  await site.approve({ masterId: one, body: 'Corrected.' });
  expect(site.read('en/article-1/')).toContain('Corrected.');
  const { today, released } = await loadCalendar(db, projectId);
  expect(released).toEqual({ [today]: 5 });
  expect(await listDue(db, { projectId, day: addDays(today, 1) })).toMatchObject([
    { masterId: one, languages: ['fr'] },
    { masterId: two, languages: ['en', 'de', 'fr'] },
  ]);
  const alarms = await db.job.findMany({ where: { status: 'pending' } });
  expect(alarms.map(({ availableAt }) => availableAt.toISOString())).toEqual([`${today}T15:00:00.000Z`]);

  await db.$executeRaw`UPDATE publication_runs SET created_at = created_at - interval '1 day'`;
  await db.$executeRaw`UPDATE generation_jobs SET available_at = now() WHERE status = 'pending'`;
  await wakeJobs(db, { projectId });
  await expect.poll(() => livePages(site)).toHaveLength(9);
  await site.settle();
  await expectSound(site.folder);
});

test('a wave waits for its first day, and spreading keeps what was assigned by hand', async () => {
  const site = await testSite({ languages: ['en'] });
  const { db, projectId } = site;
  const ids = await site.articles(6);
  await db.article.update({ where: { id: ids[4] }, data: { priority: 9 } });
  await site.act(assignWave, { masterIds: [ids[0]!], wave: 5 });
  await site.act(spreadWaves, {});
  expect((await listArticlesToCome(db, { projectId, search: '', offset: 0 })).map(({ wave }) => wave)).toEqual([
    5, 2, 3, 4, 1, 5,
  ]);

  const { today } = await loadCalendar(db, projectId);
  await site.act(saveWaveStarts, { starts: { 4: today, 5: addDays(today, 7) } });
  await site.approve(...ids.map((masterId) => ({ masterId })));
  expect(await livePages(site)).toEqual(['2 en', '3 en', '4 en', '5 en']);
  expect((await loadCalendar(db, projectId)).slots).toEqual([{ day: addDays(today, 7), wave: 5, offset: 0, pages: 2 }]);
  await site.act(assignWave, { masterIds: [ids[0]!], wave: null });
  expect(await livePages(site)).toContain('1 en');
  await expect(site.act(saveSiteSettings, { timeZone: 'Mars/Base' })).rejects.toThrow('not a time zone');
});

test('a later wave uses the days before an earlier one opens', () => {
  const schedule = { today: '2027-02-27', cap: 10, usedToday: 7, starts: { 1: '2027-03-01' } };
  expect(
    forecast(
      schedule,
      new Map([
        [1, 4],
        [2, 20],
      ]),
    ).map(({ day, wave, pages }) => [day, wave, pages]),
  ).toEqual([
    ['2027-02-27', 2, 3],
    ['2027-02-28', 2, 10],
    ['2027-03-01', 1, 4],
    ['2027-03-01', 2, 6],
    ['2027-03-02', 2, 1],
  ]);
});
