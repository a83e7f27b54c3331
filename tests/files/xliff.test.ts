import { expect, test } from 'vitest';
import { readXliff } from '@/domain/files/xliff/read-xliff';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { callerOf } from '@tests/console/support';
import { FIVE, GERMAN, markdownFile } from '@tests/content/article';
import { workingProject } from '@tests/support/project';
import { publishedProject } from '@tests/workspace/support';
import { upload } from './support';

const withCode = ([first, ...rest]: string[]) => [`${first} \`a < b\` [Info](https://example.com/?a&b)`, ...rest];

test.each(['1.2', '2.0'] as const)('XLIFF %s comes back merged with the edits made meanwhile', async (version) => {
  const { api, projectId, page, type, db } = await publishedProject({
    'warm/en.md': markdownFile(withCode(FIVE.slice(0, 3))),
    'warm/de.md': markdownFile(withCode(GERMAN), 'Ein warmes Haus'),
  });
  const { parts } = await api.files.exportXliff({ projectId, language: 'de', version, onlyUnapproved: false });
  const sent = parts[0]!;
  const send = (text: string) => api.files.importXliff({ projectId, ...upload(text) });
  expect(await send(sent)).toEqual({ changed: 0, unchanged: 1, conflicts: 0 });

  const returned = sent.replace('kleines Haus', 'Häuschen &amp; mehr').replace('Ein warmes Haus', 'Warm wohnen');
  await expect(send(returned.replace(/(Häuschen.*?)<\w+ id="1"[^>]*>/, '$1'))).rejects.toThrow('Unit u3');
  await expect(send(returned.replace('="de"', '="fr"'))).rejects.toThrow('exported for de');
  await expect(send(returned.replace(/(revision-\d+-)\w/, '$1x'))).rejects.toThrow('not exported from this project');

  await type('de', 0, 'Das warme Haus');
  await type('de', 3, `${GERMAN[1]} Ja.`);
  expect(await send(returned)).toEqual({ changed: 1, unchanged: 0, conflicts: 1 });
  const { texts, document } = await page('de');
  expect(texts.slice(2, 4)).toEqual([
    withCode(GERMAN)[0]!.replace('kleines Haus', 'Häuschen & mehr'),
    `${GERMAN[1]} Ja.`,
  ]);
  expect(document.blocks[0]).toMatchObject({
    text: 'Das warme Haus',
    conflicts: [{ proposal: { text: 'Warm wohnen' } }],
  });

  const revisions = await db.revision.count();
  expect(await send(returned)).toMatchObject({ changed: 0 });
  expect(await db.revision.count()).toBe(revisions);
});

test('untranslated and outdated blocks go out empty, and come back as the page’s text', async () => {
  const { runtime, db, projectId, read, page, settle } = await workingProject({
    languages: ['en', 'de'],
    unattended: true,
  });
  const { files } = callerOf(runtime);
  const setBudget = (dailyTokens: number) =>
    db.projectModels.upsert({ where: { projectId }, create: { projectId, dailyTokens }, update: { dailyTokens } });
  const exported = async () =>
    (await files.exportXliff({ projectId, language: 'de', version: '1.2', onlyUnapproved: true })).parts[0]!;
  async function send(xliff: string, texts: string[]) {
    const filled = xliff.replace(/(?<="needs-translation">)/g, () => texts.shift() ?? '');
    const result = await files.importXliff({ projectId, ...upload(filled) });
    await settle();
    return result;
  }
  await setBudget(0);
  await read({ 'warm.md': markdownFile([`${FIVE[0]} \`code\``, '```\nkept\n```', FIVE[1]!]) });

  const blank = await exported();
  const german = ['Ein warmes Haus', 'Wie man heizt.', `${GERMAN[0]} <x id="1"/>`, GERMAN[1]!];
  expect(await send(blank, [])).toMatchObject({ changed: 0 });
  await expect(send(blank, german.slice(0, 2))).rejects.toThrow('translated in part');
  await expect(send(blank, german.with(2, GERMAN[0]!))).rejects.toThrow('placeholder');
  expect(await send(blank, [...german])).toEqual({ changed: 1, unchanged: 0, conflicts: 0 });
  expect((await page('de')).texts.slice(2)).toEqual([`${GERMAN[0]} \`code\``, '```\nkept\n```', GERMAN[1]]);
  expect(await send(blank, [...german])).toMatchObject({ changed: 0 });

  // The model fills the new block while the translator has it, and gives way to them.
  await read({ 'warm.md': markdownFile([`${FIVE[0]} \`code\``, '```\nkept\n```', FIVE[1]!, FIVE[2]!]) });
  const lagging = await exported();
  await setBudget(1e6);
  await wakeJobs(db, {});
  await settle();
  expect((await page('de')).document.blocks[5]).toMatchObject({ by: 'model' });
  expect(await send(lagging, [GERMAN[2]!])).toEqual({ changed: 1, unchanged: 0, conflicts: 0 });
  expect((await page('de')).texts.slice(4)).toEqual([GERMAN[1], GERMAN[2]]);
});

const unitsOf = (xml: string) => readXliff(Buffer.from(`<xliff><file>${xml}</file></xliff>`), 'a.xlf')[0]!.units;

test('sentences that a tool has cut apart are joined, and empty targets are skipped', () => {
  const marks = '<mrk mtype="seg">A<x id="1"/></mrk> <mrk mtype="seg"><![CDATA[B]]></mrk>';
  expect(
    unitsOf(`<body><group><trans-unit id="u1"><target>${marks}</target></trans-unit></group>
      <trans-unit id="u2"><target/><alt-trans><target>Old</target></alt-trans></trans-unit></body>`),
  ).toEqual([{ id: 'u1', target: ['A', 1, ' ', 'B'] }]);
  const first = '<segment><target>A</target></segment><ignorable><source> </source></ignorable>';
  expect(unitsOf(`<unit id="u1">${first}<segment><target>B</target></segment></unit>`)[0]!.target).toEqual([
    'A',
    ' ',
    'B',
  ]);
  expect(() => unitsOf(`<unit id="u1">${first}<segment><source>B</source></segment></unit>`)).toThrow('in part');
});

test('a file that is cut off or nested without end is refused', () => {
  expect(() => unitsOf('<unit>')).toThrow('not well-formed');
  expect(() => unitsOf('<group>'.repeat(100_000))).toThrow('nested too deeply');
});

test('a translator is sent neither a derived description nor a withdrawn page', async () => {
  const { api, projectId, page } = await publishedProject({ 'a.md': `# Warmth\n\n${FIVE[0]}` });
  const request = { projectId, language: 'de', version: '1.2', onlyUnapproved: false } as const;
  const [sent] = (await api.files.exportXliff(request)).parts;
  expect(sent!.match(/(?<=unit id=")\w+/g)).toEqual(['u1', 'u3']);
  const returned = sent!.replace(/(id="u3"[^]*?<target[^>]*>)[^<]*/, '$1Eine Wärmepumpe wärmt ein kleines Haus.');
  await api.files.importXliff({ projectId, ...upload(returned) });
  const { texts, masterId } = await page('de');
  expect(texts.slice(1)).toEqual(Array(2).fill('Eine Wärmepumpe wärmt ein kleines Haus.'));

  await api.publishing.withdraw({ projectId, masterId });
  await expect(api.files.exportXliff(request)).rejects.toThrow('no page to export');
});
