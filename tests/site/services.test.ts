import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { readImage } from '@/domain/site/read-image';
import type { PhotoService } from '@/domain/site/stock-photos';
import { withdraw } from '@/server/publishing/addresses/withdraw';
import { describeImage, removeImage, setCover } from '@/server/publishing/images/edit-images';
import { savePhotoKey } from '@/server/publishing/images/photo-keys';
import { pickPhoto, searchPhotos } from '@/server/publishing/images/stock-photos';
import { saveSiteSettings } from '@/server/publishing/settings/save-site-settings';
import { editor } from '@tests/support/runtime';
import { startQueue } from '@worker/queue/start-queue';
import { indexNowStage } from '@worker/stages/index-now';
import { BASE, expectSound, png, testSite } from './support';

/** A service on loopback. A reply is a status, bytes or JSON. */
async function mockService(replies: (url: string) => Record<string, unknown>) {
  const requests: { path: string; key?: string; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const path = request.url!.split('?')[0]!;
      requests.push({ path, key: request.headers.authorization, body });
      const reply = replies(url)[path] ?? 404;
      if (typeof reply === 'number') response.writeHead(reply).end();
      else response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests };
}

async function siteWith(service: PhotoService) {
  const site = await testSite();
  const [masterId] = (await site.articles(1)) as [number];
  await site.approve(
    { masterId, title: 'One' },
    { masterId, language: 'de', title: 'Eins' },
    { masterId, language: 'fr', title: 'Un' },
  );
  const at = { projectId: site.projectId, service };
  await site.act((unit) => savePhotoKey(unit, site.runtime.secret, { ...at, key: ' secret ' }), {});
  return { ...site, masterId, at };
}

test('a Pexels photo is fetched once, copied and credited, with alt text per language', async () => {
  const site = await siteWith('pexels');
  const { url, requests } = await mockService((own) => {
    const src = { medium: `${own}/small`, large2x: `${own}/large` };
    const photo = {
      id: 7,
      width: 4000,
      height: 2000,
      url: `${own}/7`,
      alt: 'A stove',
      photographer: 'Photographer',
      photographer_url: `${own}/by`,
      src,
    };
    return { '/v1/search': { photos: [photo] }, '/v1/photos/7': photo, '/large': png(1880, 940), '/v1/photos/8': 429 };
  });
  let name = '';
  for (let round = 0; round < 2; round++) {
    const [photo] = await searchPhotos(site.runtime, { ...site.at, query: 'stove' }, url);
    name = await pickPhoto(site.runtime, editor, { ...site.at, id: photo!.id }, url);
  }
  expect(requests.map(({ path, key }) => [path, key])).toEqual([
    ['/v1/search', 'secret'],
    ['/v1/photos/7', 'secret'],
    ['/large', undefined],
  ]);
  expect(JSON.stringify(await site.db.siteSettings.findMany())).not.toContain('secret');
  await expect(pickPhoto(site.runtime, editor, { ...site.at, id: '8' }, url)).rejects.toThrow('no more requests');

  await site.act(setCover, { masterId: site.masterId, name });
  await site.act(describeImage, { name, alts: { de: 'Ein Ofen' } });
  expect(site.read('de/eins/')).toContain(`<img src="../../images/${name}" alt="Ein Ofen" width="1880" height="940">`);
  expect(site.read('fr/un/')).toMatch(/alt="Un"[^]*Photographer<\/a> \/ <a [^>]*>Pexels/);
  await expectSound(site.folder);
  await expect(site.act(removeImage, { name })).rejects.toThrow('is kept');
  await site.act(setCover, { masterId: site.masterId, name: null });
  expect(site.has('images')).toBe(false);
});

test('an Unsplash photo is hotlinked and reported, and the key goes to no other address', async () => {
  const site = await siteWith('unsplash');
  const stranger = await mockService(() => ({}));
  const { url, requests } = await mockService((own) => {
    const urls = { raw: 'https://images.example/raw?ixid=1', small: 'https://images.example/small' };
    const photo = {
      id: 'a',
      width: 3200,
      height: 1600,
      urls,
      user: { name: 'Photographer', links: { html: 'https://photos.example/@p' } },
    };
    return {
      '/photos/a': { ...photo, links: { download_location: `${own}/chosen` } },
      '/photos/b': { ...photo, links: { download_location: `${stranger.url}/chosen` } },
      '/chosen': {},
    };
  });
  const name = await pickPhoto(site.runtime, editor, { ...site.at, id: 'a' }, url);
  expect(requests.at(-1)).toMatchObject({ path: '/chosen', key: 'Client-ID secret' });
  await site.act(setCover, { masterId: site.masterId, name });
  expect(site.read('en/one/')).toMatch(
    /<img src="https:\/\/images.example\/raw\?ixid=1&amp;w=1600[^]*@p\?utm_source=forge&amp;utm_medium=referral/,
  );
  expect(site.has('images')).toBe(false);
  await expect(pickPhoto(site.runtime, editor, { ...site.at, id: 'b' }, url)).rejects.toThrow('not its own');
  expect(stranger.requests).toEqual([]);
});

test('an SVG keeps its drawing and loses all that runs or fetches', () => {
  const svg = `<?xml version="1.0"?><!DOCTYPE svg><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" onload="go()">
    <script>go()</script><style>@import "x.css";</style><style><![CDATA[a > b { fill: url(#g) }]]></style>
    <foreignObject><iframe src="x"/></foreignObject><a href="javascript:go()"><set attributeName="href" to="x"/><text>A &amp; B</text></a>
    <use href="other.svg#a"/><use href="#g"/><linearGradient id="g"/></svg>`;
  const image = readImage(Buffer.from(svg), 'a.svg');
  const safe = Buffer.from(image.bytes).toString();
  expect(image).toMatchObject({ extension: 'svg', width: 40, height: 20 });
  expect(safe).not.toMatch(/go\(\)|import|iframe|<set|other\.svg/);
  expect(safe).toMatch(/fill: url\(#g\)[^]*A &amp; B[^]*<use href="#g">[^]*<linearGradient/);
});

test.each([
  ['', 'a.png'],
  ['<html><script>go()</script></html>', 'a.svg'],
  ['%PDF-1.4', 'a.jpg'],
])('"%s" named %s is no image', (content, name) => {
  expect(() => readImage(Buffer.from(content), name)).toThrow(`${name} is not an image`);
});

test('IndexNow hears of added and removed articles, and of no demo text', async () => {
  const site = await testSite();
  const { url, requests } = await mockService(() => ({ '/': 202 }));
  const [one, demo] = (await site.articles(2)) as [number, number];
  await site.act(saveSiteSettings, { pingsIndexNow: true });
  await site.approve({ masterId: one, title: 'One' }, { masterId: demo, isDemo: true });
  await site.act(withdraw, { masterId: one });
  await site.queue.stop();
  await site.db.$executeRaw`UPDATE generation_jobs SET available_at = now()`;
  const queue = await startQueue(site.runtime, [indexNowStage(site.runtime, `${url}/`)]);
  onTestFinished(() => queue.stop());
  await expect.poll(() => requests).toHaveLength(2);

  const [ping, again] = requests.map(({ body }) => JSON.parse(body));
  expect(ping).toEqual({
    host: 'example.org',
    key: site.read(`${ping.key}.txt`),
    keyLocation: `${BASE}${ping.key}.txt`,
    urlList: [`${BASE}en/one/`],
  });
  expect(again).toEqual(ping);
});
