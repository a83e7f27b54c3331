import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { TOPIC_NAMES } from '@/domain/notifications/topics';
import { announceNews } from '@/server/notifications/announce-news';
import type { Runtime } from '@/server/runtime';
import { renderMetrics } from '@/server/system/metrics';
import { callerOf, consoleProject } from '@tests/console/support';
import { FIVE, markdownFile } from '@tests/content/article';
import { workingProject } from '@tests/support/project';

const SECRET_PATH = '/services/T000/B000/the-secret-part';

/** A Slack on loopback, allowed as a host and saved as a project's webhook. */
async function slackFor(runtime: Runtime, projectId: number, topics = TOPIC_NAMES) {
  const messages: { text: string }[] = [];
  const reply = { status: 200, headers: {} as Record<string, string> };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      messages.push(JSON.parse(body));
      response.writeHead(reply.status, reply.headers).end(reply.status === 200 ? 'ok' : `no_service ${request.url}`);
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const api = callerOf(runtime);
  const allow = async (allowedHosts: string[]) =>
    api.sources.saveCrawler({ ...(await api.sources.crawler()), allowedHosts });
  await allow([host]);
  await api.notifications.save({ projectId, name: '#editorial', url: ` http://${host}${SECRET_PATH}\n`, topics });
  const webhook = async () => (await api.notifications.list({ projectId }))[0]!;
  /** Four workers look for news at once. Returns what they sent. */
  async function hear() {
    await Promise.all([1, 2, 3, 4].map(() => announceNews(runtime)));
    return messages.splice(0).map((message) => message.text);
  }
  return { api, host, messages, reply, allow, hear, webhook, ofWebhook: { projectId, id: (await webhook()).id } };
}

test('waiting reviews are gathered into one message, and a release is announced once', async () => {
  const { runtime, db, projectId, read, settle } = await workingProject({ languages: ['en', 'de', 'fr', 'pl'] });
  await db.projectLanguage.updateMany({ data: { reviewPolicy: 'all' } });
  const { api, hear } = await slackFor(runtime, projectId);
  await api.projects.update({ projectId, name: 'Heat <!channel> & @here' });
  await read({ 'warm.md': markdownFile(FIVE) });
  const source = await db.page.findFirstOrThrow({ where: { isSource: true } });
  if (source.status !== 'approved') await api.review.approve({ projectId, revisionIds: [source.headRevisionId!] });
  await settle();

  const name = 'Heat &lt;!channel&gt; &amp; @\u200bhere';
  const screens = 'http://127.0.0.1:3000/p/home-heating';
  expect(await hear()).toEqual([
    expect.stringMatching(`^${name}: .* live, with 1 new page and \\d+ changed files. ${screens}/publishing$`),
  ]);
  // The queue does not hold the texts of a language that has left.
  await api.languages.remove({ projectId, code: 'pl' });
  expect(await renderMetrics(runtime)).toContain('forge_reviews_waiting{project="home-heating"} 2');
  await db.$executeRaw`UPDATE review_items SET created_at = created_at - interval '2 minutes'`;
  expect(await hear()).toEqual([`${name}: 2 pages wait for review. ${screens}/review`]);
  expect(await hear()).toEqual([]);
});

test('a reached budget and a provider that is down are each announced once', async () => {
  const { runtime, db, projectId, read } = await workingProject({ unattended: true });
  const { api, hear } = await slackFor(runtime, projectId, ['budget', 'providers']);
  await api.spending.saveBudget({ projectId, dailyDollars: 1, monthlyDollars: 1, dailyTokens: 1, monthlyTokens: 1e6 });
  await read({ 'warm.md': markdownFile(FIVE) });
  expect(await hear()).toEqual([expect.stringMatching(/^[^\n]*daily budget.*\/spending$/)]);

  const [provider] = await api.providers.list();
  for (const [lastFault, expected] of [
    ['503', [expect.stringMatching(/^[^\n]*is not answering \(503\).*\/providers$/)]],
    ['502', []],
  ] as const) {
    const down = { provider: provider!.ref, circuitState: 'open', lastFault } as const;
    await db.providerHealth.upsert({ where: { provider: provider!.ref }, create: down, update: down });
    expect(await hear()).toEqual(expected);
  }
});

test('a failed delivery is retried, after the pause that was asked for, and its address stays secret', async () => {
  const { runtime, db, projectId } = await consoleProject();
  runtime.log.level = 'silent';
  const { reply, hear, webhook, host } = await slackFor(runtime, projectId);
  await db.publicationRun.create({ data: { projectId, number: 1, status: 'published' } });
  Object.assign(reply, { status: 429, headers: { 'retry-after': '30' } });
  const [first] = await hear();
  expect(await webhook()).toMatchObject({ failures: 1, lastFault: expect.stringContaining(`${host} answered 429`) });
  expect(await hear()).toEqual([]);
  const stored = JSON.stringify([await db.webhook.findMany(), await db.event.findMany({ select: { data: true } })]);
  expect(stored).not.toContain('the-secret-part');

  reply.status = 200;
  await db.$executeRaw`UPDATE webhooks SET due_at = due_at - interval '31 seconds'`;
  expect(await hear()).toEqual([first]);
  expect(await webhook()).toMatchObject({
    failures: 0,
    lastFault: null,
    lastText: expect.stringContaining('Release 1'),
  });
});

test('a test message follows no redirect, and reaches a private host only while that is allowed', async () => {
  const { runtime, projectId, otherId } = await consoleProject();
  const { api, host, messages, reply, allow, ofWebhook } = await slackFor(runtime, projectId);
  const faultOfTest = async () => (await api.notifications.test(ofWebhook)).lastFault;
  expect(await faultOfTest()).toBeNull();
  Object.assign(reply, { status: 307, headers: { location: '/elsewhere' } });
  expect(await faultOfTest()).toContain('answered 307');
  await allow([]);
  expect(await faultOfTest()).toContain('is a private address');
  expect(messages).toHaveLength(2);

  const save = (url: string) => api.notifications.save({ projectId, name: 'Other', url, topics: ['budget'] });
  await expect(save(`http://${host}/hook`)).rejects.toThrow('use https://');
  await expect(save('hook')).rejects.toThrow('whole address');
  await expect(api.notifications.test({ ...ofWebhook, projectId: otherId })).rejects.toThrow('does not exist');
  await api.notifications.remove(ofWebhook);
  expect(await api.notifications.list({ projectId })).toEqual([]);
});
