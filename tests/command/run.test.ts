import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { FIVE, GERMAN, markdownFile } from '@tests/content/article';
import { runForge, spawnForge, variablesOf } from '@tests/support/command';
import { ordinaryModel, writeFiles } from '@tests/support/project';
import { testFolder, testRuntime } from '@tests/support/runtime';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

function articlePages(out: string) {
  const pages = globSync('**/*.html', { cwd: out }).map((path) => ({
    path,
    html: readFileSync(join(out, path), 'utf8'),
  }));
  return pages.filter(({ html }) => html.includes('"@type":"Article"'));
}

async function command(variables: Record<string, string> = {}) {
  const runtime = await testRuntime();
  const out = join(testFolder(), 'site');
  const settings = { ...variablesOf(runtime), ...variables };
  const run = (...args: string[]) => runForge(['run', '--out', out, ...args], settings);
  return { db: runtime.db, out, run, settings };
}

test('a topic becomes a site with a private database, which is stopped afterwards, and a second run redoes nothing', async () => {
  const [home, out] = [testFolder(), testFolder()];
  const args = [
    'run',
    '--topic',
    'Home heating',
    '--articles',
    '2',
    '--languages',
    'en,el,mt',
    '--demo',
    '--json',
    '--out',
    out,
  ];
  const first = await runForge(args, { FORGE_HOME: home });
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('6 of 6 pages approved') });
  expect(JSON.parse(first.stdout)).toMatchObject({
    project: 'home-heating',
    livePages: 6,
    isPreviewUrl: true,
    needsPerson: [],
  });
  expect(articlePages(out)).toHaveLength(6);
  expect(existsSync(join(home, 'postgres/postmaster.pid'))).toBe(false);
  expect(JSON.parse((await runForge(args, { FORGE_HOME: home })).stdout)).toMatchObject({ livePages: 6, calls: 0 });
});

test('a folder is published with its translations, links and images, under a base path', async () => {
  const { out, run } = await command();
  const from = writeFiles({
    'warm/en.md': markdownFile([
      ...FIVE.slice(0, 2),
      'See [the other house](../other/en.md) and [nothing](gone.md).',
      '![A stove](stove.png)',
    ]),
    'warm/de.md': markdownFile(GERMAN, 'Ein warmes Haus'),
    'warm/ja.md': '家',
    'warm/stove.png': PIXEL,
    'other/en.md': markdownFile([FIVE[4]!], 'Another house'),
  });
  const { code, stdout } = await run(
    '--from',
    from,
    '--demo',
    '--languages',
    'en,de,fr',
    '--base-url',
    'https://example.com/blog',
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/warm\/ja\.md: Japanese is not a language[^]*gone\.md[^]*Published 6 pages/);
  const pages = articlePages(out);
  expect(pages.find(({ path }) => path.includes('ein-warmes-haus'))!.html).toContain(GERMAN[0]);
  const { html } = pages.find(({ path }) => path.includes('keeping-a-house-warm'))!;
  expect(html).toMatch(/<a href="[^"]*another-house\/">the other house<\/a> and nothing/);
  expect(html).toContain('href="https://example.com/blog/en/keeping-a-house-warm/"');
  expect(globSync('**/*.png', { cwd: out })).toHaveLength(1);
});

test('paid work waits until its estimate is accepted, and the demo’s text is then replaced', async () => {
  const { db, out, run } = await command(await ordinaryModel());
  const topic = ['--topic', 'Home heating', '--articles', '1', '--languages', 'en,de'];
  await run(...topic, '--demo');
  const calls = await db.modelCall.count();
  expect(await run(...topic)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Estimate.*model calls[^]*--yes/),
  });
  expect(await db.job.count({ where: { status: 'pending' } })).toBe(0);
  expect(await db.modelCall.count()).toBe(calls);

  expect((await run(...topic, '--yes')).code).toBe(0);
  expect(articlePages(out).map(({ html }) => /demo/i.test(html))).toEqual([false, false]);
  expect(await run(...topic, '--demo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('takes no demo text'),
  });
});

test('a spent budget ends the run with a reason, and a larger one lets it finish', async () => {
  const { run } = await command(await ordinaryModel());
  const from = ['--from', writeFiles({ 'warm.md': markdownFile(FIVE) }), '--languages', 'en,de', '--yes'];
  expect(await run(...from, '--budget-tokens', '10')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Needs a person[^]*budget/),
  });
  expect(await run(...from, '--budget-tokens', '100000')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Published 2 pages'),
  });
});

test('a run that was killed finishes by itself when it is started again', async () => {
  const { db, out, run, settings } = await command(await ordinaryModel({ delayMs: 300 }));
  const from = ['--from', writeFiles({ 'warm.md': markdownFile(FIVE) }), '--languages', 'en,de,fr,pl', '--yes'];
  const first = spawnForge(['run', '--out', out, ...from], settings);
  await expect.poll(() => db.modelCall.count()).toBeGreaterThan(0);
  first.child.kill('SIGKILL');
  await first.finished;
  expect((await run(...from)).code).toBe(0);
  expect(articlePages(out)).toHaveLength(4);
  expect(await db.revision.count()).toBe(4);
});

test('a folder that is translated already needs no model, and any other says that it does', async () => {
  const { db, run } = await command();
  const from = writeFiles({
    'warm.md': markdownFile(FIVE.slice(0, 3)),
    'warm.de.md': markdownFile(GERMAN, 'Ein warmes Haus'),
  });
  expect(await run('--from', from)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No model is configured'),
  });
  expect(await db.page.count()).toBe(0);
  expect((await run('--from', from, '--languages', 'en,de')).code).toBe(0);
});

test.each([
  [['--topic', 'Heat'], {}, 'No model is configured'],
  [['--demo'], {}, 'either --topic'],
  [['--topic', 'Heat', '--demo', '--articles', 'many'], {}, '--articles is not valid'],
  [['--topic', 'Heat', '--demo', '--languages', 'en,klingon'], {}, 'not a language code'],
  [['--from', '/no/such/folder', '--demo'], {}, 'does not exist'],
  [['--topic', 'Heat', '--demo'], { WORKER_GLOBAL_SEM: 'lots' }, 'WORKER_GLOBAL_SEM is not valid'],
  [
    ['--topic', 'Heat', '--demo'],
    { DATABASE_URL: 'postgresql://forge:hunter2@127.0.0.1:1/forge' },
    'check DATABASE_URL',
  ],
])('bad input %j gets one sentence, and nothing is stored', async (args, variables, cause) => {
  const { db, out, run } = await command(variables);
  const { code, stderr } = await run(...args);
  expect({ code, lines: stderr.trim().split('\n') }).toEqual({ code: 1, lines: [expect.stringContaining(cause)] });
  expect(stderr).not.toContain('hunter2');
  expect([await db.project.count(), existsSync(out)]).toEqual([0, false]);
});

test('one broken file stops the whole import', async () => {
  const { db, run } = await command();
  const from = writeFiles({ 'good.md': markdownFile(FIVE), 'bad.md': '---\ntitle: a: b\n---\nText' });
  expect(await run('--from', from, '--demo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('bad.md is broken at line 2'),
  });
  expect(await db.project.count()).toBe(0);
});
