import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { makeDocument } from '@/domain/document/make-document';
import { writeHugoPage } from '@/domain/files/hugo-page';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { FIVE, markdownFile } from '@tests/content/article';
import { publishedProject } from '@tests/workspace/support';
import { fileUnderStoves } from './support';

function exported(body: string, title = 'Title') {
  const resolve = (address: string) => (address === 'ID_1' ? '../one/' : undefined);
  return writeHugoPage(makeDocument({ title, body }, 'person'), {}, resolve);
}

test.each(['Chauffage : le guide', 'No', '"A" #1 \\ 2026'])('the title %s reads back the same', (title) => {
  expect(parseMarkdownFile(exported('Text.', title), 'a.md', '').document.blocks[0]!.text).toBe(title);
});

test('links lead somewhere or become text, and code is left alone', () => {
  expect(exported('[a](ID_1), [b](ID_2), [![c](gone.png)](https://example.com) and `[d](ID_2)`')).toContain(
    '\n[a](../one/), b, [](https://example.com) and `[d](ID_2)`\n',
  );
});

test('shortcodes stay text', () => {
  expect(exported('```\n{{< chart a >}} {{% open\n```')).toContain('{{</* chart a */>}} {{\u2060% open');
});

test('each approved text is a page of a Hugo site, linked within its language', async () => {
  const { api, projectId, page, db } = await publishedProject({
    'a.md': markdownFile([`${FIVE[0]} See [the costs](b.md#costs).`, FIVE[1]!], 'Warm rooms'),
    'b.md': markdownFile([FIVE[2]!, '## Costs', FIVE[3]!], 'Cold rooms'),
  });
  await fileUnderStoves(db, projectId);
  const image = { projectId, name: 'stove.gif', bytes: Buffer.from('GIF'), width: 1, height: 1, alts: { de: 'Ofen' } };
  await db.siteImage.create({ data: image });
  await db.articleCover.create({
    data: { projectId, masterId: (await page('de', 'b')).masterId, imageName: image.name },
  });
  const files = unzipSync(Buffer.from(await api.files.exportMarkdown({ projectId }), 'base64'));
  const text = (path: string) => Buffer.from(files[path]!).toString();
  const [a, b] = [await page('de', 'a'), await page('de', 'b')];
  const target = text(`content/cold-rooms-${b.masterId}.de.md`);
  expect(target).toContain(' {#costs}\n');
  expect(text(`content/warm-rooms-${a.masterId}.de.md`)).toContain(`](../${/slug: "(.+)"/.exec(target)![1]}/#costs)`);
  expect(parse(target.split('---')[1]!)).toMatchObject({
    categories: ['Heizen', 'Öfen'],
    cover: { image: 'images/stove.gif', alt: 'Ofen' },
  });
  expect(text('static/images/stove.gif')).toBe('GIF');
  expect(text('hugo.toml')).toContain('[languages.fr]');
});
