import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { listChanges, listReleases } from '@/server/publishing/list-releases';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { requestRelease, rollBack, setReleasesByHand } from '@/server/publishing/request-release';
import { servePreview } from '@/server/publishing/serve-preview';
import { saveTheme } from '@/server/publishing/settings/save-theme';
import { liveFolder } from '@/server/publishing/site-folder';
import { siteStatus } from '@/server/publishing/site-status';
import { editor, testFolder } from '@tests/support/runtime';
import { claimJobs } from '@worker/queue/claim-jobs';
import { createBuilders } from '@worker/site/build/builders';
import type { Builders } from '@worker/site/build/builders';
import { release } from '@worker/site/release';
import { claimTree, switchTo } from '@worker/site/tree/trees';
import { approveTexts } from './seed';
import { readTree } from './inspect';
import { expectSound, startReleasing, type TestSite, testSite } from './support';

async function publishedSite() {
  const site = await testSite();
  const [one, two] = (await site.articles(2)) as [number, number];
  await site.approve({ masterId: one, title: 'One', body: 'First wording.' });
  return { ...site, one, two };
}

/** Stops the worker, approves a change and claims its job, for a release that the test runs itself. */
async function claimChange(site: TestSite, masterId: number) {
  await site.queue.stop();
  const text = { masterId, language: 'en', title: 'One', body: 'Second wording.' };
  await transact(site.db, editor, (unit) => approveTexts(unit, site.projectId, [text]));
  const [job] = await claimJobs(site.db, { workerId: 'test', lane: 'local', limit: 1 });
  return {
    /** `afterBatch` runs whenever some files have been written. */
    run(afterBatch: () => unknown) {
      const builders: Builders = {
        close: async () => {},
        async forPages() {
          const builder = await createBuilders(site.runtime).forPages(0);
          return { concurrency: 1, build: (batch) => builder.build(batch).finally(afterBatch) };
        },
      };
      return release(site.runtime, builders, job!, new AbortController().signal);
    },
    async handOver() {
      await site.db.job.updateMany({ where: { id: job!.id }, data: { status: 'pending', leaseToken: null } });
      await startReleasing(site.runtime);
      await site.settle();
    },
  };
}

test('a page with a fault is held back with the reason, and the rest goes out', async () => {
  const site = await publishedSite();
  const { one, two } = site;
  await site.approve(
    { masterId: one, title: 'One', body: 'See ID_77 for more.' },
    { masterId: two, title: 'Two', description: 'Columns', body: 'The column `ID_77` is fine.' },
    { masterId: two, language: 'de', title: 'Zwei [object Object]' },
  );
  expect(site.read('en/one/')).toContain('First wording.');
  expect([site.has('en/two'), site.has('de')]).toEqual([true, false]);
  expect(await siteStatus(site.runtime, site.projectId)).toMatchObject({
    livePages: 2,
    scheduledPages: 0,
    heldBack: [{ title: 'One', reason: expect.stringContaining('ID_77') }, { language: 'de' }],
  });
  await expectSound(site.folder);

  await site.approve(
    { masterId: two, language: 'de', title: 'Zwei' },
    { masterId: one, title: 'One', body: 'Mended.' },
  );
  expect((await siteStatus(site.runtime, site.projectId)).heldBack).toEqual([]);
  expect(site.has('de/zwei')).toBe(true);
  await expectSound(site.folder);
});

test('a rollback restores every byte, and what it undid waits for a person', async () => {
  const site = await publishedSite();
  const { db, projectId } = site;
  const [good, runId] = [readTree(site.folder), (await site.liveRun()).id];
  await site.approve(
    { masterId: site.one, title: 'One', body: 'Second wording.' },
    { masterId: site.two, title: 'Two' },
  );
  await site.act(saveTheme, { theme: { name: 'Renamed' } });
  const latest = readTree(site.folder);

  await site.act(rollBack, { runId });
  expect(readTree(site.folder)).toEqual(good);
  const [next, live] = (await listReleases(db, { projectId })).releases;
  expect([next, live]).toMatchObject([{ publishedAt: null, changesSettings: true }, { restores: 1 }]);
  expect((await listChanges(db, { projectId, runId: next!.id })).changes).toMatchObject([
    { title: 'One', kind: 'changed' },
    { title: 'Two', kind: 'added' },
  ]);
  const preview = new URL((await siteStatus(site.runtime, projectId)).previewUrl).pathname;
  const get = async (path: string) => (await servePreview(site.runtime, path)).text();
  expect(await get(`${preview}en/one/`)).toContain('First wording.');
  expect(await get(`${preview.slice(0, -1)}-next/en/one/`)).toContain('Second wording.');

  await site.act(requestRelease, {});
  expect(Object.keys(readTree(site.folder))).toEqual(Object.keys(latest));
  expect(site.read('en/one/')).toMatch(/Renamed[^]*Second wording/);
});

