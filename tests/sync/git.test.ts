import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import { changeConnection, chooseLayout } from '@/server/sync/change-connection';
import { listConnections } from '@/server/sync/list-connections';
import { queueMessage } from '@/server/sync/start-sync';
import { FIVE, GERMAN, markdownFile, paragraph } from '@tests/content/article';
import { writeFiles } from '@tests/support/project';
import { testFolder } from '@tests/support/runtime';
import { startGitHub, startGitServer } from './fake-services';
import { makeRepository } from './repository';
import { started, syncedProject } from './support';

const [EN, DE] = ['content/warm.en.md', 'content/warm.de.md'];
const ENGLISH = markdownFile(FIVE.slice(0, 3)).replace('title:', 'weight: 3 # first\nurl: /warm/\ntitle:');
const TRANSLATED = `---\ntags: [Heizung]\ntitle: Ein Haus warm halten\ndescription: Was jede Heizung gut kann und was sie von den Bewohnern verlangt.\n---\n\n${GERMAN.join('\n\n')}\n`;
const BY_REVIEWER = GERMAN[1]!.replace('Holzofen', 'Kaminofen');
const BY_DEVELOPER = GERMAN[1]!.replace('Holzofen', 'Kachelofen');

test('a push never overwrites a reviewer’s edit, and nobody wins a conflict automatically', async () => {
  const { connectRepository, edit, approve, page, steps, act } = await syncedProject({ hasSite: false });
  const repository = await connectRepository({ 'hugo.toml': '', [EN]: ENGLISH, [DE]: TRANSLATED });
  await edit('de', 3, BY_REVIEWER);

  repository.replace(DE, 'tiefen Winter', 'kalten Winter');
  expect(await repository.notify()).toBe(202);
  expect((await page('de')).blocks.slice(2, 4)).toMatchObject([
    { text: expect.stringContaining('kalten') },
    { text: BY_REVIEWER },
  ]);

  repository.replace(DE, 'Holzofen', 'Kachelofen');
  const pushed = repository.head();
  await repository.notify();
  const conflicted = await page('de');
  expect(conflicted.status).toBe('conflict');
  expect(conflicted.blocks[3]).toMatchObject({
    text: BY_REVIEWER,
    conflicts: [{ base: GERMAN[1], proposal: { text: BY_DEVELOPER } }],
  });
  expect(await steps('incremental_sync')).toEqual(
    expect.arrayContaining(['blocks_updated 1', 'conflicts_found 1', 'completed']),
  );
  expect(repository.head()).toBe(pushed);

  await act((unit) => resolvePageConflicts(unit, { ...conflicted.open, resolutions: { keep: 'current' } }));
  await approve('de');
  expect(repository.read(DE)).toBe(TRANSLATED.replace('tiefen', 'kalten').replace('Holzofen', 'Kaminofen'));

  // An approval that races a push whose webhook is still on its way.
  await edit('de', 3, GERMAN[1]!);
  repository.replace(DE, 'Kaminofen', 'Kachelofen');
  await approve('de');
  expect((await page('de')).status).toBe('conflict');
  expect(repository.read(DE)).toContain('Kachelofen');
});

