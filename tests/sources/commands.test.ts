import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runForge, variablesOf } from '@tests/support/command';
import { testFolder } from '@tests/support/runtime';
import { testSite } from './crawl-support';
import { testLibrary } from './library-support';
import { articlePage, listPage, prose } from './mock-site';

const lines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function saved(name: string, content: string | Buffer) {
  const file = join(testFolder(), name);
  writeFileSync(file, content);
  return file;
}

test('forge extract reads each file that it can', async () => {
  const good = saved('good.html', articlePage('The mill'));
  const garbled = saved('old.html', Buffer.from(articlePage('Eleições em São Paulo'), 'latin1'));
  const { stdout, stderr, code } = await runForge(['extract', garbled, 'missing.html', good, '--json']);
  expect(lines(stdout)).toEqual([
    { file: good, title: 'The mill', publishedAt: '2026-03-01T08:00:00Z', text: prose('The mill').join('\n\n') },
  ]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/set the charset.*\nmissing.html does not exist/)]);
});

test('forge crawl prints JSON Lines with no database, which replay into a project once', async () => {
  let faults = 1;
  const site = await testSite({
    '/': listPage(['/a', '/b', '/old']),
    '/a': articlePage('Story a'),
    '/b': () => (faults-- > 0 ? { status: 503 } : articlePage('Story b')),
    '/old': articlePage('Story old', undefined, '2020-01-01'),
  });
  expect(await runForge(['crawl', site.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--allow-host'),
  });
  expect(site.requests).toEqual([]);
  const crawled = await runForge([
    'crawl',
    site.url,
    '--allow-host',
    site.host,
    '--delay',
    '0',
    '--since',
    '2026-01-01',
  ]);
  expect(lines(crawled.stdout)).toMatchObject([
    { url: `${site.url}/a`, title: 'Story a', language: 'en' },
    { title: 'Story b' },
  ]);

  const { runtime, project, db } = await testLibrary();
  const replay = (text: string) =>
    runForge(['crawl', '--project', project.slug, '--replay', saved('crawl.jsonl', text)], variablesOf(runtime));
  expect(await replay(`${crawled.stdout}{"url":`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('line 3'),
  });
  expect((await replay(`\ufeff${crawled.stdout.repeat(2).replaceAll('\n', '\r\n')}`)).stderr).toContain(
    '2 new documents, 0 changed, 2 known',
  );
  expect(await db.libraryDocument.count()).toBe(2);
});

test('forge crawl adds an address to a project, and a second crawl stores nothing', async () => {
  const site = await testSite({ '/': listPage(['/a', '/gone']), '/a': articlePage('Story a') });
  const { runtime, project } = await testLibrary();
  const crawl = (...args: string[]) =>
    runForge(['crawl', ...args, '--project', project.slug, '--allow-host', site.host], variablesOf(runtime));
  expect(await crawl(site.url, '--delay', '0')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/answered 404[^]*1 new document/),
  });
  expect(await crawl()).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining('0 new documents') });
});
