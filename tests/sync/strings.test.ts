import { expect, test } from 'vitest';
import { readSyntax } from '@/domain/strings/syntax';
import { writingJob } from '@/server/content/content-jobs';
import { settleTerms } from '@/server/sync/settle-terms';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { editor } from '@tests/support/runtime';
import { startBucket } from './fake-services';
import { started, syncedProject } from './support';

const [EN, PL] = ['locales/en.json', 'locales/pl.json'];
const json = (strings: object) => `${JSON.stringify(strings, null, 2)}\n`;
const SOURCE = {
  nav: { home: 'Workspace', hello: 'Welcome to your workspace, {{name}}!' },
  files: '{n, plural, one {# file in the workspace} other {# files}}',
  save: 'Save',
  old: 'Old feature',
};
const POLISH = { save: 'Zapisz', nav: { home: 'Obszar roboczy' }, old: 'Stara funkcja', own: 'Tylko tutaj' };

test('missing keys are translated with their syntax intact, and get no page on the site', async () => {
  const { connectRepository, db, page, runtime } = await syncedProject({ languages: ['en', 'pl'] });
  const repository = await connectRepository({ [EN]: json(SOURCE), [PL]: json(POLISH) });
  const written = JSON.parse(repository.read(PL));
  expect(written).toMatchObject(POLISH);
  expect(Object.keys(written)).toEqual(['save', 'nav', 'files', 'old', 'own']);
  expect(written.nav.hello).toContain('{{name}}');
  expect(written.nav.hello).not.toContain('Welcome');
  expect(readSyntax(written.files).choices).toMatchObject([{ name: 'n', cases: ['one', 'many', 'few', 'other'] }]);
  expect(written.files).not.toContain('file');
  expect([await db.modelCall.count(), await db.publicationRecord.count(), (await page('pl')).status]).toEqual([
    1,
    0,
    'approved',
  ]);

  await settleTerms(runtime.db, editor, { ...repository.key, accepted: ['Workspace'] });
  expect(await loadGlossary(db, repository.key.projectId)).toMatchObject([
    { term: 'Workspace', translations: { pl: 'Obszar roboczy' } },
  ]);
});

test('keys merge three ways, a removed key is archived and returns, and the bucket keeps it until a full upload', async () => {
  const bucket = await started(startBucket());
  const { connectRepository, connect, page, edit, approve, steps, db } = await syncedProject({
    languages: ['en', 'pl'],
  });
  const repository = await connectRepository({ [EN]: json(SOURCE), [PL]: json(POLISH) });
  const connection = await connect(bucket.settings, 'secret');
  const delivered = () => JSON.parse(bucket.text('strings/pl/locales.json')!);
  const calls = await db.modelCall.count();

  const { old: _, ...shorter } = SOURCE;
  repository.push({ [EN]: json(shorter) });
  await repository.notify();
  expect(await steps('incremental_sync')).toContain('blocks_archived 1');
  expect(Object.keys(JSON.parse(repository.read(PL)))).toEqual(['save', 'nav', 'files', 'own']);
  expect((await page('pl')).orphans).toContainEqual(expect.objectContaining({ id: '/old', text: 'Stara funkcja' }));
  expect(delivered().old).toBe('Stara funkcja');
  await connection.request('cdn_upload');
  expect(Object.keys(delivered())).toEqual(['nav', 'files', 'save']);

  repository.push({ [EN]: json(SOURCE) });
  await repository.notify();
  await approve('pl');
  expect([JSON.parse(repository.read(PL)).old, await db.modelCall.count()]).toEqual(['Stara funkcja', calls]);

  await edit('pl', '/save', 'Zachowaj {{what}}');
  expect(await db.qaResult.findFirst({ orderBy: { id: 'desc' } })).toMatchObject({ verdict: 'failed' });
  await edit('pl', '/save', 'Zachowaj');
  repository.replace(PL, 'Stara', 'Dawna');
  await repository.notify();
  expect(delivered().save).toBe('Zapisz');
  await approve('pl');
  expect([JSON.parse(repository.read(PL)), delivered()]).toMatchObject([
    { save: 'Zachowaj', old: 'Dawna funkcja' },
    { save: 'Zachowaj', old: 'Dawna funkcja' },
  ]);

  await edit('pl', '/save', 'Utrwal');
  repository.replace(PL, 'Zachowaj', 'Zapisz plik');
  await repository.notify();
  expect((await page('pl')).blocks.filter(({ conflicts }) => conflicts)).toMatchObject([
    { id: '/save', text: 'Utrwal', conflicts: [{ base: 'Zachowaj', proposal: { text: 'Zapisz plik' } }] },
  ]);
});

test('a key pushed with its translation stays in the file while the source awaits approval', async () => {
  const { connectRepository, approve, act, page, db } = await syncedProject({
    languages: ['en', 'pl'],
    hasSite: false,
  });
  const repository = await connectRepository({ [EN]: json({ save: 'Save' }), [PL]: json({ save: 'Zapisz' }) });
  await db.projectSettings.updateMany({ data: { approvesByPolicy: false } });
  const polish = { save: 'Zapisz', open: 'Otwórz' };
  repository.push({ [EN]: json({ save: 'Save', open: 'Open', close: 'Close' }), [PL]: json(polish) });
  await repository.notify();
  expect([(await page('en')).status, (await page('pl')).orphans]).toEqual(['in_review', undefined]);

  // A job that was waiting already follows the older source.
  const waiting = writingJob(await page('pl'));
  await act(async (unit) => unit.enqueue(waiting));
  await approve('pl');
  expect(JSON.parse(repository.read(PL))).toEqual(polish);
  await approve('en');
  await approve('pl');
  expect(JSON.parse(repository.read(PL))).toEqual({ ...polish, close: expect.any(String) });
});

test('a translation pushed before its source is read, not written over', async () => {
  const { connectRepository } = await syncedProject({ languages: ['en', 'pl'], hasSite: false });
  const repository = await connectRepository(
    { 'locales/en/app.json': json({ open: 'Open' }), 'locales/pl/shop.json': json({ save: 'Zapisz' }) },
    { layout: { contentFolder: null, stringFiles: ['locales/{lang}/*.json'] } },
  );
  repository.push({ 'locales/en/shop.json': json({ save: 'Save', close: 'Close' }) });
  await repository.notify();
  expect(JSON.parse(repository.read('locales/pl/shop.json'))).toEqual({ save: 'Zapisz', close: expect.any(String) });
});

test('a key that becomes a group is followed, and no file is written that could not be read again', async () => {
  const { connectRepository, steps } = await syncedProject({ languages: ['en', 'pl'], hasSite: false });
  const repository = await connectRepository({ [EN]: json({ save: 'Save' }) });
  const source = { save: { label: 'Save this' } };
  repository.push({ [EN]: json(source) });
  await repository.notify();
  const polish = repository.read(PL);
  expect(JSON.parse(polish)).toEqual({ save: { label: expect.any(String) } });

  // Polish has two more plural forms, each as long as this one.
  const terms = `{n, plural, one {# term} other {# ${'{a} '.repeat(1000)}terms}}`;
  repository.push({ [EN]: json({ ...source, terms }) });
  await repository.notify();
  expect(repository.read(PL)).toBe(polish);
  expect(JSON.stringify(await steps('batch_publish'))).toContain('/terms has more than 10,000 characters');
});