test('translations go back as commits that cause no loop, and a message delivered twice changes nothing', async () => {
  const { connectRepository, db, history, page, act, runtime } = await syncedProject({ hasSite: false });
  const repository = await connectRepository({ [EN]: ENGLISH });
  const first = repository.read(DE);
  expect(first).toMatch(/^---\nweight: 3 # first\ntitle: ".+"\ndescription: ".+"\n---\n\n/);

  repository.replace(EN, FIVE[1]!, paragraph(9));
  const pushed = repository.head();
  await repository.notify();
  expect(repository.remote('diff', '--numstat', pushed, 'main').trim()).toBe(`1\t1\t${DE}`);
  expect((await page('de')).blocks.map(({ by }) => by)).not.toContain('person');

  const state = async () => [repository.head(), await db.revision.count(), await db.modelCall.count()];
  const before = await state();
  const syncs = (await history()).length;
  expect(await repository.notify()).toBe(200);
  const connection = await db.connection.findFirstOrThrow();
  await act(async (unit) => {
    for (const stage of ['sync_start', 'repo_push_sync', 'repo_publish'] as const)
      queueMessage(unit, { connection, stage });
  });
  expect(await history()).toHaveLength(syncs);
  await repository.notify(repository.secret, pushed);
  await repository.request('full_sync');
  await repository.request('publish');
  expect(await state()).toEqual(before);
  expect((await history()).every((sync) => sync.state === 'done')).toBe(true);

  expect(await repository.notify('another secret', pushed)).toBe(401);
  expect(await repository.notify(repository.secret, pushed, 'refs/heads/other')).toBe(200);
  const stored = JSON.stringify([connection, await listConnections(runtime, connection.projectId), await history()]);
  expect(stored).not.toMatch(new RegExp(`token-123|${repository.secret}`));
});

test('a pull request is opened once, is never mistaken for a person’s change, and keeps others’ commits', async () => {
  const github = await started(startGitHub());
  const { connectRepository, page, edit, approve } = await syncedProject({ hasSite: false });
  github.fault = ({ method }) => (method === 'POST' && github.pulls.length === 0 ? 'lost' : undefined);
  const repository = await connectRepository({ [EN]: ENGLISH }, { writes: 'pull_request', apiUrl: github.url });
  expect(github.pulls).toMatchObject([{ path: '/repos/team/site/pulls', head: 'forge/translations', base: 'main' }]);
  expect(repository.remote('ls-tree', '-r', '--name-only', 'main').trim()).toBe(EN);
  const offered = repository.read(DE, 'forge/translations');
  const { blocks } = await page('de');

  // It is merged with one amendment, after a reviewer has gone on to change another block.
  await edit('de', 3, BY_REVIEWER);
  repository.git('fetch', 'origin');
  repository.git('switch', 'forge/translations');
  repository.commit({ [DE]: offered.replace(blocks[2]!.text, GERMAN[0]!) });
  repository.git('push', 'origin', 'forge/translations', 'forge/translations:main');
  const amended = repository.head();
  await repository.notify();
  expect((await page('de')).blocks.slice(2).map(({ text, by, conflicts }) => [text, by, conflicts])).toEqual([
    [GERMAN[0], 'person', undefined],
    [BY_REVIEWER, 'person', undefined],
    [blocks[4]!.text, 'model', undefined],
  ]);

  await approve('de');
  expect(repository.head('forge/translations')).toBe(amended);
  expect(repository.remote('diff', '--numstat', 'main', 'forge/translations-2').trim()).toBe(`1\t1\t${DE}`);

  const proposed = repository.head('forge/translations-2');
  const other = await syncedProject({ hasSite: false, languages: ['en', 'fr'] });
  const { key } = await other.connect({ kind: 'git', address: repository.address, writes: 'pull_request' });
  await other.act((unit) => chooseLayout(unit, { ...key, layout: { contentFolder: 'content', stringFiles: [] } }));
  expect(repository.head('forge/translations-2')).toBe(proposed);
  expect(repository.read('content/warm.fr.md', 'forge/translations-3')).toContain('title:');
});

test('polling finds a forced push, a source-only sync leaves translations, and a broken file imports nothing', async () => {
  const { connectRepository, page, history } = await syncedProject({ hasSite: false });
  const repository = await connectRepository({ [EN]: ENGLISH, [DE]: TRANSLATED }, { writes: 'none' });
  repository.git('checkout', '--orphan', 'rewritten');
  repository.commit({ [DE]: TRANSLATED.replace('Holzofen', 'Kachelofen') });
  repository.git('push', '--force', 'origin', 'rewritten:main');
  await repository.request('source_sync');
  expect((await page('de')).blocks[3]!.text).toBe(GERMAN[1]);
  await repository.poll();
  expect((await page('de')).blocks[3]!.text).toBe(BY_DEVELOPER);

  repository.commit({ [DE]: TRANSLATED, 'content/new.en.md': '---\ntitle: a: b: c\n---\nText.' });
  repository.git('push', 'origin', 'rewritten:main');
  await repository.poll();
  await repository.poll();
  const stopped = (await history()).filter(({ state }) => state !== 'done');
  expect(stopped).toMatchObject([{ state: 'stopped', messages: [{ failure: expect.stringContaining('new.en.md') }] }]);
  expect((await page('de')).blocks[3]!.text).toBe(BY_DEVELOPER);

  repository.commit({ 'content/new.en.md': null });
  repository.git('push', 'origin', 'rewritten:main');
  await repository.poll();
  expect((await page('de')).blocks[3]!.text).toBe(GERMAN[1]);
  expect((await history()).every(({ state }) => state === 'done')).toBe(true);
});

test('a first import that stopped on a broken file goes on once a push mends it', async () => {
  const { connectRepository, history, db } = await syncedProject({ hasSite: false });
  const repository = await connectRepository({ [EN]: ENGLISH, 'content/new.en.md': '---\ntitle: Never closed' });
  expect([(await history())[0]!.state, await db.page.count()]).toEqual(['stopped', 0]);
  repository.push({ 'content/new.en.md': null });
  await repository.notify();
  expect(repository.read(DE)).toContain('title:');
  expect((await history()).every(({ state }) => state === 'done')).toBe(true);
});

test('symbolic links are neither read nor written through', async () => {
  const { connectRepository, db, steps } = await syncedProject({ hasSite: false });
  const outside = writeFiles({ 'private.md': markdownFile([paragraph(20)], 'Private') });
  const repository = await connectRepository({ 'content/en/warm.md': ENGLISH, 'content/de/.keep': '' });
  repository.git('pull', 'origin', 'main');
  repository.git('rm', '-r', 'content/de');
  symlinkSync(outside, join(repository.clone, 'content/de'));
  symlinkSync(join(outside, 'private.md'), join(repository.clone, 'content/en/private.md'));
  repository.commit({ 'content/en/warm.md': ENGLISH.replace(FIVE[1]!, paragraph(9)) });
  repository.git('push', 'origin', 'main');
  const pushed = repository.head();
  await repository.notify();
  expect(await db.article.count()).toBe(1);
  expect([repository.head(), readdirSync(outside)]).toEqual([pushed, ['private.md']]);
  expect((await steps('batch_publish')).join()).toContain('symbolic link');
});

test('a project that reviews its sources pays for nothing until a person approves', async () => {
  const { connectRepository, db, page } = await syncedProject({ hasSite: false, unattended: false });
  const repository = await connectRepository({ [EN]: ENGLISH });
  repository.replace(EN, FIVE[1]!, paragraph(9));
  await repository.notify();
  expect([(await page('en')).status, await db.modelCall.count()]).toEqual(['in_review', 0]);
});

test('over HTTP the token opens the repository, and a push whose answer is lost is made once', async () => {
  const { connect, history, act, runtime, page } = await syncedProject({ hasSite: false });
  const folder = testFolder();
  const repository = makeRepository(folder, { [EN]: ENGLISH });
  const server = await started(startGitServer(folder));
  const { key } = await connect({ kind: 'git', address: `${server.url}/team/site.git`, writes: 'commit' }, 'expired');
  expect((await history())[0]!.messages[0]!.failure).toContain('refused access');

  server.fault = ({ url }) => (url.pathname.endsWith('git-receive-pack') ? 'lost' : undefined);
  await act(async (unit) => {
    await changeConnection(unit, runtime, { ...key, secret: 'token-123' });
    await chooseLayout(unit, { ...key, layout: { contentFolder: 'content', stringFiles: [] } });
  });
  expect(repository.remote('log', '--format=%cn', 'main')).toBe('Forge\nDeveloper\n');
  expect(await page('de')).toMatchObject({ filePath: 'warm.de.md', head: { authorKind: 'model' } });
  expect((await history()).every(({ state }) => state === 'done')).toBe(true);
});

test('a branch that is missing stops with the cause', async () => {
  const { connect, history } = await syncedProject({ hasSite: false });
  const repository = makeRepository(testFolder(), {});
  await connect({ kind: 'git', address: repository.address, branch: 'nowhere' });
  expect((await history())[0]).toMatchObject({
    state: 'stopped',
    messages: [{ failure: expect.stringContaining('no such branch') }],
  });
  await expect(connect({ kind: 'git', address: '/another.git' })).rejects.toThrow('already');
});

test('a push that edits one file mends the links to it in others', async () => {
  const { connectRepository, db } = await syncedProject({ languages: ['en'], hasSite: false });
  const repository = await connectRepository({
    'content/a.md': markdownFile([`${FIVE[0]} See [the costs](b.md#costs).`], 'Warm rooms'),
    'content/b.md': markdownFile([FIVE[1]!, '## Prices', FIVE[2]!], 'Cold rooms'),
  });
  const targets = async () => (await db.page.findFirstOrThrow({ where: { filePath: 'a.md' } })).linkTargets;
  expect(await targets()).toEqual({ 'b.md#costs': 'ID_2' });
  repository.replace('content/b.md', 'Prices', 'Costs');
  await repository.notify();
  expect(await targets()).toEqual({ 'b.md#costs': 'ID_2#costs' });
});

test('a Docusaurus site gets its new languages where it looks for them, with their images', async () => {
  const { connectRepository, db } = await syncedProject({ hasSite: false, languages: ['en', 'pt-BR'] });
  const repository = await connectRepository({
    'web/docusaurus.config.ts': '',
    'web/README.md': markdownFile(FIVE.slice(3)),
    'web/i18n/pt-br/code.json': '{}',
    'web/docs/heat/warm.md': markdownFile([...FIVE.slice(0, 2), '![](../img/a%20b.svg)']),
    'web/docs/img/a b.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  });
  const translated = 'web/i18n/pt-br/docusaurus-plugin-content-docs/current';
  expect(repository.remote('diff', '--name-only', 'main~', 'main').trim().split('\n')).toEqual([
    `${translated}/heat/warm.md`,
    `${translated}/img/a b.svg`,
  ]);
  const written = repository.head();
  await repository.request('full_sync');
  expect([repository.head(), await db.article.count()]).toEqual([written, 1]);
});

test('a Docusaurus site whose docs folder alone is synced gets no translation among its sources', async () => {
  const { connectRepository, act, history } = await syncedProject({ hasSite: false });
  const files = { 'docusaurus.config.js': '', 'docs/warm.md': ENGLISH };
  const repository = await connectRepository(files, { layout: { contentFolder: 'docs', stringFiles: [] } });
  expect(repository.remote('rev-list', '--count', 'main').trim()).toBe('1');
  expect(JSON.stringify(await history())).toContain('choose the Docusaurus site’s own folder');

  await act((unit) => chooseLayout(unit, { ...repository.key, layout: { contentFolder: '', stringFiles: [] } }));
  expect(repository.read('i18n/de/docusaurus-plugin-content-docs/current/warm.md')).toContain('title:');
});

test('a Docusaurus site gets no new article from outside its content, and keeps those that it has', async () => {
  const { connectRepository, db } = await syncedProject({ hasSite: false });
  const repository = await connectRepository(
    { 'docs/warm.md': ENGLISH, 'community/help.md': markdownFile(FIVE.slice(0, 2)) },
    { layout: { contentFolder: '', stringFiles: [] } },
  );
  repository.push({
    'docusaurus.config.js': '',
    'community/help.md': '# Help at hand\n\nAsk us.',
    'packages/x/CHANGELOG.md': markdownFile(FIVE.slice(3)),
    'static/notes.md': '---\ntitle: [\n---\nNotes.',
  });
  await repository.notify();
  const sources = await db.page.findMany({
    where: { isSource: true },
    include: { head: true },
    orderBy: { filePath: 'asc' },
  });
  expect(sources.map(({ filePath }) => filePath)).toEqual(['community/help.md', 'docs/warm.md']);
  expect(sources[0]!.head!.title).toBe('Help at hand');
});
