import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { allowedHostSchema, isAllowedHost, isPublicAddress } from '@/domain/sources/private-address';
import { guardedFetch } from '@/server/sources/guarded-fetch';
import { localPacer, sharedPacer } from '@/server/sources/pace-hosts';
import { createRobotsCache } from '@/server/sources/robots';
import { visit } from '@/server/sources/visit';
import { testRuntime } from '@tests/support/runtime';
import { testSite } from './crawl-support';

const allowing = (...allowedHosts: string[]) => ({
  userAgent: 'TestBot/2 (about)',
  allowedHosts,
  robots: createRobotsCache(),
});

test('only addresses of the open internet are public', () => {
  const closed = `0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
    :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: fec0::1 nonsense`;
  expect(closed.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  expect(['93.184.216.34', '172.32.0.1', '2606:2800:220:1::1', '::ffff:93.184.216.34'].every(isPublicAddress)).toBe(
    true,
  );
});

test('an allowed host is matched whole, with its port if it names one', () => {
  const hosts = ['Intranet.example', 'http://wiki.example:80/start'].map((typed) => allowedHostSchema.parse(typed));
  const allows = (address: string) => isAllowedHost(new URL(address), hosts);
  expect(['http://intranet.example:81/', 'http://wiki.example/'].every(allows)).toBe(true);
  expect(['http://a.intranet.example/', 'http://wiki.example:81/', 'https://wiki.example/'].some(allows)).toBe(false);
  expect(allowedHostSchema.safeParse('*.example').success).toBe(false);
});

test('a private host is not connected to, by address, by name or after a redirect', async () => {
  const inner = await testSite({ '/': 'secret' });
  const outer = await testSite({
    '/by-address': { status: 302, headers: { location: inner.url } },
    '/by-name': { status: 302, headers: { location: `http://localhost:${inner.port}/` } },
  });
  for (const address of [
    inner.url,
    `http://localhost:${inner.port}`,
    `${outer.url}/by-address`,
    `${outer.url}/by-name`,
  ]) {
    await expect(guardedFetch(address, allowing(outer.host))).rejects.toThrow('is a private address');
  }
  expect(inner.requests).toEqual([]);
  expect((await guardedFetch(`${outer.url}/by-address`, allowing(outer.host, inner.host))).bytes.toString()).toBe(
    'secret',
  );
});

test('endless redirects, replies that are too large and silence all end', async () => {
  const site = await testSite({
    '/loop': { status: 301, headers: { location: '/loop' } },
    '/mail': { status: 301, headers: { location: 'mailto:editor@example.com' } },
    '/packed': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(6_000_000)) },
    '/archive': gzipSync(Buffer.alloc(6_000_000)),
    '/stalls': (_url, _request, response) => void response.write('a start'),
  });
  const options = allowing(site.host);
  await expect(guardedFetch(`${site.url}/loop`, options)).rejects.toThrow('redirects more than 5 times');
  await expect(guardedFetch(`${site.url}/mail`, options)).rejects.toThrow('does not lead to a web address');
  await expect(guardedFetch(`${site.url}/packed`, options)).rejects.toThrow('larger than 5 MB');
  await expect(visit(options, `${site.url}/archive`)).rejects.toThrow('too large');
  await expect(guardedFetch(`${site.url}/stalls`, { ...options, timeoutMs: 100 })).rejects.toThrow('no answer');
});

test('text is read in the character set that the header, the page or the source names', async () => {
  const bytes = Buffer.from([0x9e, 0x6c, 0x75, 0x9d]);
  const site = await testSite({
    '/header': { headers: { 'content-type': 'text/html; charset=windows-1250' }, body: bytes },
    '/meta': Buffer.concat([Buffer.from(`<!--${' '.repeat(3000)}--><meta charset="windows-1250">`), bytes]),
    '/xml': Buffer.concat([Buffer.from('<?xml version="1.0" encoding="windows-1250"?>'), bytes]),
    '/none': bytes,
  });
  for (const path of ['/header', '/meta', '/xml'])
    expect((await visit(allowing(site.host), site.url + path)).text).toMatch(/žluť$/);
  expect((await visit(allowing(site.host), `${site.url}/none`, { charset: 'windows-1250' })).text).toBe('žluť');
});

test('robots.txt is obeyed under the crawler’s own name, after redirects too', async () => {
  const site = await testSite({
    '/robots.txt': 'User-agent: *\nDisallow: /\n\nUser-agent: testbot\nDisallow: /closed\nAllow: /closed/open$',
    '/closed/open': 'open',
    '/moved': { status: 301, headers: { location: '/closed' } },
  });
  const crawler = allowing(site.host);
  expect((await visit(crawler, `${site.url}/closed/open`)).text).toBe('open');
  await expect(visit(crawler, `${site.url}/moved`)).rejects.toThrow('robots.txt forbids');
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/closed/open', '/moved']);
  expect(site.requests.every(({ headers }) => headers['user-agent'] === 'TestBot/2 (about)')).toBe(true);
});

test('nothing is fetched while robots.txt fails, and everything once it is missing', async () => {
  const site = await testSite({ '/robots.txt': { status: 503 }, '/page': 'text' });
  const crawler = allowing(site.host);
  await expect(visit(crawler, `${site.url}/page`)).rejects.toThrow('left alone');
  expect(site.asked('/page')).toEqual([]);
  delete site.routes['/robots.txt'];
  expect((await visit(crawler, `${site.url}/page`)).text).toBe('text');
});

test.each([
  [429, { code: 'HOST_BUSY', seconds: 120 }],
  [503, { code: 'SITE_UNREACHABLE' }],
])('Retry-After on a %i holds back every request to the host', async (status, fault) => {
  const site = await testSite({ '/busy': { status, headers: { 'retry-after': '120' } }, '/other': 'text' });
  const crawler = { ...allowing(site.host), pacer: localPacer() };
  await expect(visit(crawler, `${site.url}/busy`)).rejects.toMatchObject(fault);
  await expect(visit(crawler, `${site.url}/other`)).rejects.toMatchObject({ code: 'HOST_BUSY' });
  expect(site.asked('/other')).toEqual([]);
});

test('workers that ask at once get turns one gap apart, and none beyond their patience', async () => {
  const { db } = await testRuntime();
  const waits = await Promise.all([1, 2, 3, 4, 5].map(() => sharedPacer(db).takeTurn('news.example', 100, 250)));
  expect(waits.map((wait) => Math.abs(Math.round(wait / 100))).toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 3]);
  expect(await sharedPacer(db).takeTurn('other.example', 100, 250)).toBe(0);
});
