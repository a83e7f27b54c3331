import { expect, test } from 'vitest';
import { keywordsForCategory } from '@/server/files/keyword-demand';
import { FIVE, markdownFile } from '@tests/content/article';
import { runForge } from '@tests/support/command';
import { writeFiles } from '@tests/support/project';
import { publishedProject } from '@tests/workspace/support';
import { upload } from './support';

const FILE = `Keyword,Volume,KD
How to bleed a radiator,900,12
how to bleed a radiator,700,12
radiators,100,
radiator valves stuck,50,3
boiler noise,5000,9
=cmd|calc,1,1
`;

test('keywords are previewed, checked against articles, ranked and exported', async () => {
  const { api, db, projectId } = await publishedProject({
    'a.md': markdownFile(FIVE.slice(0, 3), 'How to bleed radiators'),
  });
  const preview = await api.files.previewKeywords({ projectId, ...upload(FILE) });
  expect(preview).toMatchObject({
    count: 5,
    covered: 1,
    first: { 0: { volume: 900, coveredBy: 'How to bleed radiators' } },
  });
  await expect(api.files.importKeywords({ projectId, ...upload(`${FILE}stove,lots,1`) })).rejects.toThrow('Row 8');
  expect(await db.keyword.count()).toBe(0);

  await api.files.importKeywords({ projectId, ...upload(FILE) });
  await api.files.importKeywords({ projectId, ...upload('Top queries,Impressions\nradiators,7') });
  expect(await db.article.findMany()).toMatchObject([{ priority: 1000 }]);
  expect(await keywordsForCategory(db, projectId, 'Radiator care')).toEqual(['radiators', 'radiator valves stuck']);
  const csv = await api.files.exportCsv({ projectId, table: 'keywords' });
  expect(csv).toContain('"radiators","100",,"7"');
  expect(csv).toContain(`"'=cmd|calc"`);
  expect(await api.files.exportCsv({ projectId, table: 'articles' })).toContain(
    '"en","approved","How to bleed radiators"',
  );
});

test('a dry run prints each row, and needs no database', async () => {
  const folder = writeFiles({ 'k.csv': 'Keyword,Volume\nboiler,10\n' });
  const { stdout } = await runForge(['import', 'keywords', `${folder}/k.csv`, '--dry-run', '--json']);
  expect(stdout).toBe('{"keyword":"boiler","volume":10,"difficulty":null}\n');
});
