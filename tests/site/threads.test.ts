import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { bytesOf } from '@/domain/site/inserts';
import { PART } from '@/domain/site/parts';
import { transact } from '@/server/database/unit-of-work';
import { liveRelease } from '@/server/publishing/releases';
import { renderParts } from '@/server/publishing/render/render-parts';
import { spawnForge, variablesOf } from '@tests/support/command';
import { editor } from '@tests/support/runtime';
import { approveTexts } from './seed';
import { testSite } from './support';

test('the built worker renders a large release in threads, to the same bytes', async () => {
  const site = await testSite({ languages: [...DEFAULT_LANGUAGE_CODES] });
  const { db, projectId } = site;
  await site.queue.stop();
  const ids = await site.articles(85);
  const texts = ids.flatMap((masterId) =>
    DEFAULT_LANGUAGE_CODES.map((language) => ({
      masterId,
      language,
      title: `Ω ${masterId}`,
      body: `[First](ID_${ids[0]})`,
    })),
  );
  await transact(db, editor, async (unit) => {
    await approveTexts(unit, projectId, texts);
    // Holds up the search index, which this test does not need.
    unit.enqueue({
      stage: 'search_index',
      payload: {},
      projectId,
      availableAt: new Date('2100'),
      orderKey: `search:${projectId}`,
    });
  });
  spawnForge(['worker'], variablesOf(site.runtime));
  await expect.poll(() => site.has('sitemap.xml'), { timeout: 80_000 }).toBe(true);

  const parts = [PART.article(ids[40]!), PART.front(0), PART.sitemap(ids[40]!)];
  for await (const { files } of renderParts(db, (await liveRelease(db, projectId))!, parts)) {
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) expect(site.read(file.path)).toBe(bytesOf(file).toString());
  }
});
