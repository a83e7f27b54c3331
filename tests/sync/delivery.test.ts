import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { causeOf } from '@/domain/job-causes';
import { markPagesForRelease, markSiteForRelease } from '@/server/publishing/mark-for-release';
import { changeConnection } from '@/server/sync/change-connection';
import { listConnections } from '@/server/sync/list-connections';
import { removeConnection } from '@/server/sync/remove-connection';
import { callerOf } from '@tests/console/support';
import { FIVE, markdownFile, paragraph } from '@tests/content/article';
import { fileUnderStoves } from '@tests/files/support';
import { startBucket, startWordPress, WORDPRESS_PASSWORD } from './fake-services';
import { started, syncedProject } from './support';

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const WARM = markdownFile([
  ...FIVE.slice(0, 3),
  'Read about [the costs of heating](costs.md) in [brackets] too.',
  '![A stove](stove.gif)',
]);
const COSTS = markdownFile([paragraph(7), paragraph(8)], 'What heating costs');
const FILES = { 'content/warm.md': WARM, 'content/costs.md': COSTS, 'content/stove.gif': PIXEL };

test('a bucket gets changed files only, in an order that breaks no live page, and keeps what is not Forge’s', async () => {
  const bucket = await started(startBucket());
  const { connect, connectRepository, giveAddress, steps, runtime, settle } = await syncedProject({
    languages: ['en'],
  });
  const foreign = { body: Buffer.from('not ours'), headers: {} };
  bucket.objects.set('www/notes.txt', foreign);
  const repository = await connectRepository({ 'content/costs.md': COSTS });
  const connection = await connect({ ...bucket.settings, folder: '/www/' }, 'secret');
  expect(bucket.writes).toEqual(['PUT www/forge-manifest.json']);
  expect((await steps('cdn_setup')).join()).toContain('addressed to the local preview');

  await giveAddress();
  expect(bucket.objects.get('www/en/what-heating-costs/index.html')!.headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'public, max-age=60',
  });

  // Before each request, every address in the pages that a reader can reach must be there.
  const broken = new Set<string>();
  bucket.fault = () => {
    const reached = new Set(['www/en/index.html']);
    for (const path of reached) {
      if (!bucket.objects.has(path)) broken.add(path);
      for (const [, address] of bucket.text(path)?.matchAll(/ (?:href|src)="([^":#]+)"/g) ?? []) {
        reached.add(posix.join(posix.dirname(path), address!).replace(/\/$/, '/index.html'));
      }
    }
    return undefined;
  };
  bucket.writes.length = 0;
  repository.push(FILES);
  await repository.notify();
  expect(bucket.writes).toContain('PUT www/en/keeping-a-house-warm/index.html');
  expect(bucket.writes).not.toContain('PUT www/style.css');
  const image = bucket.objects.get(bucket.objects.keys().find((key) => key.endsWith('.gif'))!)!;
  expect(image.headers).toMatchObject({
    'content-type': 'image/gif',
    'cache-control': expect.stringContaining('immutable'),
  });

  repository.push({ 'content/costs.md': COSTS.replace('title:', 'draft: true\ntitle:') });
  await repository.notify();
  expect(bucket.objects.has('www/en/what-heating-costs/index.html')).toBe(false);
  expect([...broken]).toEqual([]);

  bucket.fault = undefined;
  bucket.writes.length = 0;
  await connection.request('publish');
  bucket.objects.delete('www/style.css');
  await connection.request('cdn_upload');
  expect(bucket.writes).toEqual(['PUT www/style.css']);

  bucket.objects.set('www/robots.txt', foreign);
  bucket.objects.set('www/style.css', { ...bucket.objects.get('www/style.css')!, body: foreign.body });
  const { sync } = callerOf(runtime);
  await expect(sync.request({ ...connection.key, request: 'cdn_cleanup' as never })).rejects.toThrow('request');
  await sync.cleanUp(connection.key);
  await settle();
  expect(bucket.objects.keys()).toEqual(['www/notes.txt', 'www/robots.txt', 'www/style.css']);
});