test('the preview is sandboxed, and shows nothing outside the release', async () => {
  const site = await publishedSite();
  const preview = new URL((await siteStatus(site.runtime, site.projectId)).previewUrl).pathname;
  const get = (path: string) => servePreview(site.runtime, path);
  const { headers } = await get(`${preview}en/one/`);
  expect(headers.get('content-security-policy')).toMatch(/^sandbox (?!.*same-origin)/);
  expect((await get(`${preview}en/one`)).headers.get('location')).toBe(`${preview}en/one/`);
  expect(await (await get(`${preview}none/`)).text()).toContain(`href="${preview}style.css"`);
  for (const path of ['/preview/0123/', `${preview}..%2Fstamp`, `${preview}%00`])
    expect((await get(path)).status).toBe(404);
});

test('a write that fails halfway leaves the old site whole, and the next attempt goes out', async () => {
  const site = await publishedSite();
  const before = readTree(site.folder);
  const change = await claimChange(site, site.one);
  await expect(change.run(() => Promise.reject(new Error('ENOSPC')))).rejects.toThrow('ENOSPC');
  expect(readTree(site.folder)).toEqual(before);
  const [standby] = readdirSync(dirname(site.folder)).filter(
    (name) => name.startsWith('tree-') && !existsSync(join(dirname(site.folder), name, 'stamp')),
  );
  writeFileSync(join(dirname(site.folder), standby!, 'site/half-written.html'), '<ht');

  await change.handOver();
  expect(Object.keys(readTree(site.folder))).toEqual(Object.keys(before));
  expect(site.read('en/one/')).toContain('Second wording.');
});

test('a worker that wakes after its job went to another changes nothing', async () => {
  const site = await publishedSite();
  const change = await claimChange(site, site.one);
  let newest: Record<string, string> | undefined;
  const frozen = change.run(async () => {
    if (newest) return;
    await change.handOver();
    await site.approve({ masterId: site.one, title: 'One', body: 'Third wording.' });
    newest = readTree(site.folder);
  });
  // It learns of it from the database, or from finding its tree gone, whichever it reaches first.
  await expect(frozen).rejects.toThrow(/lease|took the release|ENOENT.*tree-/);
  expect(readTree(site.folder)).toEqual(newest);
  await site.approve({ masterId: site.two });
  expect(site.read('en/one/')).toContain('Third wording.');
  expect(readdirSync(dirname(site.folder)).filter((name) => name.startsWith('tree-'))).toHaveLength(2);
  await expectSound(site.folder);
});

test('a tree that another worker has taken cannot be switched on', () => {
  const folder = testFolder();
  const stale = claimTree(folder);
  claimTree(folder);
  mkdirSync(stale.root, { recursive: true });
  expect(() => switchTo(stale)).toThrow('ENOENT');
  expect(existsSync(join(folder, 'live'))).toBe(false);
});

test.each([false, true])('a crash between the commit and the switch is mended (by hand: %s)', async (byHand) => {
  const site = await publishedSite();
  await site.act(setReleasesByHand, { byHand });
  const change = await claimChange(site, site.one);
  await transact(site.db, editor, (unit) => requestRelease(unit, { projectId: site.projectId }));
  const folder = dirname(site.folder);
  // Without its ticket, the worker gets as far as the switch.
  const dropTickets = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => /ticket-[^/]*$/.test(path))
      .forEach((path) => rmSync(join(folder, path), { force: true }));
  await expect(change.run(dropTickets)).rejects.toThrow('ENOENT');
  expect(site.read('en/one/')).toContain('First wording.');

  await change.handOver();
  expect(site.read('en/one/')).toContain('Second wording.');
  expect(await site.db.publicationRun.count()).toBe(2);
});

test('workers on two machines take turns, and each builds what its disk lacks', async () => {
  const site = await publishedSite();
  const elsewhere = { ...site.runtime, settings: { ...site.runtime.settings, home: testFolder() } };
  await site.queue.stop();
  const other = await startReleasing(elsewhere);
  await site.approve({ masterId: site.two, title: 'Two' });
  const theirs = readTree(liveFolder(elsewhere.settings, site.projectId));
  const preview = new URL((await siteStatus(site.runtime, site.projectId)).previewUrl).pathname;
  expect(await (await servePreview(site.runtime, `${preview}en/two/`)).text()).toBe(theirs['en/two/index.html']);

  await other.stop();
  await startReleasing(site.runtime);
  await site.act(async (unit) => queueRelease(unit, site.projectId), {});
  expect(readTree(site.folder)).toEqual(theirs);
  expect(await site.db.publicationRun.count()).toBe(2);
  await expectSound(site.folder);
});

test('a worker that starts after a power cut mends the files that were lost', async () => {
  const site = await publishedSite();
  const whole = readTree(site.folder);
  await site.queue.stop();
  writeFileSync(join(site.folder, 'en/one/index.html'), '');
  rmSync(join(site.folder, 'style.css'));
  const folder = dirname(site.folder);
  writeFileSync(join(folder, 'bodies', String(site.one)), Buffer.alloc(300));
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith('tree-')))
    writeFileSync(join(folder, name, 'stamp'), `${(await site.liveRun()).token} 1000`);

  await startReleasing(site.runtime);
  await expect.poll(() => site.has('style.css')).toBe(true);
  expect(readTree(site.folder)).toEqual(whole);
});