test('a file that someone changes in the bucket stays until a person has it replaced', async () => {
  const bucket = await started(startBucket());
  const { connect, connectRepository, giveAddress, steps, runtime, db, projectId } = await syncedProject({
    languages: ['en'],
  });
  await giveAddress();
  const repository = await connectRepository({ 'content/costs.md': COSTS });
  const connection = await connect(bucket.settings, 'secret');
  const path = 'en/what-heating-costs/index.html';
  async function push(from: number, to: number) {
    repository.replace('content/costs.md', paragraph(from), paragraph(to));
    await repository.notify();
  }

  // Between Forge's look and its write, and with a tool that keeps Forge's headers.
  bucket.fault = ({ method, url }) => {
    if (method !== 'PUT' || !url.pathname.endsWith(path)) return undefined;
    bucket.objects.set(path, { ...bucket.objects.get(path)!, body: Buffer.from('By hand') });
    return (bucket.fault = undefined);
  };
  await push(8, 9);
  expect(bucket.text(path)).toBe('By hand');
  expect(await steps('batch_publish')).toContain('objects_held 1');
  expect((await listConnections(runtime, projectId)).connections[1]).toMatchObject({ state: 'done', held: 1 });
  await connection.request('replace_held_files');
  expect(bucket.text(path)).toContain(paragraph(9));

  // A store without conditional writes, and the records of a version that kept no ETags.
  bucket.fault = ({ headers }) => (headers['if-match'] ? 501 : undefined);
  await db.deliveredObject.updateMany({ data: { etag: null } });
  await push(9, 10);
  expect(bucket.text(path)).toContain(paragraph(10));
  await connection.request('cdn_upload');
  expect(await db.deliveredObject.count({ where: { etag: null } })).toBe(0);

  // An object that was stored without its hash, and is edited twice.
  const { 'x-amz-meta-forge-sha256': _, ...headers } = bucket.objects.get(path)!.headers;
  for (const edit of [10, 11]) {
    bucket.objects.set(path, { body: Buffer.from(`Edit ${edit}`), headers });
    await push(edit, edit + 1);
    expect(bucket.text(path)).toBe(`Edit ${edit}`);
  }

  bucket.objects.set(path, { body: Buffer.from('Again'), headers: {} });
  repository.push({ 'content/costs.md': COSTS.replace('title:', 'draft: true\ntitle:') });
  await repository.notify();
  expect(bucket.text(path)).toBe('Again');
});

test('a project’s syncs run in order, but none waits for a target that fails or hangs', async () => {
  const [bucket, wordpress] = [await started(startBucket()), await started(startWordPress())];
  const { connect, history, runtime, db, settle } = await syncedProject({ hasSite: false });
  const first = await connect(bucket.settings, 'secret');
  const second = await connect(wordpress.settings, WORDPRESS_PASSWORD);
  const { sync } = callerOf(runtime);
  const states = async () => (await history()).slice(0, 2).map(({ state }) => state);
  /** Returns the way to answer the bucket's request, which is kept waiting. */
  async function requestBoth() {
    let answer: ((status?: number) => void) | undefined;
    bucket.fault = () =>
      new Promise((resolve) => (answer = resolve)).finally(() => (bucket.fault = undefined)) as never;
    await sync.request({ ...first.key, request: 'cdn_upload' });
    await sync.request({ ...second.key, request: 'publish' });
    await expect
      .poll(async () => answer && db.job.count({ where: { status: 'pending', errorCode: 'SYNC_IN_LINE' } }))
      .toBe(1);
    expect(await states()).toEqual(['waiting', 'running']);
    return answer!;
  }

  (await requestBoth())();
  await expect.poll(states).toEqual(['done', 'done']);
  expect(causeOf('SYNC_IN_LINE')).toEqual({ title: 'An earlier sync goes first' });

  const answer = await requestBoth();
  await db.syncMessage.updateMany({ where: { stage: 'cdn_upload' }, data: { startedAt: new Date(0) } });
  await expect.poll(states).toEqual(['done', 'running']);
  answer();
  await settle();

  (runtime.settings.retryDelays as number[]).fill(3600);
  (await requestBoth())(503);
  await expect.poll(states).toEqual(['done', 'retrying']);
});

test('a failure between two targets holds up neither, and heals', async () => {
  const [bucket, wordpress] = [await started(startBucket()), await started(startWordPress())];
  const { connect, connectRepository, giveAddress, history } = await syncedProject({ languages: ['en'] });
  await giveAddress();
  const repository = await connectRepository({ 'content/costs.md': COSTS });
  const connection = await connect(bucket.settings, 'secret');
  await connect(wordpress.settings, WORDPRESS_PASSWORD);

  bucket.fault = ({ method }) => (method === 'PUT' ? 503 : undefined);
  repository.replace('content/costs.md', paragraph(8), paragraph(12));
  await repository.notify();
  expect(wordpress.posts[0]!.content).toContain(paragraph(12));
  expect(bucket.text('en/what-heating-costs/index.html')).toContain(paragraph(8));
  const failed = (await history()).find(({ state }) => state !== 'done')!;
  expect(failed).toMatchObject({
    type: 'batch_publish',
    state: 'retrying',
    messages: [{ failure: 'The bucket answered 503.' }, { state: 'done' }],
  });
  expect(failed.messages[0]!.steps.map(({ step }) => step)).toEqual(['started', 'uploading', 'failed']);

  bucket.fault = undefined;
  await connection.poll();
  expect(bucket.text('en/what-heating-costs/index.html')).toContain(paragraph(12));
  expect((await history()).every(({ state }) => state === 'done')).toBe(true);
});

test('nothing is uploaded over an object that Forge did not write', async () => {
  const bucket = await started(startBucket());
  const { connect, read, giveAddress, history, act, runtime } = await syncedProject({ languages: ['en'] });
  await giveAddress();
  await read({ 'costs.md': COSTS });
  bucket.objects.set('index.html', { body: Buffer.from('another site'), headers: {} });
  const { key } = await connect(bucket.settings, 'another secret');
  expect((await history())[0]!.messages[0]!.failure).toContain('SignatureDoesNotMatch');
  await act((unit) => changeConnection(unit, runtime, { ...key, secret: 'secret' }));
  expect(bucket.writes).toEqual([]);
  expect((await history())[0]).toMatchObject({
    state: 'stopped',
    messages: [{ failure: expect.stringContaining('index.html') }],
  });
});

test('demo text reaches no target', async () => {
  const [bucket, wordpress] = [await started(startBucket()), await started(startWordPress())];
  const { connect, connectRepository, giveAddress, db, runtime, projectId } = await syncedProject({
    usesDemoModel: true,
  });
  await giveAddress();
  const repository = await connectRepository({ 'content/costs.md': COSTS });
  await connect(bucket.settings, 'secret');
  await connect({ ...wordpress.settings, languages: ['en', 'de'] }, WORDPRESS_PASSWORD);
  expect(await db.page.count({ where: { approved: { isDemo: true } } })).toBe(1);
  expect(repository.remote('rev-list', '--count', 'main').trim()).toBe('1');
  expect([...bucket.objects.keys()]).toEqual(['forge-manifest.json']);
  expect(wordpress.posts.map(({ title }) => title)).toEqual(['What heating costs']);
  expect((await listConnections(runtime, projectId)).connections[1]!.problem).toContain('demo text');
});

test('WordPress gets each post once, whatever answers are lost, and edits made there are kept', async () => {
  const wordpress = await started(startWordPress());
  const { connect, connectRepository, act, runtime, history, projectId } = await syncedProject({ languages: ['en'] });
  const repository = await connectRepository(FILES);
  await act(async (unit) => {
    await fileUnderStoves(unit.tx, projectId);
    const { name: imageName } = await unit.tx.siteImage.findFirstOrThrow();
    await unit.tx.articleCover.createMany({ data: [1, 2].map((masterId) => ({ projectId, masterId, imageName })) });
    await markPagesForRelease(unit, await unit.tx.page.findMany());
    await markSiteForRelease(unit, projectId);
  });
  wordpress.posts.push({
    slug: 'what-heating-costs',
    status: 'publish',
    title: 'Older',
    content: 'Theirs',
    excerpt: '',
  });
  const connection = await connect(wordpress.settings, 'a wrong password');
  expect((await history())[0]).toMatchObject({
    state: 'stopped',
    messages: [{ failure: expect.stringContaining('401') }],
  });

  const seen = new Set<string>();
  wordpress.fault = ({ method, url }) => {
    const kind = url.searchParams.get('rest_route')!.replace(/\d+$/, '');
    if (method !== 'POST' || seen.has(kind)) return undefined;
    return seen.add(kind).size === 1 ? 'cut off' : 'lost';
  };
  await act((unit) => changeConnection(unit, runtime, { ...connection.key, secret: WORDPRESS_PASSWORD }));
  expect((await history())[0]).toMatchObject({ state: 'retrying' });
  // Four lost answers are one more than a job has retries.
  await connection.poll();
  const post = (title: string) => wordpress.posts.find((one) => one.title === title)!;
  expect([seen.size, wordpress.media.length, wordpress.posts.map(({ status }) => status)]).toEqual([
    4,
    1,
    ['publish', 'publish', 'publish'],
  ]);
  expect(post('Older').content).toBe('Theirs');
  const warm = post('Keeping a house warm');
  expect(warm.content).toContain(
    '<a href="https://blog.example.org/what-heating-costs-2/">the costs of heating</a> in &#91;brackets]',
  );
  expect(wordpress.categories).toMatchObject([
    { id: 2, name: 'Heating' },
    { id: 3, name: 'Stoves', parent: 2 },
  ]);
  expect(warm.categories).toEqual([3]);
  expect(warm.content).toContain(`<img src="${wordpress.media[0]!.source_url}"`);

  await act((unit) => removeConnection(unit, runtime, connection.key));
  const again = await connect(wordpress.settings, WORDPRESS_PASSWORD);
  expect(wordpress.posts).toHaveLength(3);

  Object.assign(warm, { slug: 'chosen-there', categories: [3, 9] });
  // As Forge 0.1 recorded a post.
  await runtime.db.wordpressPost.updateMany({ data: { slug: null } });
  wordpress.fault = ({ method }) => (method === 'POST' ? 503 : undefined);
  repository.replace('content/warm.md', FIVE[1]!, paragraph(10));
  await repository.notify();
  wordpress.fault = undefined;
  warm.content += 'Added in WordPress.';
  await again.poll();
  repository.push({
    'content/warm.md': WARM.replace(FIVE[1]!, paragraph(9)),
    'content/costs.md': COSTS.replace('title:', 'draft: true\ntitle:'),
  });
  await repository.notify();
  expect([post('What heating costs').status, warm.content]).toEqual([
    'draft',
    expect.stringContaining('Added in WordPress.'),
  ]);
  await again.request('replace_held_posts');
  expect(warm.content).toContain(paragraph(9));
  expect(warm.content).not.toContain('<a ');
  expect(warm).toMatchObject({ slug: 'chosen-there', categories: [3, 9] });
});
